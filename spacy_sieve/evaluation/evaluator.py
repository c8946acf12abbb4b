"""Scores over a corpus."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar

from spacy.tokens import Doc

from spacy_sieve.evaluation.heads import head_of, score_pronouns
from spacy_sieve.evaluation.metrics import Score, conll, score_clusters

Clusters = Sequence[Sequence[Sequence[int]]]
Identity = TypeVar("Identity", bound=Hashable)

METRICS = ("mentions", "muc", "b3", "ceafe", "lea", "pairwise", "pronouns")


class Evaluator:
    """Micro-averaged scores of documents whose clusters are lists of (start, end) character offsets.

    Clusters of one mention are dropped on both sides, as in OntoNotes, unless `singletons` is set.
    """

    def __init__(self, *, singletons: bool = False) -> None:
        self.singletons = singletons
        self.scores: dict[str, Score] = defaultdict(Score)
        self.scores_by_head: dict[str, Score] = defaultdict(Score)

    def add(self, gold: Clusters, predicted: Clusters, doc: Doc | None = None) -> None:
        """Count one document. The pronoun score and the scores by head need its parse, `doc`."""
        for name, score in score_clusters(self.by_offsets(gold), self.by_offsets(predicted)).items():
            self.scores[name] += score
        if doc is not None:
            key, response = (self.partition(side, partial(head_of, doc)) for side in (gold, predicted))
            self.scores["pronouns"] += score_pronouns(key, response)
            for name, score in score_clusters(key, response).items():
                self.scores_by_head[name] += score

    def figures(self) -> dict[str, float]:
        """Fractions from 0 to 1, named like `muc_p`, `muc_r`, `muc_f` and `conll_f`."""
        figures = {"conll_f": conll(self.scores)}
        if self.scores_by_head:
            figures["conll_by_head_f"] = conll(self.scores_by_head)
        for name in METRICS:
            if score := self.scores.get(name):
                figures |= {f"{name}_p": score.precision, f"{name}_r": score.recall, f"{name}_f": score.f1}
        return figures

    def by_offsets(self, clusters: Clusters) -> list[list[tuple[int, int]]]:
        return self.partition(clusters, lambda start, end: (start, end))

    def partition(self, clusters: Clusters, identify: Callable[[int, int], Identity]) -> list[list[Identity]]:
        """Disjoint clusters. Of mentions with one identity, the shortest decides which cluster has it."""
        owner: dict[Identity, int] = {}
        by_length = sorted((end - start, i, start, end) for i, c in enumerate(clusters) for start, end in c)
        for _, i, start, end in by_length:
            owner.setdefault(identify(start, end), i)
        kept: list[list[Identity]] = [[] for _ in clusters]
        for mention, i in owner.items():
            kept[i].append(mention)
        return [cluster for cluster in kept if len(cluster) >= (1 if self.singletons else 2)]
