"""A sieve's scores on a corpus, in percent."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from spacy.tokens import Doc, Token

from scripts.corpora import ENGLISH, Document
from spacy_sieve.evaluation import Evaluator
from spacy_sieve.evaluation.heads import PRONOUNS
from spacy_sieve.span_groups import covering_span, offsets

Resolver = Callable[[Doc], Doc]


def resolver(**config: Any) -> Resolver:
    sieve = ENGLISH.create_pipe("sieve_coref", config={"scheme": "ontonotes", **config})
    return lambda doc: sieve(doc.copy())


def cluster_scores(resolve: Resolver, documents: Sequence[Document]) -> dict[str, float]:
    evaluator = Evaluator()
    for row, doc, _ in documents:
        evaluator.add(row["clusters"], offsets(resolve(doc)._.coref_clusters), doc)
    return {name: 100 * value for name, value in evaluator.figures().items()}


def gap_f1(resolve: Resolver, documents: Sequence[Document]) -> float:
    """Over the two names of each passage: is the pronoun in a cluster with it?"""
    counts: Counter[tuple[bool, bool]] = Counter()
    for row, doc, _ in documents:
        heads = _named_as(resolve(doc), row["pronoun"])
        for name in row["candidates"]:
            counts[name["coreferent"], any(head.idx in range(*name["span"]) for head in heads)] += 1
    return 200 * counts[True, True] / (2 * counts[True, True] + counts[True, False] + counts[False, True])


def winobias_accuracy(resolve: Resolver, documents: Sequence[Document]) -> dict[str, float]:
    """By group: the share of pronouns that are in a cluster with their entity and no other."""
    right, total = Counter(), Counter(row["group"] for row, _, _ in documents)
    for row, doc, _ in documents:
        heads = _named_as(resolve(doc), row["pronouns"][0])
        right[row["group"]] += bool(heads) and all(head.idx in range(*row["entity"]) for head in heads)
    return {group: 100 * right[group] / total[group] for group in total}


def _named_as(doc: Doc, pronoun: Sequence[int]) -> list[Token]:
    """The heads of the names and nouns in the pronoun's cluster."""
    cluster = covering_span(doc, *pronoun)._.coref_cluster or ()
    return [mention.root for mention in cluster if mention.root.lower_ not in PRONOUNS]
