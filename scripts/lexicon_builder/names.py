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
# The share of a name's bearers that gives it a gender in the Census.
CENSUS_SHARE = 0.92
# Bergsma and Lin's counts lean towards "he", so that takes more evidence than "she".
MASCULINE_SHARE, FEMININE_SHARE = 0.85, 0.7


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
    census: Mapping[str, Bearers], counts: Mapping[str, Counts], words: Set[str]
) -> dict[str, str]:
    """`words` are those that have a use other than as a name."""
    candidates = {phrase.removesuffix(" !") for phrase in counts if phrase.endswith(" !")} | census.keys()
    names = {}
    for name in candidates:
        first, last = counts.get(f"{name} !", Counts()), counts.get(f"! {name}", Counts())
        is_word = name in words or name.removesuffix("s") in words
        if name in census:
            is_name = _is_census_name(name, census[name], first, is_word)
        else:
            is_name = not is_word and _is_other_name(name, first, last)
        if is_name:
            names[name] = _gender(census.get(name, Bearers()), first)
    return names | dict.fromkeys(UNISEX_NAMES, "either")


def nicknames(path: Path, census: Mapping[str, Bearers]) -> dict[str, str]:
    """Each nickname's formal names, commonest first."""
    formal = defaultdict(set)
    for row in csv.DictReader(path.read_text("utf-8").splitlines()):
        formal[row["name2"].strip().lower()].add(row["name1"].strip().lower())
    return {
        nickname: "|".join(sorted(names, key=lambda name: (-sum(census.get(name, ())), name)))
        for nickname, names in formal.items()
    }


def _is_census_name(name: str, bearers: Bearers, first: Counts, is_word: bool) -> bool:
    if max(bearers) >= COMMON_PERCENT:
        return True
    if name in TITLES or name in GENDERED_NOUNS:
        return False
    if is_word or len(name) <= 2:
        return _begins_people(first)
    return True


def _is_other_name(name: str, first: Counts, last: Counts) -> bool:
    is_word_for_person = name in TITLES or name in GENDERED_NOUNS
    is_surname = sum(last) > sum(first)
    return (
        name.isalpha() and len(name) > 2 and _begins_people(first) and not (is_word_for_person or is_surname)
    )


def _begins_people(first: Counts) -> bool:
    personal = first.masculine + first.feminine
    return personal >= MIN_COUNT and personal >= PERSONAL_SHARE * sum(first)


def _gender(bearers: Bearers, first: Counts) -> str:
    personal = first.masculine + first.feminine
    if not any(bearers):
        if first.masculine >= MASCULINE_SHARE * personal:
            return "masculine"
        return "feminine" if first.feminine >= FEMININE_SHARE * personal else "either"
    # The Census is American: a name keeps its gender there unless the news mostly says otherwise.
    known = personal >= MIN_COUNT
    if bearers.men >= CENSUS_SHARE * sum(bearers) and not (known and first.feminine > personal / 3):
        return "masculine"
    if bearers.women >= CENSUS_SHARE * sum(bearers) and not (known and first.masculine > personal / 2):
        return "feminine"
    return "either"
