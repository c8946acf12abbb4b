"""Word knowledge as plain dictionaries: the shipped tables, with a user's entries laid over them."""

import csv
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

ROOT_CLASS = "entity"
# Each table, with the values that it allows; none are listed where values are names or classes.
TABLES: dict[str, tuple[str, ...]] = {
    "gender": ("masculine", "feminine", "neuter"),
    "number": ("singular", "plural"),
    "first_names": ("masculine", "feminine", "either"),
    "gendered_nouns": ("masculine", "feminine"),
    "animacy": ("animate", "inanimate"),
    "titles": ("masculine", "feminine", "either"),
    "demonyms": (),
    "nicknames": (),
    "classes": (),
    "hierarchy": (),
}
# Ji and Lin's (2009) lists of one word a line, with the table and the value that each stands for.
JI_LIN_LISTS = {
    "ji_lin_animate": ("animacy", "animate"),
    "ji_lin_inanimate": ("animacy", "inanimate"),
    "ji_lin_male": ("gender", "masculine"),
    "ji_lin_female": ("gender", "feminine"),
    "ji_lin_neutral": ("gender", "neuter"),
}
LABEL_CLASSES = {
    "PERSON": "human",
    "NORP": "group",
    "ORG": "organization",
    "GPE": "location",
    "LOC": "location",
    "FAC": "facility",
    "PRODUCT": "artifact",
    "EVENT": "event",
    "WORK_OF_ART": "work_of_art",
    "LAW": "law",
    "LANGUAGE": "language",
    "DATE": "time",
    "TIME": "time",
    "MONEY": "money",
    "PERCENT": "quantity",
    "QUANTITY": "quantity",
    "ORDINAL": "quantity",
    "CARDINAL": "quantity",
}
# Far more distinct values of `classes` than are shipped, so only a huge user table ever evicts.
MEMO_SIZE = 8192


class _Table:
    """A table of `Lexicons`, which becomes an ordinary attribute of the instance when first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, lexicons: "Lexicons", owner: type) -> dict[str, str]:
        if lexicons is None:
            return self
        table = _shipped(self.name)
        if entries := lexicons._entries.get(self.name):
            table = table | entries
            for key, value in entries.items():
                if not value and (self.name, key) != ("hierarchy", ROOT_CLASS):
                    del table[key]
        return vars(lexicons).setdefault(self.name, table)


class Lexicons:
    """Tables from lower-case words to strings, each loaded on first use. Treat them as read-only.

    `entries` adds to them and overrides them, by table name. A value of "" removes an entry.
    """

    gender = _Table()
    number = _Table()
    first_names = _Table()
    gendered_nouns = _Table()
    animacy = _Table()
    titles = _Table()
    demonyms = _Table()
    nicknames = _Table()
    classes = _Table()
    hierarchy = _Table()

    def __init__(self, entries: Mapping[str, Mapping[str, str]] = {}) -> None:
        self._entries = {name: _checked_table(name, table) for name, table in entries.items()}
        self._with_ancestors: Callable[[str], frozenset[str]] = lru_cache(MEMO_SIZE)(self._close)
        if self._entries.keys() & {"classes", "hierarchy"}:
            self._check_classes()

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), (self._entries,)

    @property
    def entries(self) -> dict[str, dict[str, str]]:
        """The user's entries as plain JSON data, from which `Lexicons` builds an equal instance."""
        return {name: dict(table) for name, table in self._entries.items()}

    def classes_of(self, noun: str) -> frozenset[str]:
        """The classes of a singular noun with all their ancestors; empty for an unknown noun."""
        return self._with_ancestors(self.classes.get(noun.lower(), ""))

    def ancestors(self, class_name: str) -> frozenset[str]:
        """A class and every class above it."""
        return self._with_ancestors(class_name)

    def singular(self, word: str) -> str:
        """The lower-case lemma of a noun, for pipelines that have no lemmatizer."""
        from spacy_sieve.plurals import singular

        return singular(word.lower())

    def _close(self, class_names: str) -> frozenset[str]:
        return frozenset(above for name in class_names.split("|") for above in self._lineage(name))

    def _lineage(self, name: str) -> list[str]:
        lineage: list[str] = []
        while name:
            if name in lineage:
                cycle = " -> ".join([*lineage, name])
                raise ValueError(f"The hierarchy has a cycle, {cycle}; expected a path to {ROOT_CLASS!r}")
            if name not in self.hierarchy:
                raise ValueError(
                    f"Unknown class {name!r}. Add it to the 'hierarchy' table with its parent; "
                    f"otherwise expected one of: {', '.join(sorted(self.hierarchy))}"
                )
            lineage.append(name)
            name = self.hierarchy[name]
        return lineage

    def _check_classes(self) -> None:
        removes_a_class = "" in self._entries.get("hierarchy", {}).values()
        nouns = self.classes if removes_a_class else self._entries.get("classes", {})
        for class_names in dict.fromkeys([*self.hierarchy, *nouns.values()]):
            self._close(class_names)


