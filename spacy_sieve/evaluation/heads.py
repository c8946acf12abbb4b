"""Scores that know a mention by its head word, and so forgive its boundaries."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from spacy.tokens import Doc

from spacy_sieve.evaluation.metrics import Score, owners
from spacy_sieve.span_groups import covering_span

# These lists define the pronoun score, so they stay apart from the word lists that the passes use.
THIRD_PERSON = frozenset(
    "he him his himself she her hers herself it its itself they them their theirs themselves".split()
)
PRONOUNS = THIRD_PERSON | frozenset(
    "i me my mine myself we us our ours ourselves you your yours yourself this that who which".split()
)


class Head(NamedTuple):
    """A mention's head token. "Ann and Bo" is a coordination, and so not the same as "Ann"."""

    i: int
    is_coordination: bool
    word: str


def head_of(doc: Doc, start: int, end: int) -> Head:
    root = covering_span(doc, start, end).root
    return Head(root.i, any(c.dep_ == "conj" and c.idx < end for c in root.rights), root.lower_)


def score_pronouns(key: Sequence[Sequence[Head]], response: Sequence[Sequence[Head]]) -> Score:
    """A third-person pronoun is right if its closest antecedent that is no pronoun is in its gold cluster."""
    owner = owners(key)
    answers = antecedents(response)
    right = sum(pronoun in owner and owner[pronoun] == owner.get(a) for pronoun, a in answers.items())
    return Score(right, len(answers), right, len(antecedents(key)))


def antecedents(clusters: Sequence[Sequence[Head]]) -> dict[Head, Head]:
    """For each third-person pronoun the last full mention before it, or else the first after it."""
    found = {}
    for cluster in clusters:
        if full := sorted(head for head in cluster if head.word not in PRONOUNS):
            for head in cluster:
                if head.word in THIRD_PERSON:
                    found[head] = full[max(bisect_left(full, head) - 1, 0)]
    return found
