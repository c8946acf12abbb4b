"""The little of WordNet's database files that the tables need."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# The number of the lexicographer file noun.person.
PERSON_FILE = 18


class Synset(NamedTuple):
    words: list[str]
    word_ids: list[int]
    parents: list[str]
    lexicographer_file: int
    is_instance: bool
    is_slang: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = {fields[0]: _synset(fields) for fields in _rows(folder / "data.noun")}
        # Each noun's synsets, commonest first.
        self.senses = {fields[0]: fields[-int(fields[2]) :] for fields in _rows(folder / "index.noun")}
        self.sense_counts = {key: int(count) for key, _, count in _rows(folder / "cntlist.rev")}
        self.words = {
            fields[0] for part in ("adj", "adv", "verb") for fields in _rows(folder / f"index.{part}")
        } | {word for synset in self.synsets.values() for word in synset.words if word.islower()}
        self.everyday_words = self.words & {key.partition("%")[0] for key in self.sense_counts}

    def times_tagged(self, noun: str, synset: Synset) -> int:
        """How often the sense-tagged texts use a noun in this sense."""
        word_id = synset.word_ids[[word.lower() for word in synset.words].index(noun)]
        return self.sense_counts.get(f"{noun}%1:{synset.lexicographer_file:02}:{word_id:02}::", 0)

    def find(self, sense: str) -> str:
        """The synset of "bank.2", the second sense of "bank". Without a number, the first sense."""
        word, _, number = sense.partition(".")
        return self.senses[word][int(number or 1) - 1]


def _rows(path: Path) -> Iterator[list[str]]:
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition(" | ")[0].split()


def _synset(fields: list[str]) -> Synset:
    end_of_words = 4 + 2 * int(fields[3], 16)
    pointers = fields[end_of_words + 1 :]
    symbols, targets = pointers[::4], pointers[1::4]
    return Synset(
        words=fields[4:end_of_words:2],
        word_ids=[int(word_id, 16) for word_id in fields[5:end_of_words:2]],
        parents=[target for symbol, target in zip(symbols, targets, strict=True) if symbol == "@"],
        lexicographer_file=int(fields[1]),
        is_instance="@i" in symbols,
        is_slang=";u" in symbols,
    )
