"""Subject-verb-object triples from a dependency parse, with passives turned active."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from spacy_sieve.english import NOUN_TAGS, PROPER_TAGS, SUBJECTS, VERB_TAGS, words
from spacy_sieve.parse import Parse

UNLABELLED_NAME = "NAME"

ARGUMENT_TAGS = NOUN_TAGS | words("PRP CD")
OBJECTS = words("dobj attr")
PASSIVE_MARKS = words("nsubjpass auxpass agent")
NOT_CLAUSES = words("aux auxpass amod prep compound")


class Noun(NamedTuple):
    """A head word as it is counted. The label is its entity label, "NAME" for any other name, or ""."""

    lemma: str
    label: str = ""


class Triple(NamedTuple):
    """A clause in the active voice. A coordination gives several subjects or objects."""

    subjects: list[Noun]
    verb: str
    objects: list[Noun]


def triples(parse: Parse) -> Iterator[Triple]:
    """One triple for each clause. A relative pronoun fills no slot, since its antecedent is the question."""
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
        yield Triple(_nouns(parse, subjects), lemma(parse, verb), _nouns(parse, objects))


def noun_at(parse: Parse, token: int) -> Noun:
    label = parse.labels[token] or (UNLABELLED_NAME if parse.tags[token] in PROPER_TAGS else "")
    return Noun(lemma(parse, token), label)


def lemma(parse: Parse, token: int) -> str:
    return parse.lemma(token) or parse.lower[token]


def is_passive(parse: Parse, verb: int) -> bool:
    """Also "the men killed at dawn", and the second verb of "were seized and shot"."""
    while parse.child(verb, PASSIVE_MARKS) is None:
        if parse.tags[verb] != "VBN" or parse.child(verb, ("aux", "nsubj")) is not None:
            return False
        if parse.deps[verb] != "conj" or parse.heads[verb] >= verb:
            return parse.deps[verb] == "acl"
        verb = parse.heads[verb]
    return True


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
    for token in conjuncts:
        conjuncts += _dependents(parse, token, ("conj",))
    return [noun_at(parse, token) for token in conjuncts if parse.tags[token] in ARGUMENT_TAGS]
