"""Cannot-link constraints. They hold between whole clusters, so no third mention can get around them."""

from itertools import islice

from spacy_sieve.attributes import STATED_GENDER, agree
from spacy_sieve.mention import Mention
from spacy_sieve.name_matching import are_different, names
from spacy_sieve.state import State

MAX_NAMES = 20  # of one cluster that are compared; a character of a long novel has about ten


def can_link(mention: Mention, antecedent: Mention, state: State) -> bool:
    """False for one cluster, and for two that differ in stated gender or in name."""
    ours, theirs = state.clusters[mention], state.clusters[antecedent]
    if ours is theirs or not agree(ours.attributes, theirs.attributes, STATED_GENDER):
        return False
    for one in islice(ours.gather(names), MAX_NAMES):
        for other in islice(theirs.gather(names), MAX_NAMES):
            if one is not other and are_different(one, other):
                return False
    return True
