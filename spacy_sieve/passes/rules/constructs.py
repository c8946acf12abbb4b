"""Appositives, predicate nominatives and roles, where the two sides agree."""

from collections.abc import Iterator

from spacy_sieve.attributes import ANIMACY, NUMBER, NUMERIC, PERSONAL_NAME, agree
from spacy_sieve.constraints import can_link
from spacy_sieve.facts.dependents import is_address
from spacy_sieve.mention import PROPER, Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.passes.paper.precise_constructs import construction
from spacy_sieve.state import State

CONSTRUCTED_DEPS = ("appos", "attr")


@sieve_pass("sieve_appositives")
class Appositives(Pass):
    """Two descriptions side by side: "[Henry Oakhollow], [a retired pilot]"; "[Ann] is [the mayor]"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        deps = state.parse.deps
        for mention in state.mentions:
            has_role = mention.label == "PERSON" and mention.start < mention.head - 1
            if (has_role or deps[mention.head] in CONSTRUCTED_DEPS) and mention.form != "relative":
                proposal = construction(mention, state)
                if proposal and _is_plausible(proposal, state):
                    yield proposal


def _is_plausible(proposal: Proposal, state: State) -> bool:
    """The parser also calls lists, addresses and dates appositions."""
    mention, anchor = proposal.mention, proposal.antecedent
    ours, theirs = state.clusters[mention].attributes, state.clusters[anchor].attributes
    either = ours | theirs
    if proposal.rule == "appositive":
        between = state.parse.words[anchor.end : mention.start]
        is_beside = anchor.contains(mention) or between in ([], [","])
        if not is_beside or is_address(state.parse, mention.head) or mention.kind == anchor.kind == PROPER:
            return False
    return (
        not either & NUMERIC
        and agree(mention.attributes, anchor.attributes, NUMBER)
        and (bool(either & PERSONAL_NAME) or agree(ours, theirs, ANIMACY))
        and can_link(mention, anchor, state)
    )
