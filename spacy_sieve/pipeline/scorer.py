"""The scorer behind `nlp.evaluate`, `spacy evaluate` and the training log."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from spacy.training import Example
from spacy.util import registry

from spacy_sieve.pipeline.extensions import doc_clusters
from spacy_sieve.span_groups import CLUSTERS_PREFIX, get_clusters, offsets

Scorer = Callable[..., dict[str, Any]]
S = TypeVar("S", bound="Scored")

SCORER = "spacy_sieve.coref_scorer.v1"
SCORE_WEIGHTS: dict[str, float | None] = {"coref_conll_f": 1.0, "coref_pronouns_f": 0.0}


@registry.scorers(SCORER)
def make_scorer(prefix: str = CLUSTERS_PREFIX, singletons: bool = False) -> Scorer:
    return partial(score_examples, prefix, singletons)


def score_examples(prefix: str, singletons: bool, examples: Iterable[Example], /, **_: Any) -> dict[str, Any]:
    """Compare `doc._.coref_clusters` with the references' span groups. Without any, scores are None."""
    from spacy_sieve.evaluation import Evaluator  # kept out of spaCy's start-up

    evaluator = Evaluator(singletons=singletons)
    has_gold = False
    for example in examples:
        gold = get_clusters(example.reference, prefix)
        if gold and example.reference.text.rstrip() != example.predicted.text.rstrip():
            raise ValueError(
                "Coreference is scored by character offsets, and this example's two texts differ: "
                f"{example.reference.text[:40]!r}"
            )
        has_gold = has_gold or bool(gold)
        evaluator.add(gold, offsets(doc_clusters(example.predicted)), example.predicted)
    return {f"coref_{name}": value if has_gold else None for name, value in evaluator.figures().items()}


class Scored:
    """A component that spaCy asks for scores."""

    scorer: Scorer | None = None

    def scored_by(self: S, scorer: Scorer | None) -> S:
        self.scorer = scorer
        return self

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        return self.scorer(examples, **options) if self.scorer else {}
