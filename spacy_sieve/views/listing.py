"""Which entities and mentions users see, indexed so that a getter takes constant time."""

from functools import cached_property
from operator import attrgetter
from weakref import WeakKeyDictionary

from spacy_sieve.clusters import Entity
from spacy_sieve.mention import ALWAYS, HIDDEN, Mention
from spacy_sieve.state import State
from spacy_sieve.views.main_mention import main_mention


class Listing:
    """The listed mentions of each cluster, in text order. Like the State, it holds no Doc."""

    def __init__(self, state: State) -> None:
        self.link_count = len(state.links)
        groups: dict[Entity, list[Mention]] = {}
        for mention, entity in zip(state.mentions, state.clusters.entities, strict=True):
            if mention.listing == ALWAYS or (mention.listing != HIDDEN and len(entity.members) > 1):
                groups.setdefault(entity, []).append(mention)
        self.entities = [e for e, group in groups.items() if len(group) > 1 or group[0].listing == ALWAYS]
        self.groups = [groups[entity] for entity in self.entities]
        self._mains: dict[int, Mention] = {}

    def main(self, cluster: int) -> Mention:
        if cluster not in self._mains:
            self._mains[cluster] = main_mention(self.entities[cluster])
        return self._mains[cluster]

    @cached_property
    def by_span(self) -> dict[tuple[int, int], int]:
        bounds = attrgetter("start", "end")
        return {bounds(mention): i for i, group in enumerate(self.groups) for mention in group}

    @cached_property
    def by_token(self) -> dict[int, list[int]]:
        covering: dict[int, list[int]] = {}
        for i, group in enumerate(self.groups):
            for token in {token for mention in group for token in range(mention.start, mention.end)}:
                covering.setdefault(token, []).append(i)
        return covering


_listings: WeakKeyDictionary[State, Listing] = WeakKeyDictionary()


def listing_of(state: State) -> Listing:
    listing = _listings.get(state)
    if listing is None or listing.link_count != len(state.links):
        listing = _listings[state] = Listing(state)
    return listing
