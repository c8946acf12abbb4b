"""The document that every format is read into and written from."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from spacy_sieve.span_groups import Offsets


@dataclass
class AnnotatedDocument:
    """A text and its annotation, as character offsets with exclusive ends.

    `tokens` and `sentences` may be empty. `speakers` has a name or None for each sentence.
    `meta` holds whatever else a JSON Lines row had, such as its genre.
    """

    id: str
    text: str
    clusters: list[list[Offsets]]
    tokens: list[Offsets] = field(default_factory=list)
    sentences: list[Offsets] = field(default_factory=list)
    speakers: list[str | None] = field(default_factory=list)
    meta: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.speakers = self.speakers or [None] * len(self.sentences)
        if len(self.speakers) != len(self.sentences):
            raise ValueError(f"there are {len(self.speakers)} speakers for {len(self.sentences)} sentences")
        mentions = self.mentions
        for name, spans in ("token", self.tokens), ("sentence", self.sentences), ("mention", mentions):
            for start, end in spans:
                if not 0 <= start < end <= len(self.text):
                    raise ValueError(
                        f"the {name} [{start}, {end}] is no span of a text of {len(self.text)} characters"
                    )
        for name, spans in ("token", self.tokens), ("sentence", self.sentences):
            for before, after in pairwise(spans):
                if after[0] < before[1]:
                    raise ValueError(f"the {name} {list(after)} starts before the one before it ends")
        for start, end in mentions:
            if self.text[start:end].isspace():
                raise ValueError(f"the mention [{start}, {end}] is only whitespace")

    @property
    def mentions(self) -> list[Offsets]:
        """Every mention once, in text order."""
        return sorted({mention for cluster in self.clusters for mention in cluster})

    @property
    def turns(self) -> list[tuple[int, int, str]]:
        """The offsets and speaker of each sentence that has one."""
        return [(*span, name) for span, name in zip(self.sentences, self.speakers, strict=True) if name]
