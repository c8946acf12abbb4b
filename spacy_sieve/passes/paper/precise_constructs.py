"""Pass 2 (section 4.2.2)."""

from collections.abc import Hashable, Iterable, Iterator

from spacy_sieve.attributes import ANIMATE, GENDER, HUMAN, NEUTER
from spacy_sieve.english import PROPER_TAGS
from spacy_sieve.mention import PRONOUN, Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.search import NominalPass
from spacy_sieve.state import State


@sieve_pass("sieve_precise_constructs")
class PreciseConstructs(NominalPass):
    """Four constructions, acronyms and demonyms.

    A construction may link an indefinite mention, as the paper's own predicate nominative does.
    """

    def propose(self, state: State) -> Iterator[Proposal]:
        for mention in state.mentions:
            if state.clusters.is_first(mention) and (proposal := construction(mention, state)):
                yield proposal
        yield from super().propose(state)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        keys = (_bare(antecedent), _capitals(antecedent), *antecedent.knowledge.places)
        return [key for key in dict.fromkeys(keys) if len(key) > 1]

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool | str:
        if is_acronym(mention, antecedent) or is_acronym(antecedent, mention):
            return "acronym"
        is_demonym = (
            _bare(mention) in antecedent.knowledge.places or _bare(antecedent) in mention.knowledge.places
        )
        return is_demonym and "demonym"


def construction(mention: Mention, state: State) -> Proposal | None:
    """The link that the syntax around a mention makes by itself."""
    syntax, by_head = state.syntax, state.by_head
    if by_head[mention.head] is not mention:  # the first of several conjuncts
        return None
    if mention.form == "relative":
        anchor = syntax.relative_anchor(mention)
        return Proposal(mention, by_head[anchor], "relative_pronoun") if anchor in by_head else None
    anchor = syntax.appositive_anchor(mention)
    if anchor in by_head and PRONOUN not in (mention.kind, by_head[anchor].kind):
        return Proposal(mention, by_head[anchor], "appositive")
    anchor = syntax.copula_subject(mention)
    if anchor in by_head:
        return Proposal(mention, by_head[anchor], "predicate_nominative")
    if mention.attributes & HUMAN:
        for role in filter(None, map(by_head.get, syntax.modifiers(mention))):
            if role.attributes & ANIMATE and role.attributes & GENDER != NEUTER:
                return Proposal(mention, role, "role_appositive")
    return None


def is_acronym(short: Mention, long: Mention) -> bool:
    return _bare(short) == _capitals(short) == _capitals(long) and _bare(short) != _bare(long)


def _bare(mention: Mention) -> str:
    return mention.text.removeprefix("the ")


def _capitals(mention: Mention) -> str:
    """The capital letters of a proper name, lowered."""
    parse = mention.parse
    if parse.tags[mention.head] not in PROPER_TAGS:
        return ""
    return "".join(filter(str.isupper, parse.slice(mention.start, mention.end).removeprefix("The "))).lower()