def read_entries(files: Mapping[str, str | Path]) -> dict[str, dict[str, str]]:
    """Entries for `Lexicons` from a user's files.

    A key is the name of a table (a file of two tab-separated columns), "bergsma_lin" (the original
    counts) or the name of one of Ji and Lin's lists. Where they overlap, a table's own file wins over
    Ji and Lin, and they over Bergsma and Lin.
    """
    _check_choice("lexicon file", files, [*TABLES, "bergsma_lin", *JI_LIN_LISTS])
    entries: dict[str, dict[str, str]] = {}
    if "bergsma_lin" in files:
        from spacy_sieve.bergsma_lin import gender_and_number, read_counts

        entries["gender"], entries["number"] = gender_and_number(read_counts(files["bergsma_lin"]))
    for (name, word), values in _ji_lin_votes(files).items():
        if len(values) == 1:
            entries.setdefault(name, {})[word] = values.pop()
    for name in TABLES:
        if name in files:
            entries.setdefault(name, {}).update(_read_table(name, files[name]))
    return entries


@cache
def _shipped(name: str) -> dict[str, str]:
    """A shipped file is a series of paragraphs: "= value", then the keys that have it, one a line."""
    from importlib.resources import files

    text = files("spacy_sieve.lexicon_data").joinpath(f"{name}.txt").read_text("utf-8")
    table: dict[str, str] = {}
    for paragraph in text.rstrip("\n").split("\n\n"):
        heading, *keys = paragraph.split("\n")
        value = heading[2:]
        for key in keys:
            table[key] = value
    return table


def _check_choice(kind: str, given: Any, expected: Any) -> None:
    for choice in given:
        if choice not in expected:
            raise ValueError(f"Unknown {kind} {choice!r}; expected one of: {', '.join(expected)}")


def _checked_table(name: str, table: Mapping[str, str]) -> dict[str, str]:
    _check_choice("lexicon table", [name], TABLES)
    if not isinstance(table, Mapping):
        raise ValueError(f"Lexicon table {name!r}: expected a mapping from words to values, got {table!r}")
    return dict(_checked_entry(name, key, value) for key, value in table.items())


def _checked_entry(name: str, key: str, value: str) -> tuple[str, str]:
    if not (isinstance(key, str) and isinstance(value, str) and key.strip()):
        raise ValueError(f"Lexicon table {name!r}: expected a word and a string, got {key!r}: {value!r}")
    key = _normalized(key)
    value = "|".join(filter(None, map(_normalized, value.split("|"))))
    if value and TABLES[name] and value not in TABLES[name]:
        raise ValueError(
            f"Lexicon table {name!r}: {key!r} has the value {value!r}; "
            f"expected one of: {', '.join(TABLES[name])}, or an empty value to remove it"
        )
    if name == "hierarchy" and not value and key not in _shipped(name):
        raise ValueError(f"Lexicon table {name!r}: expected a parent for {key!r}, such as {ROOT_CLASS!r}")
    return key.removesuffix(".") if name == "titles" else key, value


def _normalized(text: str) -> str:
    return " ".join(normalize("NFC", text).lower().split())


def _rows(path: str | Path) -> Iterator[tuple[str, list[str]]]:
    """The place and the cells of each line of a file, apart from comments and blank lines."""
    try:
        text = Path(path).read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}, line {number}: expected UTF-8 text") from None
    for number, line in enumerate(text.split("\n"), 1):
        # One line at a time, so that a stray quotation mark cannot swallow the lines after it.
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter="\t"))]
        if any(cells) and not cells[0].startswith("#"):
            yield f"{path}, line {number}", cells


def _read_table(name: str, path: str | Path) -> Iterator[tuple[str, str]]:
    for place, cells in _rows(path):
        if len(cells) < 2 or any(cells[2:]):
            raise ValueError(f"{place}: expected a word, a tab and a value, got {cells}")
        try:
            yield _checked_entry(name, cells[0], cells[1])
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None


def _ji_lin_votes(files: Mapping[str, str | Path]) -> dict[tuple[str, str], set[str]]:
    """The values that the lists give each word of each table. Some words are on opposite lists."""
    votes: dict[tuple[str, str], set[str]] = {}
    for kind, (name, value) in JI_LIN_LISTS.items():
        for place, cells in _rows(files[kind]) if kind in files else ():
            if any(cells[1:]):
                raise ValueError(f"{place}: expected one word, got {cells}")
            votes.setdefault((name, _normalized(cells[0])), set()).add(value)
    return votes
