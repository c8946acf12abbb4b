"""The t test of Church, Gale, Hanks and Hindle (1991), over one grammatical role."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import sqrt
from typing import Literal, NamedTuple

from spacy_sieve.collocations.triples import Noun

Unit = Literal["words", "classes"]

# The value that t must exceed at each of the paper's significance levels.
CRITICAL_T = {0.10: 1.27, 0.05: 1.65}


class Association(NamedTuple):
    term: str  # a lemma or a class
    t: float
    together: int  # how often it was seen with the verb


def t_score(together: int, first: int, second: int, total: int) -> float:
    """How far a pair's count lies above chance, given its two members' counts among `total` clauses."""
    return (together - first * second / total) / sqrt(together)


def critical_t(level: float) -> float:
    if level not in CRITICAL_T:
        raise ValueError(f"The significance level must be 0.10 or 0.05, not {level}.")
    return CRITICAL_T[level]


class TTest:
    """Scores the terms (lemmas or classes) that fill one role of each verb."""

    def __init__(
        self,
        pairs: Mapping[str, Counter[Noun]],
        verbs: Counter[str],
        terms_of: Callable[[Noun], Iterable[str]],
    ) -> None:
        self._pairs = pairs
        self._verbs = verbs
        self._terms_of = terms_of
        nouns: Counter[Noun] = Counter()
        for counts in pairs.values():
            nouns.update(counts)
        self._total = verbs.total()
        self._term_counts = self._by_term(nouns)
        self._scored: dict[str, dict[str, Association]] = {}

    def associations(self, verb: str) -> dict[str, Association]:
        """Every term seen with the verb."""
        if verb not in self._pairs:
            return {}
        if verb not in self._scored:
            nouns, verb_count = self._pairs[verb], self._verbs[verb]
            self._scored[verb] = {
                term: Association(term, t_score(n, verb_count, self._term_counts[term], self._total), n)
                for term, n in self._by_term(nouns).items()
            }
        return self._scored[verb]

    def best(self, verb: str, noun: Noun) -> Association | None:
        """The noun's term with the highest t, or None if none was seen with the verb."""
        seen = self.associations(verb)
        return min((seen[term] for term in self._terms_of(noun) if term in seen), key=rank, default=None)

    def _by_term(self, nouns: Counter[Noun]) -> Counter[str]:
        terms: Counter[str] = Counter()
        for noun, count in nouns.items():
            for term in self._terms_of(noun):
                terms[term] += count
        return terms


def rank(association: Association) -> tuple[float, str]:
    return -association.t, association.term
