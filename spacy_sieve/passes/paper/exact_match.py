"""Pass 1 (section 4.2.1)."""

from collections.abc import Hashable, Iterable

from spacy_sieve.mention import Mention
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.search import NominalPass
from spacy_sieve.state import State


@sieve_pass("sieve_exact_match")
class ExactMatch(NominalPass):
    """The same words, even if indefinite: "a sports bar" ... "a sports bar"."""

    rule = "exact_match"

    def tries(self, mention: Mention, state: State) -> bool:
        return state.clusters.is_first(mention)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        return (antecedent.text,)

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        return mention.text == antecedent.text
