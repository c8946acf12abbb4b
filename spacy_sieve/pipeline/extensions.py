"""The attributes under `doc._`, `span._` and `token._`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacy.tokens import Doc, Span, Token

from spacy_sieve import storage
from spacy_sieve.cache import find_state, open_state
from spacy_sieve.views.cluster import Cluster, Link, link_view, span_of
from spacy_sieve.views.listing import listing_of


def doc_clusters(doc: Doc) -> list[Cluster]:
    state = find_state(doc)
    if state is None:
        if storage.holds_value_of(doc, "coref_clusters"):
            raise ValueError(
                "This Doc holds another package's doc._.coref_clusters, which spacy-sieve's would hide. "
                "Read it in a process without spacy-sieve's extensions, or run the sieve on the Doc."
            )
        return []
    listing = listing_of(state)
    return [Cluster(doc, listing, i) for i in range(len(listing.groups))]


def doc_links(doc: Doc) -> list[Link]:
    state = find_state(doc)
    links = sorted(state.links if state else [], key=lambda link: (link.mention.index, link.antecedent.index))
    return [link_view(doc, link) for link in links]


def span_cluster(span: Span) -> Cluster | None:
    state = find_state(span.doc, quick=True)
    if state is None:
        return None
    listing = listing_of(state)
    i = listing.by_span.get((span.start, span.end))
    return None if i is None else Cluster(span.doc, listing, i)


def span_split_antecedents(span: Span) -> list[Span]:
    state = find_state(span.doc, quick=True)
    mention = state and state.by_span.get((span.start, span.end))
    if not state or not mention:
        return []
    return [span_of(span.doc, part) for part in state.parts.get(state.clusters[mention].first, ())]


def token_clusters(token: Token) -> list[Cluster]:
    state = find_state(token.doc, quick=True)
    if state is None:
        return []
    listing = listing_of(state)
    return [Cluster(token.doc, listing, i) for i in listing.by_token.get(token.i, ())]


def resolved(text: Doc | Span) -> str:
    from spacy_sieve.rewriting.resolved import resolve_text  # kept out of spaCy's start-up

    return resolve_text(text)


def span_explanation(span: Span) -> str:
    from spacy_sieve.views.explanation import explain

    return explain(span)


GETTERS: list[tuple[Any, str, Callable[[Any], Any]]] = [
    (Doc, "sieve", open_state),
    (Doc, "coref_clusters", doc_clusters),
    (Doc, "coref_links", doc_links),
    (Doc, "coref_resolved", resolved),
    (Span, "coref_cluster", span_cluster),
    (Span, "coref_explanation", span_explanation),
    (Span, "coref_resolved", resolved),
    (Span, "coref_split_antecedents", span_split_antecedents),
    (Token, "coref_clusters", token_clusters),
]


def register_extensions(*, force: bool = False) -> None:
    """Register the extensions. The components do this; call it yourself if you only read stored Docs.

    Another package's extension of the same name is an error, unless `force` says to replace it.
    """
    missing = [(owner, name, getter) for owner, name, getter in GETTERS if _getter(owner, name) is not getter]
    for owner, name, _ in missing:
        if owner.has_extension(name) and not force:
            raise ValueError(
                f"Another package has registered {owner.__name__}._.{name}, and spacy-sieve's would hide its "
                "values. Use the two in separate processes, or call "
                "spacy_sieve.register_extensions(force=True)."
            )
    for owner, name, getter in missing:
        owner.set_extension(name, getter=getter, setter=partial(_refuse, name), force=True)


def _refuse(name: str, owner: object, value: object) -> None:
    """Without a setter, spaCy would store the value and go on returning ours."""
    raise ValueError(
        f"{type(owner).__name__}._.{name} is spacy-sieve's and cannot be set. If another coreference "
        "package uses the same name, run the two in separate processes."
    )


def _getter(owner: Any, name: str) -> object:
    extension = owner.get_extension(name)
    return extension and extension[2]
