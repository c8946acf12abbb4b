"""A sentence's constituency tree, as plain data and as linked phrases."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Constituent(NamedTuple):
    label: str
    start: int
    end: int  # exclusive


# The constituents above the part-of-speech tags, each before those inside it. The first covers them all.
Tree = Sequence[Constituent]


class Phrase:
    __slots__ = ("before", "depth", "head", "label", "parent", "parts", "tokens", "words")

    def __init__(self, constituent: Constituent, parent: "Phrase | None") -> None:
        self.label = constituent.label
        self.tokens = range(constituent.start, constituent.end)
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.before: Phrase | None = parent.parts[-1] if parent and parent.parts else None  # the left sister
        self.parts: list[Phrase] = []
        self.words: list[int] = []  # the tokens that are in none of its parts
        self.head = -1  # of a noun phrase

    def upwards(self) -> Iterator["Phrase"]:
        """This phrase, then each that holds it."""
        phrase: Phrase | None = self
        while phrase:
            yield phrase
            phrase = phrase.parent

    def leftwards(self) -> Iterator["Phrase"]:
        """The sisters before this phrase, nearest first."""
        phrase = self
        while phrase.before:
            phrase = phrase.before
            yield phrase


def link_phrases(tree: Tree) -> list[Phrase]:
    """The tree's phrases, in its order."""
    phrases: list[Phrase] = []
    for constituent in tree:
        parent = next(p for p in phrases[-1].upwards() if constituent.start in p.tokens) if phrases else None
        phrases.append(Phrase(constituent, parent))
        if parent:
            parent.parts.append(phrases[-1])
    for phrase in phrases:
        position = phrase.tokens.start
        for part in phrase.parts:
            phrase.words += range(position, part.tokens.start)
            position = part.tokens.stop
        phrase.words += range(position, phrase.tokens.stop)
    return phrases


def is_well_formed(tree: Tree) -> bool:
    """Whether the first constituent holds the rest, and each comes in order and crosses no other."""
    ends, position = [constituent.end for constituent in tree[:1]], 0
    for _, start, end in tree:
        while ends and ends[-1] <= start:
            ends.pop()
        if not (ends and position <= start < end <= ends[-1]):
            return False
        ends.append(end)
        position = start
    return bool(tree)
