"""The paper's questions about constituents, answered from a dependency parse."""

from collections.abc import Iterator

from spacy_sieve.english import COPULAS, NOUN_TAGS, SUBJECTS, VERB_TAGS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse

NOUN_MODIFIERS = words("compound nmod")
MAX_CLIMB = 30  # heads visited above a token: more than real sentences have, and it keeps the time linear


class DependencySyntax:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self._depths: dict[int, int] = {}

    def depth(self, mention: Mention) -> int:
        """As in a phrase-structure tree: a verb's complements lie one level below its subject."""
        depth = self._depths.get(mention.index)
        if depth is None:
            parse, token = self.parse, mention.head
            depth = -mention.is_coordination
            for head in ancestors(parse, token):
                if parse.deps[token] != "conj":
                    depth += 2 if head < token and parse.tags[head] in VERB_TAGS else 1
                token = head
            depth += parse.deps[mention.head] == "conj" or parse.child(mention.head, ("conj",)) is not None
            self._depths[mention.index] = depth
        return depth

    def clauses(self, mention: Mention) -> Iterator[range]:
        parse = self.parse
        for head in ancestors(parse, mention.head):
            if parse.tags[head] in VERB_TAGS:
                yield range(parse.left_edges[head], parse.right_edges[head] + 1)

    def i_within_i(self, one: Mention, other: Mention) -> bool:
        return one.contains(other) or other.contains(one)

    def appositive_anchor(self, mention: Mention) -> int | None:
        return self.parse.heads[mention.head] if self.parse.deps[mention.head] == "appos" else None

    def copula_subject(self, mention: Mention) -> int | None:
        return copula_subject(self.parse, mention.head)

    def modifiers(self, mention: Mention) -> Iterator[int]:
        parse = self.parse
        for token in range(mention.start, mention.head):
            modifies = parse.deps[token] in NOUN_MODIFIERS and parse.heads[token] <= mention.head
            if modifies and parse.tags[token] in NOUN_TAGS:
                yield token

    def relative_anchor(self, mention: Mention) -> int | None:
        return relative_anchor(self.parse, mention.head)


def ancestors(parse: Parse, token: int) -> Iterator[int]:
    heads = parse.heads
    for _ in range(MAX_CLIMB):
        if heads[token] == token:
            return
        token = heads[token]
        yield token


def copula_subject(parse: Parse, predicate: int) -> int | None:
    verb = parse.heads[predicate]
    if parse.deps[predicate] != "attr" or parse.lower[verb] not in COPULAS:
        return None
    return None if parse.child(verb, ("neg",)) is not None else parse.child(verb, SUBJECTS)


def relative_anchor(parse: Parse, pronoun: int) -> int | None:
    return next(
        (parse.heads[head] for head in ancestors(parse, pronoun) if parse.deps[head] == "relcl"), None
    )
