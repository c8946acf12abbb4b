"""The order of candidate antecedents (Raghunathan et al. 2010, section 4.1), over any kind of syntax."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Protocol

from spacy_sieve.mention import PRONOUN, Mention


class Syntax(Protocol):
    """What the paper asks of a parser. Other phrases are named by their head tokens."""

    def depth(self, mention: Mention) -> int:
        """How far below the top of its sentence's tree the mention is."""

    def clauses(self, mention: Mention) -> Iterable[range]:
        """The tokens of each clause around the mention, innermost first."""

    def i_within_i(self, one: Mention, other: Mention) -> bool:
        """Whether one is a noun phrase inside the other."""

    def appositive_anchor(self, mention: Mention) -> int | None:
        """The phrase that the mention follows in apposition."""

    def copula_subject(self, mention: Mention) -> int | None:
        """The subject that the mention is the predicate nominative of."""

    def modifiers(self, mention: Mention) -> Iterable[int]:
        """The nouns inside the mention that modify its head."""

    def relative_anchor(self, mention: Mention) -> int | None:
        """The phrase that the clause of this relative pronoun modifies."""


def in_search_order(mention: Mention, earlier: Sequence[Mention], syntax: Syntax) -> Iterator[Mention]:
    """Earlier mentions, given in text order: nearest sentence first, and breadth first within each."""
    direction = 1 if mention.kind == PRONOUN else -1
    for sentence, members in groupby(reversed(earlier), attrgetter("sentence")):
        group = list(members)
        if len(group) == 1:
            pass
        elif sentence == mention.sentence:
            clauses = list(syntax.clauses(mention))
            group.sort(key=lambda m: (_innermost(clauses, m), syntax.depth(m), m.index))
        else:
            group.sort(key=lambda m: (syntax.depth(m), direction * m.index))
        yield from group


def _innermost(clauses: list[range], mention: Mention) -> int:
    for level, clause in enumerate(clauses):
        if mention.head in clause:
            return level
    return len(clauses)
