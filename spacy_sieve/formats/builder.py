"""What the two column formats share in reading: words and brackets become text and offsets."""

from collections import defaultdict
from pathlib import Path

from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.lines import broken
from spacy_sieve.span_groups import Offsets

PARAGRAPH_BREAK = "\n\n"


class DocumentBuilder:
    """One document in the making. A reader adds its text, and appends the offsets of each word to `words`."""

    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name
        self.pieces: list[str] = []
        self.length = 0
        self.words: list[Offsets] = []
        self.speakers: dict[int, str | None] = {}  # by the index of each sentence's first word
        self.unclosed: dict[str, list[tuple[int, int]]] = defaultdict(list)  # first word, line
        self.clusters: dict[str, set[tuple[int, int]]] = {}  # ranges of words

    def add_text(self, text: str) -> Offsets:
        self.pieces.append(text)
        self.length += len(text)
        return self.length - len(text), self.length

    def start_sentence(self, speaker: str | None) -> None:
        self.speakers[len(self.words)] = speaker

    def open(self, entity: str, first_word: int, line: int, *, bracket: str | None = None) -> None:
        """Start a mention. It is closed by the same `bracket`, which is the entity unless told."""
        self.clusters.setdefault(entity, set())
        self.unclosed[bracket or entity].append((first_word, line))

    def close(self, entity: str, line: int, *, bracket: str | None = None) -> None:
        """End the entity's innermost open mention after the last word. A mention of no words is dropped."""
        if not (unclosed := self.unclosed[bracket or entity]):
            raise broken(self.path, line, f"a mention of entity {entity} is closed but was never opened")
        first_word, _ = unclosed.pop()
        if first_word < len(self.words):
            self.clusters[entity].add((first_word, len(self.words)))

    def finish(self) -> AnnotatedDocument:
        for entity, unclosed in self.unclosed.items():
            if unclosed:
                raise broken(self.path, unclosed[0][1], f"a mention of entity {entity} is never closed")
        starts = [first for first in self.speakers if first < len(self.words)]
        return AnnotatedDocument(
            id=self.name,
            text="".join(self.pieces),
            clusters=[sorted({self.offsets(*m) for m in c}) for c in self.clusters.values() if c],
            tokens=list(dict.fromkeys(self.words)),
            sentences=list(map(self.offsets, starts, [*starts[1:], len(self.words)])),
            speakers=[self.speakers[first] for first in starts],
        )

    def offsets(self, first_word: int, end_word: int) -> Offsets:
        return self.words[first_word][0], self.words[end_word - 1][1]
