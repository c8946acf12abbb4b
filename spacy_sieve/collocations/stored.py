"""The stored form of a table: versioned JSON, in one order, so that equal tables give equal files."""

import json
import os
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from spacy_sieve.collocations.triples import Noun
from spacy_sieve.syntax.relatives import Role

FORMAT = "spacy-sieve collocations"
VERSION = 1
ROLES: tuple[Role, ...] = ("subject", "object")

Pairs = dict[Role, dict[str, Counter[Noun]]]  # by role, then by verb


class Contents(NamedTuple):
    classes: dict[str, dict[str, str]]
    clauses: int
    pairs: Pairs


def encode(contents: Contents) -> dict[str, Any]:
    classes, clauses, pairs = contents
    rows = {
        role: {verb: sorted([*noun, n] for noun, n in nouns.items()) for verb, nouns in verbs.items()}
        for role, verbs in pairs.items()
    }
    return {"format": FORMAT, "version": VERSION, "classes": classes, "clauses": clauses, "pairs": rows}


def decode(data: Any) -> Contents:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError("This is not a collocation table. Make one with: spacy-sieve collocations build")
    try:
        if data["version"] <= VERSION:
            pairs = {role: {v: _counts(rows) for v, rows in data["pairs"][role].items()} for role in ROLES}
            return Contents(dict(data["classes"]), _count(data["clauses"], least=0), pairs)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"This collocation table is damaged ({error!r}). Build it again.") from error
    raise ValueError(
        f"This collocation table has format version {data['version']}, and this release of spacy-sieve "
        f"reads up to version {VERSION}. Upgrade spacy-sieve."
    )


def read(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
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


def _counts(rows: list[Any]) -> Counter[Noun]:
    counts: Counter[Noun] = Counter()
    for lemma, label, count in rows:
        if not (isinstance(lemma, str) and isinstance(label, str)):
            raise TypeError(f"expected a lemma and a label, got {lemma} and {label}")
        counts[Noun(lemma, label)] += _count(count, least=1)
    return counts


def _count(value: Any, *, least: int) -> int:
    if type(value) is not int or value < least:
        raise ValueError(f"expected a count, got {value}")
    return value
