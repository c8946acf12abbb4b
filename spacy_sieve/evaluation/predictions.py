"""Pairing a corpus with the clusters that some resolver wrote for it."""

from collections import Counter
from collections.abc import Sequence

from spacy_sieve.formats import AnnotatedDocument
from spacy_sieve.span_groups import Offsets


def match_predictions(
    gold: Sequence[AnnotatedDocument], predicted: Sequence[AnnotatedDocument]
) -> list[list[list[Offsets]]]:
    """The predicted clusters of each gold document: by id if both have the same ids, else in order."""
    if len(gold) != len(predicted):
        raise ValueError(f"The corpus has {len(gold)} documents, and the predictions have {len(predicted)}.")
    by_id = {document.id: document for document in predicted}
    if Counter(document.id for document in gold) == Counter(list(by_id)):
        predicted = [by_id[document.id] for document in gold]
    return [clusters_over(*pair) for pair in zip(gold, predicted, strict=True)]


def clusters_over(gold: AnnotatedDocument, predicted: AnnotatedDocument) -> list[list[Offsets]]:
    """The predicted clusters as offsets into the gold text. Texts that differ are aligned by token."""
    if predicted.text == gold.text:
        return predicted.clusters
    if len(predicted.tokens) == len(gold.tokens):
        pairs = list(zip(predicted.tokens, gold.tokens, strict=True))
        starts, ends = ({theirs[side]: ours[side] for theirs, ours in pairs} for side in (0, 1))
        if gold.tokens and all(start in starts and end in ends for start, end in predicted.mentions):
            return [[(starts[start], ends[end]) for start, end in cluster] for cluster in predicted.clusters]
    raise ValueError(f"The prediction {predicted.id} has neither the text nor the tokens of {gold.id}.")
