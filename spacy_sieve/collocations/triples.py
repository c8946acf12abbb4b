"""Subject-verb-object triples from a dependency parse, with passives turned active."""

from collections.abc import Container, Iterator
from itertools import chain, islice
from typing import NamedTuple

from spacy_sieve.english import NOUN_TAGS, PROPER_TAGS, SUBJECTS, VERB_TAGS, words
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.dependency import ancestors
from spacy_sieve.syntax.relatives import PERSONAL_RELATIVES, PREPOSITIONS

UNLABELLED_NAME = "NAME"

ARGUMENT_TAGS = NOUN_TAGS | words("PRP CD")
OBJECTS = words("dobj attr")
PASSIVE_MARKS = words("nsubjpass auxpass agent")
NOT_CLAUSES = words("aux auxpass amod prep compound")
MOST_CONJUNCTS = 30  # followed in one slot: it keeps the time linear where many verbs share a subject


class Noun(NamedTuple):
    """A head word as it is counted. The label is its entity label, "NAME" for any other name, or ""."""

    lemma: str
    label: str = ""


class Triple(NamedTuple):
    """A clause in the active voice. A coordination gives several subjects or objects."""

    subjects: list[Noun]
    verb: str
    objects: list[Noun]
    obliques: list[tuple[str, list[Noun]]]  # the verb's prepositions, with their objects

    def roles(self) -> list[tuple[str, list[Noun]]]:
        return [("subject", self.subjects), ("object", self.objects), *self.obliques]


def triples(parse: Parse) -> Iterator[Triple]:
    """One triple for each clause. Of the relative pronouns only "who" fills a slot: it is a person."""
    shared: dict[int, list[int]] = {}  # each verb's surface subjects, for the verbs that depend on it
    for verb, tag in enumerate(parse.tags):
        if tag not in VERB_TAGS or parse.deps[verb] in NOT_CLAUSES:
            continue
        subjects = shared[verb] = _dependents(parse, verb, SUBJECTS) or _implied_subjects(parse, verb, shared)
        if is_passive(parse, verb):
            agents = [
                n for by in _dependents(parse, verb, {"agent"}) for n in _dependents(parse, by, {"pobj"})
            ]
            subjects, objects = agents, subjects
        else:
            objects = _dependents(parse, verb, OBJECTS)
        obliques = [
            (parse.lower[preposition], _nouns(parse, _dependents(parse, preposition, {"pobj"})))
            for preposition in _dependents(parse, verb, {"prep"})
            if parse.lower[preposition] in PREPOSITIONS
        ]
        yield Triple(_nouns(parse, subjects), lemma(parse, verb), _nouns(parse, objects), obliques)


def noun_at(parse: Parse, token: int) -> Noun:
    label = parse.labels[token] or (UNLABELLED_NAME if parse.tags[token] in PROPER_TAGS else "")
    return Noun(lemma(parse, token), label)


def lemma(parse: Parse, token: int) -> str:
    return parse.lemma(token) or parse.lower[token]


def is_passive(parse: Parse, verb: int) -> bool:
    """Also "the men killed at dawn", and the second verb of "were seized and shot"."""
    for token in chain([verb], ancestors(parse, verb)):
        if parse.child(token, PASSIVE_MARKS) is not None:
            return True
        if parse.tags[token] != "VBN" or parse.child(token, ("aux", "nsubj")) is not None:
            return False
        if parse.deps[token] != "conj" or parse.heads[token] >= token:
            return parse.deps[token] == "acl"
    return False


def _dependents(parse: Parse, head: int, deps: Container[str]) -> list[int]:
    return [child for child in parse.children[head] if parse.deps[child] in deps]


def _implied_subjects(parse: Parse, verb: int, shared: dict[int, list[int]]) -> list[int]:
    if parse.deps[verb] == "conj":
        return shared.get(parse.heads[verb], [])
    if parse.deps[verb] == "xcomp":  # "rebels tried to flee", "they forced the driver to stop"
        return _dependents(parse, parse.heads[verb], ("dobj",)) or shared.get(parse.heads[verb], [])
    return [parse.heads[verb]] if parse.deps[verb] == "acl" and parse.tags[verb] in ("VBN", "VBG") else []


def _nouns(parse: Parse, heads: list[int]) -> list[Noun]:
    conjuncts = list(heads)
    for token in islice(conjuncts, MOST_CONJUNCTS):
        conjuncts += _dependents(parse, token, ("conj",))
    return [
        noun_at(parse, token)
        for token in conjuncts
        if parse.tags[token] in ARGUMENT_TAGS or parse.lower[token] in PERSONAL_RELATIVES
    ]
