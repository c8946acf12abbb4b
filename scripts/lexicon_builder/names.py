"""The `first_names` and `nicknames` tables."""

import csv
from collections import defaultdict
from collections.abc import Mapping, Set
from pathlib import Path
from typing import NamedTuple

from spacy_sieve.bergsma_lin import MIN_COUNT, Counts

from .people import GENDERED_NOUNS, TITLES, UNISEX_NAMES

# The thresholds were set by reading the names on either side of each.
# A name borne by this percentage of one sex is kept even if it is also a word ("Will", "Rose").
COMMON_PERCENT = 0.015
# A rarer word is a name if this share of the phrases that it begins are called he or she.
PERSONAL_SHARE = 0.7
# The he and she that it takes for a dictionary word that the Census lacks.
RARE_WORD_COUNT, RARE_WORD_SHARE = 50, 0.9
# The share of a name's bearers that gives it a gender in the Census.
CENSUS_SHARE = 0.92
# Bergsma and Lin's counts lean towards "he", so that takes more evidence than "she".
MASCULINE_SHARE, FEMININE_SHARE = 0.85, 0.7

# Slips in the list of nicknames that involve a very common name.
WRONG_NICKNAMES = {
    "bill": ("robert",),
    "billy": ("robert",),
    "bobby": ("roger",),
    "fred": ("bill", "billy", "willie"),
    "peter": ("patrick",),
}

# WordNet lists none of these.
FUNCTION_WORDS = frozenset(
    """
    who whom whose which what whoever the this that these those his her hers him she they them their our
    your and but nor for from with without although though because since unless until while whereas whether
    when where how why would could should shall had has was were been does did
    """.split()
)


class Bearers(NamedTuple):
    """Percentages of all men and of all women."""

    men: float = 0
    women: float = 0


def read_census(male: Path, female: Path) -> dict[str, Bearers]:
    men, women = (
        {name.lower(): float(share) for name, share, *_ in map(str.split, path.read_text().splitlines())}
        for path in (male, female)
    )
    return {name: Bearers(men.get(name, 0), women.get(name, 0)) for name in men | women}


def first_names(
    census: Mapping[str, Bearers], counts: Mapping[str, Counts], everyday: Set[str], dictionary: Set[str]
) -> dict[str, str]:
    """`everyday` holds the words that are seldom names, and `dictionary` rare words too ("raj")."""
    names = {}
    for name in {phrase.removesuffix(" !") for phrase in counts if phrase.endswith(" !")} | census.keys():
        alone, first, last = (counts.get(phrase, Counts()) for phrase in (name, f"{name} !", f"! {name}"))
        is_word = name in FUNCTION_WORDS or not everyday.isdisjoint(_stems(name))
        if name in census:
            if _is_census_name(name, census[name], first, is_word):
                names[name] = _census_gender(census[name], first)
        elif not is_word and _is_other_name(name, first, last, name in dictionary):
            names[name] = _gender(first, alone)
    return names | dict.fromkeys(UNISEX_NAMES, "either")


def nicknames(path: Path, census: Mapping[str, Bearers], genders: Mapping[str, str]) -> dict[str, str]:
    """Each nickname's formal names, commonest first. The source also lists pairs backwards."""
    formal = defaultdict(set)
    for row in csv.DictReader(path.read_text("utf-8").splitlines()):
        nickname, name = row["name2"].strip().lower(), row["name1"].strip().lower()
        is_familiar = len(nickname) <= len(name) or nickname.endswith(("y", "ie"))
        is_opposite = {genders.get(nickname), genders.get(name)} == {"masculine", "feminine"}
        if is_familiar and not is_opposite and name not in WRONG_NICKNAMES.get(nickname, ()):
            formal[nickname].add(name)
    return {
        nickname: "|".join(sorted(names, key=lambda name: (-sum(census.get(name, ())), name)))
        for nickname, names in formal.items()
    }


def _stems(word: str) -> list[str]:
    """A word, and what it would be an inflection of."""
    endings = ("ed", "d") if word.endswith("ed") else ("s", "ing")
    return [word, *(word.removesuffix(ending) for ending in endings if len(word) > len(ending) + 3)]


def _is_census_name(name: str, bearers: Bearers, first: Counts, is_word: bool) -> bool:
    if max(bearers) >= COMMON_PERCENT:
        return True
    if name in TITLES or name in GENDERED_NOUNS:
        return False
    if is_word or len(name) <= 2:
        return _begins_people(first)
    return True


def _is_other_name(name: str, first: Counts, last: Counts, is_rare_word: bool) -> bool:
    is_title = name in TITLES or name.endswith(("woman", "person"))
    is_surname = sum(last) > sum(first)
    if is_title or is_surname or len(name) <= 2 or not name.isalpha():
        return False
    if is_rare_word and first.masculine + first.feminine < max(RARE_WORD_COUNT, RARE_WORD_SHARE * sum(first)):
        return False
    return _begins_people(first)


def _begins_people(first: Counts) -> bool:
    personal = first.masculine + first.feminine
    return personal >= MIN_COUNT and personal >= PERSONAL_SHARE * sum(first)


def _gender(first: Counts, alone: Counts) -> str:
    masculine, feminine = first.masculine + alone.masculine, first.feminine + alone.feminine
    if masculine >= MASCULINE_SHARE * (masculine + feminine):
        return "masculine"
    return "feminine" if feminine >= FEMININE_SHARE * (masculine + feminine) else "either"


def _census_gender(bearers: Bearers, first: Counts) -> str:
    """The Census is American: a name has its gender there unless world news says otherwise."""
    is_rare = max(bearers) < COMMON_PERCENT and first.masculine + first.feminine >= MIN_COUNT
    men, women = (first.masculine, first.feminine) if is_rare or _begins_people(first) else (0, 0)
    if bearers.men >= CENSUS_SHARE * sum(bearers) and men >= 2 * women:
        return "masculine"
    return "feminine" if bearers.women >= CENSUS_SHARE * sum(bearers) and women >= men else "either"
