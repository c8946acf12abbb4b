"""Clusters and links as users see them: in Spans."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import overload

from spacy.tokens import Doc, Span

from spacy_sieve.mention import Mention, MentionLink
from spacy_sieve.views.listing import Listing
from spacy_sieve.views.main_mention import short_form

MENTIONS_SHOWN = 10


class Cluster(Sequence[Span]):
    """The mentions of one entity, in text order. `i` is its position in `doc._.coref_clusters`."""

    def __init__(self, doc: Doc, listing: Listing, i: int) -> None:
        self.doc = doc
        self.i = i
        self._listing = listing
        self._members = listing.groups[i]

    @property
    def mentions(self) -> list[Span]:
        return list(self)

    @property
    def main(self) -> Span:
        """The entity's best short name: a proper name if it has one, without any aside."""
        tokens = short_form(self._listing.main(self.i))
        return self.doc[tokens.start : tokens.stop]

    def __len__(self) -> int:
        return len(self._members)

    def __iter__(self) -> Iterator[Span]:
        doc = self.doc
        return iter([Span(doc, mention.start, mention.end) for mention in self._members])

    @overload
    def __getitem__(self, index: int) -> Span: ...
    @overload
    def __getitem__(self, index: slice) -> list[Span]: ...
    def __getitem__(self, index: int | slice) -> Span | list[Span]:
        if isinstance(index, slice):
            return [span_of(self.doc, mention) for mention in self._members[index]]
        return span_of(self.doc, self._members[index])

    def __contains__(self, span: object) -> bool:
        is_ours = isinstance(span, Span) and span.doc is self.doc
        return is_ours and self._listing.by_span.get((span.start, span.end)) == self.i  # type: ignore[attr-defined]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cluster) and other.doc is self.doc and other.i == self.i

    def __hash__(self) -> int:
        return hash((id(self.doc), self.i))

    def __repr__(self) -> str:
        shown = [" ".join(span.text.split()) for span in (self.main, *self[:MENTIONS_SHOWN])]
        rest = [f"... {len(self) - MENTIONS_SHOWN} more"] if len(self) > MENTIONS_SHOWN else []
        return f"{shown[0]}: [{', '.join(shown[1:] + rest)}]"


@dataclass(frozen=True)
class Link:
    """Why two mentions are in one cluster. `evidence` holds what the rule measured, such as its t."""

    mention: Span
    antecedent: Span
    pass_name: str
    rule: str
    confidence: float
    evidence: Mapping[str, float | str]


def span_of(doc: Doc, mention: Mention) -> Span:
    return Span(doc, mention.start, mention.end)


def link_view(doc: Doc, link: MentionLink) -> Link:
    spans = span_of(doc, link.mention), span_of(doc, link.antecedent)
    return Link(*spans, link.pass_name, link.rule, link.confidence, dict(link.evidence or {}))
