"""The cluster state that passes read, and the one way to change it."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from spacy_sieve.clusters import Clusters
from spacy_sieve.facts.layout import find_breaks
from spacy_sieve.facts.quotes import find_quotes
from spacy_sieve.facts.turns import Turn, find_turns
from spacy_sieve.mention import Mention, MentionLink
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.dependency import DependencySyntax
from spacy_sieve.syntax.order import Syntax
from spacy_sieve.syntax.tree import Tree

PASSAGE = 150  # mentions to either side, so that a book's topics are judged as an article's are


class State:
    """A document's mentions, in text order, and the links between them so far.

    It holds no Doc, Span or Token, so that caching it does not keep its Doc alive.
    """

    def __init__(self, parse: Parse, mentions: list[Mention], min_confidence: float = 0.0) -> None:
        for index, mention in enumerate(mentions):
            mention.index = index
        self.parse = parse
        self.mentions = mentions
        self.min_confidence = min_confidence
        self.clusters = Clusters(mentions)
        self.links: list[MentionLink] = []
        self.parts: dict[Mention, dict[Mention, MentionLink]] = {}  # split antecedents
        self.syntax: Syntax = DependencySyntax(parse)
        # What the Doc's stored records still lack.
        self.unsaved_mentions: list[Mention] = []
        self.unsaved_links: list[MentionLink] = []
        self.unsaved_trees: list[Tree] | None = None
        self.on_link: Callable[[State], None] | None = None

    def link(self, link: MentionLink) -> None:
        """Join two mentions' clusters, unless they are one already or the link is too doubtful."""
        if link.confidence >= self.min_confidence and self.record(link):
            self.unsaved_links.append(link)
            if self.on_link:
                self.on_link(self)

    def record(self, link: MentionLink) -> bool:
        """Take in a link that is stored already. False if it adds nothing."""
        if link.is_part:
            parts = self.parts.setdefault(link.mention, {})
            return parts.setdefault(link.antecedent, link) is link
        is_new = self.clusters.merge(link.mention, link.antecedent)
        if is_new:
            self.links.append(link)
        return is_new

    def copy(self) -> "State":
        """The same mentions and clusters, for trying out links that no Doc is to keep."""
        state = State(self.parse, self.mentions, self.min_confidence)
        state.syntax = self.syntax
        for link in self.links:
            state.record(link)
        return state

    def use_trees(self, trees: list[Tree]) -> None:
        """Answer questions of syntax from these constituency trees, in the sentences that have one."""
        from spacy_sieve.syntax.constituency import ConstituencySyntax

        self.syntax = ConstituencySyntax(self.parse, trees)
        self.unsaved_trees = trees

    @cached_property
    def by_head(self) -> dict[int, Mention]:
        """The longest mention that each token heads."""
        return {mention.head: mention for mention in reversed(self.mentions)}

    @cached_property
    def by_span(self) -> dict[tuple[int, int], Mention]:
        return {(mention.start, mention.end): mention for mention in self.mentions}

    def recurrence(self, mention: Mention) -> int:
        """How many mentions of this passage have the mention's head word."""
        places = self._places[mention.word]
        return bisect(places, mention.index + PASSAGE) - bisect(places, mention.index - PASSAGE)

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for index, mention in enumerate(self.mentions):
            places[mention.word].append(index)
        return places

    @cached_property
    def breaks(self) -> list[int]:
        return find_breaks(self.parse)

    @cached_property
    def turns(self) -> list[Turn]:
        return find_turns(self.parse, self.breaks)

    @cached_property
    def speaker_labels(self) -> set[int]:
        return {turn.label for turn in self.turns if turn.label is not None}

    @cached_property
    def quotes(self) -> list[range]:
        return find_quotes(self.parse, self.breaks)

    @cached_property
    def quote_of(self) -> list[int]:
        """For each token, the index of the quotation that holds it, or -1."""
        indices = [-1] * len(self.parse)
        for index, quote in enumerate(self.quotes):
            indices[quote.start : quote.stop] = [index] * len(quote)
        return indices
