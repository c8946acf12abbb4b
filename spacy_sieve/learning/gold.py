"""Gold clusters, laid over the mentions that we found."""

from bisect import bisect, bisect_left
from collections.abc import Iterable, Sequence

from spacy_sieve.facts.detection import given_mentions
from spacy_sieve.mention import HIDDEN, Mention
from spacy_sieve.state import State

MAX_MEMBERS = 20  # of a candidate's cluster that are looked up


class Gold:
    """`clusters` hold character offsets. If they are `partial`, an unlabelled mention says nothing."""

    def __init__(
        self, state: State, clusters: Iterable[Iterable[Sequence[int]]], *, partial: bool = False
    ) -> None:
        starts = state.parse.start_chars
        self.partial = partial
        by_span = {
            (bisect(starts, start) - 1, bisect_left(starts, end)): cluster
            for cluster, mentions in enumerate(clusters)
            for start, end in mentions
        }
        labelled = given_mentions(state.parse, by_span)
        by_head = {(m.head, m.is_coordination): by_span[m.start, m.end] for m in labelled}
        self.cluster_of: dict[Mention, int] = {}
        for m in state.mentions:
            cluster = by_span.get((m.start, m.end), by_head.get((m.head, m.is_coordination)))
            if cluster is not None:
                self.cluster_of[m] = cluster

    def judge(self, mention: Mention, candidates: list[Mention], state: State) -> list[bool] | None:
        """Whether each candidate is right, and last whether none is. None if the labels do not tell."""
        cluster = self.cluster_of.get(mention)
        is_right = [cluster is not None and self._is_in(cluster, other, state) for other in candidates]
        return None if self.partial and not any(is_right) else [*is_right, not any(is_right)]

    def _is_in(self, cluster: int, candidate: Mention, state: State) -> bool:
        if candidate in self.cluster_of or not (self.partial or candidate.listing == HIDDEN):
            return self.cluster_of.get(candidate) == cluster
        return cluster in map(self.cluster_of.get, state.clusters[candidate].members[:MAX_MEMBERS])
