"""This, that, these and those, where they stand alone."""

from collections.abc import Hashable, Iterable, Sequence

from spacy_sieve.attributes import NUMBER, NUMERIC, PLURAL
from spacy_sieve.mention import HIDDEN, PRONOUN, Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.search import SearchPass
from spacy_sieve.state import State


@sieve_pass("sieve_demonstratives")
class Demonstratives(SearchPass):
    """The same demonstrative again, or "these" for the last plural: "Take [two eggs]. Beat [these] well".

    A first "this" or "that" mostly points at a whole clause, so it stays unlinked.
    """

    def tries(self, mention: Mention, state: State) -> bool:
        return (
            mention.kind == PRONOUN and mention.form == "demonstrative" and state.clusters.is_first(mention)
        )

    def wants(self, mention: Mention, state: State) -> Iterable[Hashable]:
        return (PLURAL,) if mention.attributes & PLURAL else (mention.word,)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        if antecedent.attributes & (NUMBER | NUMERIC) == PLURAL:
            return (PLURAL,) if antecedent.listing != HIDDEN and antecedent.form != "we" else ()
        return (antecedent.parse.lower[antecedent.start],) if antecedent.form == "demonstrative" else ()

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        nearest = earlier[-1]
        distances = (1,) if mention.attributes & PLURAL else (0, 1)
        if mention.sentence - nearest.sentence not in distances:
            return None
        return Proposal(
            mention, nearest, "last_plural" if mention.attributes & PLURAL else "same_demonstrative"
        )
