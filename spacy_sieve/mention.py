"""A mention, and a link between two of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from spacy_sieve.parse import Parse

PRONOUN, NOMINAL, PROPER = "pronoun", "nominal", "proper"

# When a mention is shown to users: never, if its entity has another mention, or always.
HIDDEN, IF_LINKED, ALWAYS = range(3)


class Knowledge(NamedTuple):
    """What the lexicons know about a mention, beyond its attributes."""

    classes: tuple[str, ...] = ()  # the head noun's semantic classes, with their ancestors
    places: tuple[str, ...] = ()  # the places that it is a demonym of
    formal_names: tuple[str, ...] = ()  # the names that its given name is short for
    titles: tuple[str, ...] = ()  # those of its words that are personal titles


@dataclass(slots=True, eq=False)
class Mention:
    parse: Parse = field(repr=False)
    start: int  # token offsets, the end exclusive
    end: int
    head: int
    sentence: int
    kind: str  # PRONOUN, NOMINAL or PROPER
    text: str  # in lower case, with plain spaces and no final possessive
    word: str  # the head word, in lower case
    # A personal pronoun's subject form ("he" for "his"), or "demonstrative" or "relative". For a
    # noun phrase: "definite", "demonstrative", "possessed", "indefinite", "quantified" or "bare".
    form: str
    is_coordination: bool
    label: str  # the entity label of the head, or ""
    attributes: int = 0
    knowledge: Knowledge = field(default=Knowledge(), repr=False)
    listing: int = IF_LINKED
    index: int = -1  # the position among the document's mentions
    modifiers: tuple[str, ...] | None = field(default=None, repr=False)  # kept by `modifiers`
    role: str | None = field(default=None, repr=False)  # kept by `role_of`
    name: tuple[str, ...] | None = field(default=None, repr=False)  # kept by `name_words`

    def contains(self, other: "Mention") -> bool:
        return self.start <= other.start and other.end <= self.end


class Proposal(NamedTuple):
    """A link that a pass wants. Without a confidence, it gets the rule's measured precision."""

    mention: Mention
    antecedent: Mention
    rule: str
    confidence: float | None = None
    evidence: Mapping[str, float | str] | None = None
    is_part: bool = False  # the antecedent is one of several that the mention means, and the two stay apart


class MentionLink(NamedTuple):
    mention: Mention
    antecedent: Mention
    pass_name: str
    rule: str
    confidence: float
    evidence: Mapping[str, float | str] | None
    is_part: bool = False
