"""The stored form of a table: versioned JSON, in one order, so that equal tables give equal files."""

import json
import os
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from spacy_sieve.collocations.triples import Noun
from spacy_sieve.syntax.relatives import ROLES
from spacy_sieve.versions import NewerFormatError

FORMAT = "spacy-sieve collocations"
VERSION = 1

Pairs = dict[str, dict[str, Counter[Noun]]]  # by role, then by verb


class Contents(NamedTuple):
    classes: dict[str, dict[str, str]]
    verbs: Counter[str]  # how many clauses each verb heads
    pairs: Pairs


def encode(contents: Contents) -> dict[str, Any]:
    rows = {
        role: {verb: sorted([*noun, n] for noun, n in nouns.items()) for verb, nouns in verbs.items()}
        for role, verbs in contents.pairs.items()
        if verbs
    }
    header = {"format": FORMAT, "version": VERSION}
    return header | {"classes": contents.classes, "verbs": dict(contents.verbs), "pairs": rows}


def decode(data: Any) -> Contents:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError("This is not a collocation table. Make one with: spacy-sieve collocations build")
    try:
        if _count(data["version"]) <= VERSION:
            return _contents(data)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"This collocation table is damaged ({error!r}). Build it again.") from error
    raise NewerFormatError("This collocation table", data["version"], VERSION)


def read(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (RecursionError, ValueError) as error:
        raise ValueError(f"This is not a collocation table, or it is damaged ({error}).") from error


def write(data: dict[str, Any], path: Path) -> None:
    check_target(path)
    path = path.resolve()
    with TemporaryDirectory(dir=path.parent, prefix=".spacy-sieve-") as folder:
        with (draft := Path(folder, path.name)).open("w", encoding="ascii", newline="\n") as file:
            print(json.dumps(data, sort_keys=True, separators=(",", ":")), file=file, flush=True)
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


def check_target(path: Path) -> None:
    if not path.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {path.parent}")
    if path.exists() and not path.is_file():
        raise ValueError(f"{path}: this exists and is not a plain file")


def _contents(data: dict[str, Any]) -> Contents:
    verbs = Counter({verb: _count(count) for verb, count in data["verbs"].items()})
    pairs: Pairs = {role: {} for role in ROLES}
    for role, rows in data["pairs"].items():
        if uncounted := rows.keys() - verbs.keys():
            raise ValueError(f"no count for the verb {min(uncounted)}")
        pairs[role].update((verb, _counts(nouns)) for verb, nouns in rows.items())
    return Contents({name: dict(table) for name, table in data["classes"].items()}, verbs, pairs)


def _counts(rows: list[Any]) -> Counter[Noun]:
    counts: Counter[Noun] = Counter()
    for lemma, label, count in rows:
        if not (isinstance(lemma, str) and isinstance(label, str)):
            raise TypeError(f"expected a lemma and a label, got {lemma} and {label}")
        counts[Noun(lemma, label)] += _count(count)
    return counts


def _count(value: Any) -> int:
    if type(value) is not int or value < 1:
        raise ValueError(f"expected a count, got {value}")
    return value
