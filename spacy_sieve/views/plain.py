"""Clusters and links as plain data, ready for `json.dumps`."""

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any

from spacy.tokens import Doc

from spacy_sieve.cache import require_state
from spacy_sieve.mention import Mention, MentionLink
from spacy_sieve.views.listing import listing_of
from spacy_sieve.views.main_mention import short_form

VERSION = 1


def to_json(doc: Doc) -> dict[str, Any]:
    """The Doc's text, clusters and links. Offsets count characters of the text, with exclusive ends."""
    state = require_state(doc, "to_json")
    parse, listing = state.parse, listing_of(state)

    def place(tokens: Mention | range) -> dict[str, Any]:
        stop = tokens.stop if isinstance(tokens, range) else tokens.end
        start, end = parse.start_chars[tokens.start], parse.end_chars[stop - 1]
        return {"start": start, "end": end, "text": parse.text[start:end]}

    def describe(links: Iterable[MentionLink]) -> list[dict[str, Any]]:
        return [
            {
                "mention": place(link.mention),
                "antecedent": place(link.antecedent),
                "pass_name": link.pass_name,
                "rule": link.rule,
                "confidence": float(link.confidence),
                "evidence": _plain(link.evidence or {}),
            }
            for link in sorted(links, key=lambda link: (link.mention.index, link.antecedent.index))
        ]

    return {
        "version": VERSION,
        "text": parse.text,
        "clusters": [
            {"main": place(short_form(listing.main(i))), "mentions": list(map(place, mentions))}
            for i, mentions in enumerate(listing.groups)
        ],
        "links": describe(state.links),
        "split_antecedents": describe(link for parts in state.parts.values() for link in parts.values()),
    }


def _plain(evidence: Mapping[str, float | str]) -> dict[str, float | str | None]:
    """JSON has no infinity, and `json` knows no numpy numbers."""
    return {
        name: value if isinstance(value, str | int) else float(value) if isfinite(value) else None
        for name, value in evidence.items()
    }
