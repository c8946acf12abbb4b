"""Reflexive pronouns."""

from collections.abc import Iterator

from spacy_sieve.attributes import THIRD
from spacy_sieve.constraints import can_link
from spacy_sieve.english import OBJECTS, REFLEXIVES, SUBJECTS
from spacy_sieve.mention import Mention, Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.passes.rules.pronoun_search import fitting_pronouns, may_name_person
from spacy_sieve.state import State
from spacy_sieve.syntax.binding import governing_verb, subject_of


@sieve_pass("sieve_reflexives")
class Reflexives(Pass):
    """A reflexive means its clause's subject: "[Richard] poured [himself] a drink"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        for mention in state.mentions:
            if mention.word in REFLEXIVES and mention.attributes & THIRD:
                binder = _binder(mention, state)
                if (
                    binder
                    and mention.form
                    in fitting_pronouns(state.clusters[binder].attributes, may_name_person(binder))
                    and can_link(mention, binder, state)
                ):
                    yield Proposal(mention, binder, "bound_by_subject")


def _binder(reflexive: Mention, state: State) -> Mention | None:
    parse, token = state.parse, reflexive.head
    if token - 1 in state.by_head and parse.deps[token] not in (*OBJECTS, *SUBJECTS):  # "the king himself"
        return state.by_head[token - 1]
    verb = governing_verb(parse, token)
    subject = None if verb is None else subject_of(parse, verb)
    if subject == token and verb is not None:  # "he found [himself] lost"
        subject = subject_of(parse, parse.heads[verb])
    return None if subject is None else state.by_head.get(subject)
