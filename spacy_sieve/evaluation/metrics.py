"""The coreference metrics, on clusters of any hashable mentions. They score what they are given.

MUC, B³ and CEAF-e follow the reference scorer (Pradhan et al. 2014), LEA Moosavi and Strube (2016).
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import comb
from typing import NamedTuple

Partition = Sequence[Sequence[Hashable]]


@dataclass(frozen=True)
class Score:
    """The numerators and denominators of precision and recall. Adding scores micro-averages them."""

    right: float = 0
    answered: float = 0
    found: float = 0
    wanted: float = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.right + other.right,
            self.answered + other.answered,
            self.found + other.found,
            self.wanted + other.wanted,
        )

    @property
    def precision(self) -> float:
        return self.right / self.answered if self.answered else 0.0

    @property
    def recall(self) -> float:
        return self.found / self.wanted if self.wanted else 0.0

    @property
    def f1(self) -> float:
        p, r = self.precision, self.recall
        return 2 * p * r / (p + r) if p + r else 0.0


class Overlap(NamedTuple):
    """A cluster's size, and how many mentions it shares with each cluster of the other side."""

    size: int
    shared: Counter[int]
    is_matched_singleton: bool


# Each gives one cluster's share of recall, or of precision with the sides swapped, as a fraction.


def muc(cluster: Overlap) -> tuple[float, float]:
    return cluster.shared.total() - len(cluster.shared), cluster.size - 1


def b3(cluster: Overlap) -> tuple[float, float]:
    return sum(n * n for n in cluster.shared.values()) / cluster.size, cluster.size


def pairwise(cluster: Overlap) -> tuple[float, float]:
    return sum(comb(n, 2) for n in cluster.shared.values()), comb(cluster.size, 2)


def lea(cluster: Overlap) -> tuple[float, float]:
    """A singleton has one link, to itself, which only a singleton finds."""
    found, links = pairwise(cluster) if cluster.size > 1 else (cluster.is_matched_singleton, 1)
    return cluster.size * found / links, cluster.size


def mentions(cluster: Overlap) -> tuple[float, float]:
    return cluster.shared.total(), cluster.size


def score_clusters(key: Partition, response: Partition) -> dict[str, Score]:
    """Every metric for one document. A mention that is listed again counts only where it first stands."""
    key, response = disjoint(key), disjoint(response)
    recalled, answered = overlaps(key, response), overlaps(response, key)
    scores = {
        metric.__name__: Score(*total(map(metric, answered)), *total(map(metric, recalled)))
        for metric in (muc, b3, pairwise, lea, mentions)
    }
    similarity = best_alignment(recalled, response)
    return scores | {"ceafe": Score(similarity, len(response), similarity, len(key))}


def conll(scores: dict[str, Score]) -> float:
    """The CoNLL-2012 shared task's figure: the mean F1 of MUC, B³ and CEAF-e."""
    return (scores["muc"].f1 + scores["b3"].f1 + scores["ceafe"].f1) / 3


def disjoint(clusters: Partition) -> Partition:
    kept: dict[int, list[Hashable]] = {}
    for mention, i in owners(clusters).items():
        kept.setdefault(i, []).append(mention)
    return list(kept.values())


def owners(clusters: Partition) -> dict[Hashable, int]:
    """The index of the first cluster that holds each mention."""
    owner: dict[Hashable, int] = {}
    for i, cluster in enumerate(clusters):
        for mention in cluster:
            owner.setdefault(mention, i)
    return owner


def overlaps(clusters: Partition, others: Partition) -> list[Overlap]:
    owner = owners(others)
    singletons = {other[0] for other in others if len(other) == 1}
    return [
        Overlap(len(c), Counter(owner[m] for m in c if m in owner), len(c) == 1 and c[0] in singletons)
        for c in clusters
    ]


def total(fractions: Iterable[tuple[float, float]]) -> tuple[float, float]:
    pairs = list(fractions)
    return sum(n for n, _ in pairs), sum(d for _, d in pairs)


def best_alignment(key: list[Overlap], response: Partition) -> float:
    """CEAF-e's greatest total similarity over one-to-one pairings of clusters.

    Only clusters that share a mention are paired, so memory is linear in the mentions.
    """
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    key = [cluster for cluster in key if cluster.shared]
    if not key:
        return 0.0
    similarity = {
        (i, j): 2 * n / (cluster.size + len(response[j]))
        for i, cluster in enumerate(key)
        for j, n in cluster.shared.items()
    }
    # The solver pairs every row, so each gets a spare column; and it reads a cost of 0 as no edge.
    similarity |= {(i, len(response) + i): 0.0 for i in range(len(key))}
    costs = csr_matrix(([2 - s for s in similarity.values()], tuple(zip(*similarity, strict=True))))
    return sum(similarity[pair] for pair in zip(*min_weight_full_bipartite_matching(costs), strict=True))
