"""What speaks for and against a phrase as a relative pronoun's antecedent, in points."""

from collections.abc import Iterator
from math import log2

from spacy_sieve.attributes import PLURAL, SINGULAR
from spacy_sieve.english import NOUN_TAGS, PLURAL_TAGS, words
from spacy_sieve.mention import PRONOUN, PROPER, Mention
from spacy_sieve.passes.relatives.candidates import Candidate, is_person, is_thing
from spacy_sieve.syntax.dependency import ancestors
from spacy_sieve.syntax.relatives import PERSONAL_RELATIVES, RelativeClause

# Rounded from a logistic fit to GUM's 951 training clauses, then with more trust in the parser and in asides.
POINTS = {
    "attached by the parser": 9,
    "above the parser's choice": 6,
    "beyond a verb": -4,
    "beyond a finite verb": -9,
    "has a relative clause already": 7,
    "beyond a comma": -8,
    "in an aside": -6,
    "disagrees with the verb": -10,
    "a person for who": 6,
    "a thing for who": -6,
    "a person for which": -6,
    "indefinite": 7,
    "plural": 3,
    "quantified": 3,
    "bare singular": -4,
    "definite, for a restrictive clause": 4,
    "already identified, for a restrictive clause": -2,
    "a pronoun": -12,
    "a time": -8,
    "a number": -8,
    "a place or a source": -3,
    "a kind of": -9,
    "the way in which": 8,
    "a coordination": 3,
    "a bare conjunct": -5,
}
POINTS_PER_DOUBLED_DISTANCE = -2
OBJECTIONS = frozenset({"in an aside", "disagrees with the verb", "a thing for who", "a person for which"})

KINDS = words("bunch couple deal form forms kind kinds lot lots sort sorts type types variety")
MANNERS = words("degree ease extent fashion manner means pace rate speed way ways")
LOCATIVES = words("at from in on")


def traits(candidate: Candidate, clause: RelativeClause) -> list[str]:
    mention = candidate.mention
    return [*_attachment(candidate, clause), *_agreement(mention, clause), *_form(mention, clause)]


def points(candidate: Candidate, traits: list[str]) -> float:
    distance = POINTS_PER_DOUBLED_DISTANCE * log2(1 + candidate.words_between)
    return distance + sum(map(POINTS.__getitem__, traits))


def _attachment(candidate: Candidate, clause: RelativeClause) -> Iterator[str]:
    mention = candidate.mention
    if mention.head == clause.anchor:
        yield "attached by the parser"
    elif clause.anchor is not None and mention.head in ancestors(mention.parse, clause.anchor):
        yield "above the parser's choice"
    if candidate.verbs_between:
        yield "beyond a verb"
    if candidate.is_beyond_clause:
        yield "beyond a finite verb"
        earlier = mention.parse.child(mention.head, ("relcl",))
        if earlier is not None and earlier < clause.start:
            yield "has a relative clause already"
    if candidate.commas_between and not clause.is_set_off:
        yield "beyond a comma"
    if candidate.is_aside:
        yield "in an aside"


def _agreement(mention: Mention, clause: RelativeClause) -> Iterator[str]:
    tag, pronoun = mention.parse.tags[mention.head], mention.parse.lower[clause.pronoun]
    if clause.number and tag in NOUN_TAGS:
        number = PLURAL if tag in PLURAL_TAGS else SINGULAR | PLURAL * mention.is_coordination
        if not number & clause.number:
            yield "disagrees with the verb"
    if pronoun in PERSONAL_RELATIVES:
        if is_person(mention):
            yield "a person for who"
        elif is_thing(mention):
            yield "a thing for who"
    elif pronoun == "which" and is_person(mention):
        yield "a person for which"


def _form(mention: Mention, clause: RelativeClause) -> Iterator[str]:
    parse, head, form = mention.parse, mention.head, mention.form
    if mention.word == "those":
        return
    if mention.kind == PRONOUN:
        yield "a pronoun"
    elif form == "quantified":
        yield "quantified"
    elif form == "indefinite":
        yield "indefinite"
    elif form == "bare" and parse.tags[head] == "NN":
        yield "indefinite" if _follows_kind_of(mention) else "bare singular"
    if not clause.is_set_off:
        if mention.kind == PROPER or form in ("possessed", "demonstrative"):
            yield "already identified, for a restrictive clause"
        elif form == "definite":
            yield "definite, for a restrictive clause"
    if parse.tags[head] == "NNS":
        yield "plural"
    if mention.label in ("DATE", "TIME") or parse.deps[head] == "npadvmod":
        yield "a time"
    if parse.tags[head] == "CD" or not mention.word[:1].isalpha():
        yield "a number"
    if parse.deps[head] == "pobj" and parse.lower[parse.heads[head]] in LOCATIVES:
        yield "a place or a source"
    if mention.word in KINDS and parse.lower[head + 1] == "of":
        yield "a kind of"
    if mention.word in MANNERS and head + 1 == clause.start < clause.pronoun:
        yield "the way in which"
    if mention.is_coordination:
        yield "a coordination"
    elif parse.deps[head] == "conj" and form == "bare":
        yield "a bare conjunct"


def _follows_kind_of(mention: Mention) -> bool:
    """The article is dropped in "the kind of story"."""
    lower, start = mention.parse.lower, mention.start
    return start > 1 and lower[start - 1] == "of" and lower[start - 2] in KINDS
