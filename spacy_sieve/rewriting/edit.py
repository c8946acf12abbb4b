"""A change to a text."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    """`doc.text[start_char:end_char]`, which is `original`, becomes `replacement`."""

    start_char: int
    end_char: int
    original: str
    replacement: str
    kind: str  # "mention", or "verb" for a verb that had to change with its subject
    cluster: int  # the entity's position in `doc._.coref_clusters`
    confidence: float  # of the weakest link between the mention and the name
    source: tuple[int, int]  # the character offsets of the words that the name was made from


def apply_edits(text: str, edits: Iterable[Edit], start: int, end: int) -> str:
    """The text from `start` to `end` with these edits, which are in order and do not overlap."""
    pieces: list[str] = []
    for edit in edits:
        pieces += text[start : edit.start_char], edit.replacement
        start = edit.end_char
    return "".join(pieces) + text[start:end]
