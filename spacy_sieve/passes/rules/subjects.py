"""A subject "he" or "she" after a sentence about one person."""

from collections.abc import Iterator

from spacy_sieve.attributes import likely_gender
from spacy_sieve.facts.roles import is_main_subject
from spacy_sieve.mention import HIDDEN, PRONOUN, Mention, Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.passes.rules.pronoun_search import allowed_antecedents
from spacy_sieve.passes.rules.salience import is_person
from spacy_sieve.state import State

WINDOW = 10  # earlier mentions; after a longer sentence the rule says nothing


@sieve_pass("sieve_subjects")
class Subjects(Pass):
    """The last sentence's subject, if nobody else there fits: "Across town, [the vet] woke. [She] got up"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        for mention in state.mentions:
            if (
                mention.form in ("he", "she")
                and is_main_subject(mention)
                and state.clusters.is_first(mention)
            ):
                match _people_just_before(mention, state):
                    case [person] if _is_introduced_for(mention, person, state):
                        yield Proposal(mention, person, "only_person_before")


def _people_just_before(pronoun: Mention, state: State) -> list[Mention]:
    earlier = state.mentions[max(pronoun.index - WINDOW, 0) : pronoun.index]
    recent = [m for m in earlier if m.sentence >= pronoun.sentence - 1]
    if len(recent) == WINDOW:
        return []
    allowed = allowed_antecedents(pronoun, recent, state)
    return [m for m in allowed if m.listing != HIDDEN and is_person(m, state.clusters[m].attributes)]


def _is_introduced_for(pronoun: Mention, person: Mention, state: State) -> bool:
    if person.kind == PRONOUN or person.sentence == pronoun.sentence or not is_main_subject(person):
        return False
    gender = likely_gender(state.clusters[person].attributes)
    is_same_voice = state.quote_of[person.head] == state.quote_of[pronoun.head]
    return is_same_voice and (not gender or bool(gender & pronoun.attributes))
