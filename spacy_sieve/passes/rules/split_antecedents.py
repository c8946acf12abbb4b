"""A "they" that means several entities at once."""

from collections.abc import Iterator

from spacy_sieve.mention import Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.passes.rules.companions import people_together
from spacy_sieve.state import State


@sieve_pass("sieve_split_antecedents")
class SplitAntecedents(Pass):
    """A "they" with no antecedent, after people who act together: "[Anna] met [David]. [They] left"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        for mention in state.mentions:
            if mention.form == "they" and state.clusters.is_first(mention):
                for part in people_together(mention, state):
                    yield Proposal(mention, part, "people_of_one_sentence", is_part=True)
