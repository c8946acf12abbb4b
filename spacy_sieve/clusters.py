"""The partition of a document's mentions into entities."""

from collections.abc import Callable, Hashable, Iterable, Iterator, KeysView, Sequence
from typing import Any, TypeVar

from spacy_sieve.mention import Mention

T = TypeVar("T", bound=Hashable)
Feature = Callable[[Mention], Iterable[T]]


class Entity:
    """A cluster under construction. It shares its mentions' attributes, contradictions included."""

    __slots__ = ("_gathered", "attributes", "first", "members")

    def __init__(self, mention: Mention) -> None:
        self.members = [mention]  # in no particular order
        self.first = mention
        self.attributes = mention.attributes
        self._gathered: dict[Feature[Any], dict[Any, None]] | None = None

    def gather(self, feature: Feature[T]) -> KeysView[T]:
        """The union of a feature's values over the members: computed once, then kept up to date."""
        if self._gathered is None:
            self._gathered = {}
        values = self._gathered.get(feature)
        if values is None:
            values = self._gathered[feature] = {value: None for m in self.members for value in feature(m)}
        return values.keys()

    def absorb(self, other: "Entity") -> None:
        if self._gathered:
            for feature, values in self._gathered.items():
                values.update(dict.fromkeys(other.gather(feature)))
        self.members += other.members
        self.attributes |= other.attributes
        if other.first.index < self.first.index:
            self.first = other.first


class Clusters:
    """`clusters[mention]` is the entity that the mention belongs to so far."""

    def __init__(self, mentions: Sequence[Mention]) -> None:
        self.entities = [Entity(mention) for mention in mentions]  # by mention index

    def __getitem__(self, mention: Mention) -> Entity:
        return self.entities[mention.index]

    def __iter__(self) -> Iterator[Entity]:
        """Each entity once, in order of first mention."""
        return iter(dict.fromkeys(self.entities))

    def is_first(self, mention: Mention) -> bool:
        return self.entities[mention.index].first is mention

    def merge(self, one: Mention, other: Mention) -> bool:
        """Join two mentions' entities. False if they were one already."""
        large, small = self.entities[one.index], self.entities[other.index]
        if large is small:
            return False
        if len(large.members) < len(small.members):
            large, small = small, large
        large.absorb(small)
        for member in small.members:
            self.entities[member.index] = large
        return True

    def refresh_attributes(self) -> None:
        """Take up changes to the mentions' attributes."""
        for entity in self:
            entity.attributes, entity._gathered = 0, None
            for member in entity.members:
                entity.attributes |= member.attributes
