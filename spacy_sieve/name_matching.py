"""When two names may be one entity's, and when they cannot."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from spacy_sieve.attributes import HUMAN, PERSONAL_NAME, likely_gender
from spacy_sieve.english import words
from spacy_sieve.facts.names import name_words
from spacy_sieve.mention import PROPER, Knowledge, Mention

GENERATIONS = words("jr sr junior senior ii iii iv")
LEGAL_FORMS = words("inc incorporated corp corporation co ltd limited llc plc gmbh ag sa lp llp")
MINOR_WORDS = words("of and for in on at to & de")
# One person is not styled both ways in one text.
RIVAL_TITLES = (
    (words("mrs madame lady"), words("miss mademoiselle")),
    (words("mr mrs miss"), words("dr doctor captain colonel major lieutenant admiral")),
)
BEFORE_SURNAME = words("mr mrs ms mister monsieur madame")


class Name(NamedTuple):
    words: tuple[str, ...]  # without titles, generation or legal form
    is_personal: bool
    titles: tuple[str, ...]
    generation: str
    formal_names: tuple[str, ...]
    gender: int


def is_name(mention: Mention) -> bool:
    return mention.kind == PROPER or bool(mention.attributes & PERSONAL_NAME)


def name_of(mention: Mention) -> Name:
    return _parse_name(name_words(mention), mention.attributes, mention.knowledge)


def names(mention: Mention) -> Iterable[Name]:
    """A feature for `Entity.gather`."""
    return (name_of(mention),) if is_name(mention) else ()


@lru_cache(20_000)
def _parse_name(spelled: tuple[str, ...], attributes: int, knowledge: Knowledge) -> Name:
    is_personal = bool(
        attributes & PERSONAL_NAME or (attributes & HUMAN and not is_institution(spelled, knowledge))
    )
    titles = knowledge.titles if is_personal else ()
    generation = spelled[-1] if is_personal and len(spelled) > 1 and spelled[-1] in GENERATIONS else ""
    last_title = max((i for i, word in enumerate(spelled[:-1]) if word in titles), default=-1)
    core = tuple(word for word in spelled[last_title + 1 :] if word != generation and word not in LEGAL_FORMS)
    if is_personal and "of" in core[1:]:
        core = core[: core.index("of", 1)]
    gender = likely_gender(attributes)
    return Name(core or spelled, is_personal, titles, generation, knowledge.formal_names, gender)


def is_institution(spelled: tuple[str, ...], knowledge: Knowledge) -> bool:
    """Whether a name ends in a word such as "University" or "Hotel"."""
    return len(spelled) > 1 and ("organization" in knowledge.classes or "facility" in knowledge.classes)


def acronyms(name: Name) -> set[str]:
    """With and without minor words: "Department of Defense" gives "dod" and "dd"."""
    major = [word for word in name.words if word not in MINOR_WORDS]
    return {"".join(word[0] for word in spelled) for spelled in (name.words, major) if len(spelled) > 1}


def are_variants(one: Name, other: Name) -> bool:
    """Whether one person's name is a shorter or more familiar form of the other."""
    short, long = (one, other) if len(one.words) <= len(other.words) else (other, one)
    if _same_given_name(short, long):
        if len(short.words) == 1:
            is_surname = not BEFORE_SURNAME.isdisjoint(short.titles)
            return len(short.words[0]) > 1 and not (is_surname and len(long.words) > 1)
        rest = iter(long.words[1:])
        return all(any(_same_word(word, full) for full in rest) for word in short.words[1:])
    return len(short.words[-1]) > 1 and short.words == long.words[-len(short.words) :]


def are_different(one: Name, other: Name) -> bool:
    """Whether two names cannot be one entity's, whatever else links them."""
    if one.generation and other.generation and one.generation != other.generation:
        return True
    if _numbers(one) and _numbers(other) and _numbers(one) != _numbers(other):
        return True
    if not (one.is_personal and other.is_personal):
        return _differ_by_a_word(one, other)
    if one.gender and other.gender and one.gender != other.gender and (one.titles or other.titles):
        return True
    if one.titles and other.titles and _have_rival_titles(one, other):
        return True
    return min(len(one.words), len(other.words)) > 1 and not are_variants(one, other)


def _have_rival_titles(one: Name, other: Name) -> bool:
    titles = {*one.titles, *other.titles}
    return set(one.titles).isdisjoint(other.titles) and any(
        titles & a and titles & b for a, b in RIVAL_TITLES
    )


def _same_given_name(one: Name, other: Name) -> bool:
    ours, theirs = one.words[0], other.words[0]
    return _same_word(ours, theirs) or ours in other.formal_names or theirs in one.formal_names


def _same_word(one: str, other: str) -> bool:
    return one == other or one == other[0] or other == one[0]


def _numbers(name: Name) -> list[str]:
    return [word for word in name.words if word[0].isdigit()]


def _differ_by_a_word(one: Name, other: Name) -> bool:
    """As "Bank of England" and "Bank of Japan": a word in common, and each a word of its own."""
    ours, theirs = set(one.words) - MINOR_WORDS, set(other.words) - MINOR_WORDS
    return bool(ours & theirs and ours - theirs and theirs - ours)
