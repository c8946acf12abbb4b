"""The paper's baseline (section 5): all the sieve's features at once."""

from collections.abc import Hashable, Iterable

from spacy_sieve.mention import PRONOUN, Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.paper.exact_match import ExactMatch
from spacy_sieve.passes.paper.head_match import HeadModifiers, HeadWordInclusion, RelaxedHead, StrictHead
from spacy_sieve.passes.paper.precise_constructs import PreciseConstructs, construction
from spacy_sieve.passes.paper.pronouns import Pronouns
from spacy_sieve.passes.search import SearchPass
from spacy_sieve.state import State

NOMINAL_PASSES = (
    ExactMatch(),
    PreciseConstructs(),
    StrictHead(),
    HeadWordInclusion(),
    HeadModifiers(),
    RelaxedHead(),
)
PRONOUNS = Pronouns()


@sieve_pass("sieve_single_pass")
class SinglePass(SearchPass):
    """Each mention takes the first candidate that any of the seven passes would accept."""

    def tries(self, mention: Mention, state: State) -> bool:
        return state.clusters.is_first(mention)

    def wants(self, mention: Mention, state: State) -> Iterable[Hashable]:
        if mention.kind == PRONOUN:
            return (None,)
        return {None, *(key for step in NOMINAL_PASSES for key in step.wants(mention, state))}

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        if antecedent.kind == PRONOUN:
            return (None,)
        return {None, *(key for step in NOMINAL_PASSES for key in step.filed_under(antecedent, state))}

    def choose(self, mention: Mention, earlier: Iterable[Mention], state: State) -> Proposal | None:
        return construction(mention, state) or super().choose(mention, list(earlier), state)

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool | str:
        if mention.kind == PRONOUN:
            steps: Iterable[SearchPass] = (PRONOUNS,)
        else:
            steps = () if antecedent.kind == PRONOUN else NOMINAL_PASSES
        for step in steps:
            if (rule := step.matches(mention, antecedent, state)) and step.tries(mention, state):
                return rule if isinstance(rule, str) else step.rule
        return False
