"""The component `sieve_spans`."""

from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve.cache import require_state
from spacy_sieve.pipeline.extensions import doc_clusters
from spacy_sieve.span_groups import CLUSTERS_PREFIX, set_clusters


@Language.factory(
    "sieve_spans", default_config={"prefix": CLUSTERS_PREFIX}, requires=["doc._.sieve"], assigns=["doc.spans"]
)
class SpanWriter:
    """Copies the clusters to `doc.spans["coref_clusters_1"]` and so on.

    It goes last: span groups do not follow later links, nor tokens that are merged afterwards.
    """

    def __init__(self, nlp: Language, name: str, prefix: str) -> None:
        self.prefix = prefix

    def __call__(self, doc: Doc) -> Doc:
        require_state(doc, "sieve_spans")
        set_clusters(doc, doc_clusters(doc), self.prefix)
        return doc
