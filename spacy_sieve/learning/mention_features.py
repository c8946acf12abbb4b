"""What the rankers see of a single mention. Nothing here tells "he" from "she"."""

from bisect import bisect
from functools import cache, partial

from spacy_sieve.attributes import (
    ANIMACY,
    ANIMAL,
    COLLECTIVE,
    FEMININE,
    MASCULINE,
    NEUTER,
    NUMBER,
    PERSONAL_NAME,
    STATED_GENDER,
    THIRD,
)
from spacy_sieve.english import PARADIGM_OF, words
from spacy_sieve.facts.roles import is_conjunct, role_of
from spacy_sieve.learning.ranker import Features
from spacy_sieve.mention import HIDDEN, Mention
from spacy_sieve.parse import Parse

# From the most telling to the least; a noun is known by the first of these that it has.
BROAD_CLASSES = """
    relative human organization group animal body_part time location facility document vehicle food plant
    artifact substance natural_object quantity communication cognition event state attribute
""".split()
NEUTRAL = {form: "he or she" for form, subject in PARADIGM_OF.items() if subject in ("he", "she")}
AFTER_HEAD = words("prep relcl acl appos conj")
SORT = ANIMACY | ANIMAL | COLLECTIVE | PERSONAL_NAME | THIRD
BOUNDS = (1, 2, 3, 4, 5, 7, 10, 15, 25, 40, 70)
bucket = partial(bisect, BOUNDS)  # a count or a distance, on a roughly logarithmic scale


@cache
def broad_class(classes: tuple[str, ...]) -> str:
    return next((name for name in BROAD_CLASSES if name in classes), "")


def word_at(parse: Parse, token: int | None) -> str:
    """No name is learned."""
    if token is None or not 0 <= token < len(parse.lower):
        return ""
    word = parse.lower[token]
    return "NNP" if parse.tags[token] == "NNP" else NEUTRAL.get(word, word)


def tag_at(parse: Parse, token: int | None) -> str:
    return parse.tags[token] if token is not None and 0 <= token < len(parse.tags) else ""


def form_of(mention: Mention) -> str:
    return NEUTRAL.get(mention.form) or mention.kind + mention.form


def sort_of(attributes: int) -> int:
    """What sort of thing an entity is, and whether it has a gender, but not which."""
    return attributes & SORT | (attributes & STATED_GENDER > 0)


def describe(mention: Mention) -> Features:
    parse, head, attributes = mention.parse, mention.head, mention.attributes
    governor, dep = parse.heads[head], parse.deps[head]
    after = parse.child(head, AFTER_HEAD)
    return (
        form_of(mention),
        role_of(mention),
        broad_class(mention.knowledge.classes),
        dep,
        parse.tags[head],
        mention.label,
        attributes & (NUMBER | NEUTER) | MASCULINE * (attributes & (MASCULINE | FEMININE) > 0),
        (mention.listing == HIDDEN) + 2 * is_conjunct(mention),
        bucket(head - mention.start),
        bucket(mention.end - head - 1),
        "" if after is None else parse.deps[after],
        parse.deps[governor],
        parse.tags[governor],
        parse.lower[governor] if dep == "pobj" else parse.deps[parse.heads[governor]],
        tag_at(parse, mention.start - 1),
        tag_at(parse, mention.end),
    )
