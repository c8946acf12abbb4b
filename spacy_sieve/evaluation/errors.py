"""Pairwise errors by the kinds of the two mentions: Table 4 of Raghunathan et al. (2010)."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from spacy_sieve.evaluation.metrics import owners
from spacy_sieve.span_groups import Offsets


def unmatched_pairs(
    clusters: Sequence[Sequence[Offsets]], others: Sequence[Sequence[Offsets]], kinds: Mapping[Offsets, str]
) -> Counter[tuple[str, str]]:
    """The pairs that `clusters` join and `others` do not, counted by (later kind, earlier kind).

    These are precision errors when `clusters` are the predicted ones, recall errors when they are gold.
    """
    owner = owners(others)
    errors: Counter[tuple[str, str]] = Counter()
    for cluster in clusters:
        earlier: Counter[str] = Counter()
        earlier_by_owner: dict[object, Counter[str]] = defaultdict(Counter)
        for mention in sorted(cluster):
            kind, agreeing = kinds[mention], earlier_by_owner[owner.get(mention, mention)]
            for antecedent_kind, count in (earlier - agreeing).items():
                errors[kind, antecedent_kind] += count
            earlier[kind] += 1
            agreeing[kind] += 1
    return errors
