"""Bergsma and Lin's (2006) pronoun counts, reduced to one gender and one number per word."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

# Below ten sightings, the noise of the automatic resolution behind the counts outweighs them.
MIN_COUNT = 10
# A clear majority: twice as many as all other values together.
MAJORITY = 2 / 3


class Counts(NamedTuple):
    """How often a phrase was the antecedent of he, she, it and they."""

    masculine: int = 0
    feminine: int = 0
    neuter: int = 0
    plural: int = 0


def read_counts(path: str | Path) -> dict[str, Counts]:
    """The counts of single words ("john"), first words ("john !") and last words ("! smith")."""
    counts = {}
    # The original has a few lines that are not UTF-8, and carriage returns inside phrases.
    with open(path, encoding="utf-8-sig", errors="replace", newline="\n") as lines:
        for number, line in enumerate(lines, 1):
            phrase, _, numbers = line.rstrip().rpartition("\t")
            phrase, fields = phrase.strip(), numbers.split()
            if phrase and len(fields) == len(Counts._fields) and "".join(fields).isdecimal():
                if " " not in phrase.removesuffix(" !").removeprefix("! "):
                    counts[phrase.lower()] = Counts(*map(int, fields))
            elif line.strip() and not line.startswith("#"):
                raise ValueError(
                    f"{path}, line {number}: expected a phrase, a tab and four counts "
                    f"(masculine, feminine, neuter, plural), got {line.strip()[:80]!r}"
                )
    return counts


def gender_and_number(counts: Mapping[str, Counts]) -> tuple[dict[str, str], dict[str, str]]:
    """The `gender` and `number` tables. A word is left out of a table where its counts are unclear."""
    genders, numbers = {}, {}
    for word in _words(counts):
        alone, first = counts.get(word, Counts()), counts.get(f"{word} !", Counts())
        masculine, feminine, neuter, plural = _evidence(alone, first)
        singular = masculine + feminine + neuter
        gender = _clear_majority(masculine=masculine, feminine=feminine, neuter=neuter)
        # The few he, she and it of a plural are noise.
        if gender and singular > plural:
            genders[word] = gender
        if number := _clear_majority(singular=singular, plural=plural):
            numbers[word] = number
    return genders, numbers


def _words(phrases: Iterable[str]) -> list[str]:
    words = {phrase.removesuffix(" !") for phrase in phrases}
    return sorted(word for word in words if word[:1].isalpha() and not {"#", "\ufffd"} & set(word))


def _evidence(alone: Counts, first: Counts) -> Counts:
    """A first word speaks for its phrase ("police !" is a chief), so it counts only for rare words."""
    return alone if sum(alone) >= MIN_COUNT else Counts(*map(sum, zip(alone, first, strict=True)))


def _clear_majority(**votes: int) -> str:
    total = sum(votes.values())
    winner = max(votes, key=votes.__getitem__)
    return winner if total >= MIN_COUNT and votes[winner] >= MAJORITY * total else ""
