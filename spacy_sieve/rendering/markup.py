"""Text as HTML, with marks that may nest or cross."""

import html
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# An HTML parser would turn the first into a line feed and drop the second.
_UNPARSABLE = str.maketrans({"\r": "&#13;", "\0": "\ufffd"})
MOST_LAYERS = 3  # an outer mark grows taller for each layer inside it, as far as the line has room


class Mark(NamedTuple):
    start: int
    end: int
    attributes: str


def escape(text: str) -> str:
    return html.escape(text).translate(_UNPARSABLE)


def marked_text(text: str, start: int, end: int, marks: Sequence[Mark]) -> str:
    """`text[start:end]` with its marks, which come in order of start, the longest first.

    Elements cannot cross, so a mark that outlasts the one around it is closed and opened again.
    """
    parts: list[str] = []
    opened: list[_Element] = []  # outermost first
    position, waiting = start, list(reversed(marks))
    for boundary in sorted({offset for mark in marks for offset in (mark.start, mark.end)}):
        parts.append(escape(text[position:boundary]))
        position = boundary
        starting = list(_close(opened, boundary, parts))[::-1]
        while waiting and waiting[-1].start == boundary:
            starting.append(waiting.pop())
        for mark in sorted(starting, key=lambda mark: -mark.end):
            first_end = min(mark.end, opened[-1].end) if opened else mark.end
            opened.append(_Element(mark, boundary, first_end, len(parts)))
            parts.append("")  # its start tag, which depends on what it turns out to hold
    return "".join(parts) + escape(text[position:end])


class _Element:
    """A mark, or the part of one that fits in the element around it."""

    def __init__(self, mark: Mark, start: int, end: int, slot: int) -> None:
        self.mark, self.start, self.end, self.slot = mark, start, end, slot
        self.layers = 0

    def start_tag(self) -> str:
        classes = "sieve-mention"
        classes += " sieve-resumed" if self.start > self.mark.start else ""
        classes += " sieve-cut" if self.end < self.mark.end else ""
        classes += f" sieve-layers-{min(self.layers, MOST_LAYERS)}" if self.layers else ""
        return f'<span class="{classes}" {self.mark.attributes}>'


def _close(opened: list[_Element], boundary: int, parts: list[str]) -> Iterator[Mark]:
    """Close the elements that end here, and yield the marks among them that go on."""
    while opened and opened[-1].end == boundary:
        element = opened.pop()
        parts[element.slot] = element.start_tag()
        parts.append("</span>")
        if opened:
            opened[-1].layers = max(opened[-1].layers, element.layers + 1)
        if element.mark.end > boundary:
            yield element.mark
