"""A Doc's annotations as plain lists, which are many times faster to walk than its Tokens."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

# The garbage collector soon stops visiting a tuple of numbers. It would walk a list again and again.
Numbers = tuple[int, ...]


@dataclass(slots=True, eq=False, repr=False)
class Parse:
    """Each sequence has one entry per token."""

    text: str
    words: list[str]
    lower: list[str]
    tags: list[str]
    deps: list[str]
    heads: Numbers
    labels: list[str]  # entity labels
    begins_entity: list[bool]
    sentences: Numbers
    start_chars: Numbers
    end_chars: Numbers
    children: tuple[Numbers, ...]  # without whitespace
    left_edges: Numbers
    right_edges: Numbers
    whitespace: list[int]  # the whitespace tokens
    speakers: list[tuple[int, int, str]]  # the user's turns: start token, end token, name
    lemma_ids: Numbers
    strings: Mapping[int, str]
    _entities: dict[int, range] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.words)

    def lemma(self, token: int) -> str:
        """The lower-case lemma, or "" if the pipeline has no lemmatizer."""
        return self.strings[self.lemma_ids[token]].lower()

    def child(self, token: int, deps: Container[str]) -> int | None:
        """The token's first child with one of these dependency labels."""
        for child in self.children[token]:
            if self.deps[child] in deps:
                return child
        return None

    def slice(self, start: int, end: int) -> str:
        return self.text[self.start_chars[start] : self.end_chars[end - 1]]

    def entity(self, token: int) -> range:
        """The tokens of the named entity that holds this token, or the token alone."""
        start, end = token, token + 1
        if not self.labels[token]:
            return range(start, end)
        if token not in self._entities:
            while start and not self.begins_entity[start]:
                start -= 1
            while end < len(self.words) and self.labels[end] and not self.begins_entity[end]:
                end += 1
            self._entities.update(dict.fromkeys(range(start, end), range(start, end)))
        return self._entities[token]
