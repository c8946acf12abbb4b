"""Clusters and speakers in `doc.spans`."""

import re
from collections.abc import Iterable

from spacy.tokens import Doc, Span

from spacy_sieve.syntax.reading import SPEAKERS_KEY

Offsets = tuple[int, int]

CLUSTERS_PREFIX = "coref_clusters"  # the convention of spacy-experimental


def cluster_keys(doc: Doc, prefix: str = CLUSTERS_PREFIX) -> list[str]:
    keys = (key for key in doc.spans if re.fullmatch(rf"{re.escape(prefix)}_[0-9]+", key))
    return sorted(keys, key=lambda key: int(key.rpartition("_")[2]))


def get_clusters(doc: Doc, prefix: str = CLUSTERS_PREFIX) -> list[list[Offsets]]:
    return offsets(doc.spans[key] for key in cluster_keys(doc, prefix))


def set_clusters(doc: Doc, clusters: Iterable[Iterable[Span]], prefix: str = CLUSTERS_PREFIX) -> None:
    """Write a group for each cluster, numbered from 1, in place of any earlier ones."""
    for key in cluster_keys(doc, prefix):
        del doc.spans[key]
    for number, cluster in enumerate(clusters, 1):
        doc.spans[f"{prefix}_{number}"] = list(cluster)


def get_turns(doc: Doc) -> list[tuple[int, int, str]]:
    return [(span.start_char, span.end_char, span.label_) for span in doc.spans.get(SPEAKERS_KEY, [])]


def set_turns(doc: Doc, turns: Iterable[tuple[int, int, str]]) -> None:
    if spans := [covering_span(doc, *turn) for turn in turns]:
        doc.spans[SPEAKERS_KEY] = spans


def set_mentions(doc: Doc, key: str, mentions: Iterable[Offsets]) -> None:
    doc.spans[key] = [covering_span(doc, *mention) for mention in mentions]


def covering_span(doc: Doc, start: int, end: int, label: str = "") -> Span:
    """The tokens that hold these characters, however the Doc was tokenized."""
    span = doc.char_span(start, end, label=label, alignment_mode="expand")
    if not span:
        raise ValueError(f"Characters {start} to {end} are not in the Doc, which has {len(doc.text)}.")
    return span


def offsets(clusters: Iterable[Iterable[Span]]) -> list[list[Offsets]]:
    return [[(span.start_char, span.end_char) for span in cluster] for cluster in clusters]
