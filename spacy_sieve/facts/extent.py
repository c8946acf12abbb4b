"""Where a noun phrase begins and ends."""

from bisect import bisect

from spacy_sieve.english import words
from spacy_sieve.parse import Parse

PREMODIFIERS = words("det predet poss amod compound nmod nummod quantmod advmod npadvmod punct dep")
POSTMODIFIERS = words("prep relcl acl appos case nummod amod advmod npadvmod compound nmod ccomp xcomp dep")
COORDINATION = words("cc conj")
PUNCTUATION_TAGS = words(", . : `` '' -LRB- -RRB- HYPH NFP _SP")
LOOSE_EDGE_TAGS = PUNCTUATION_TAGS | words("UH CC")
CLOSERS = {"(": ")", "[": "]", "“": "”", '"': '"', "‘": "’"}
MAX_TOKENS = 80  # longer phrases keep only their core: 99.9% of OntoGUM's mentions are shorter


class Extents:
    def __init__(self, parse: Parse, breaks: list[int], *, with_appositives: bool) -> None:
        self.parse = parse
        self.breaks = [-1, *breaks, len(parse)]
        self.postmodifiers = POSTMODIFIERS if with_appositives else POSTMODIFIERS - {"appos"}

    def phrase(self, head: int, *, coordinated: bool = False) -> tuple[int, int]:
        """The head with its modifiers, and if `coordinated`, with the conjuncts after it."""
        parse = self.parse
        deps, start, last = parse.deps, head, head
        children = parse.children[head]
        if not children:
            return head, head + 1
        for child in reversed(children):
            if child < head:
                if deps[child] not in PREMODIFIERS or self._is_focus_adverb(child):
                    break
                start = parse.left_edges[child]
        for child in children:
            if child > head and deps[child] != "punct":
                if deps[child] not in self.postmodifiers and not (
                    coordinated and deps[child] in COORDINATION
                ):
                    break
                last = parse.right_edges[child]
        return self.trimmed(start, head, last)

    def trimmed(self, start: int, head: int, last: int) -> tuple[int, int]:
        """Cut at layout breaks, and drop punctuation from both ends unless it closes a pair."""
        parse = self.parse
        block = bisect(self.breaks, head)
        if start <= self.breaks[block - 1]:
            start = self.breaks[block - 1] + 1
        if last >= self.breaks[block]:
            last = self.breaks[block] - 1
        if last - start >= MAX_TOKENS:
            start, last = max(start, head - MAX_TOKENS + 1), head
        while start < head and parse.tags[start] in LOOSE_EDGE_TAGS:
            start += 1
        while last > head and parse.tags[last] in LOOSE_EDGE_TAGS:
            last -= 1
        following = last + 1
        if following < len(parse.words) and parse.tags[following] in ("-RRB-", "''"):
            inside, closer = parse.words[start:following], parse.words[following]
            opened = sum(CLOSERS.get(word) == closer for word in inside)
            if opened % 2 if closer == '"' else opened > inside.count(closer):
                last = following
        return start, last + 1

    def _is_focus_adverb(self, token: int) -> bool:
        """As in "even the judge" and "only Anna"."""
        return self.parse.deps[token] == "advmod" and self.parse.tags[token] in ("RB", "WRB")
