"""The texts that `resolve` reads: files, folders, JSON Lines and standard input."""

import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from spacy_sieve.books import Turn
from spacy_sieve.formats.lines import UNDECODED_BYTE

STDIN = Path("-")
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
PATTERNS = ("*.txt", "*.md", "*.jsonl", "*.ndjson")


class Source(NamedTuple):
    path: Path
    name: Path  # within the folder that it was found in
    is_jsonl: bool

    def __str__(self) -> str:
        return "stdin" if self.path == STDIN else self.path.as_posix()


class Text(NamedTuple):
    source: Source
    place: str  # for error messages
    id: Any
    text: str
    size: int  # its share of the source, in characters
    speakers: Sequence[Turn] = ()
    meta: dict[str, Any] | None = None


class Failure(NamedTuple):
    place: str
    cause: str


def file_status(path: Path, stream: TextIO) -> os.stat_result | None:
    """The status of a file, or of the stream that "-" stands for, if there is one."""
    try:
        return os.fstat(stream.fileno()) if path == STDIN else path.stat()
    except OSError:
        return None


def find_sources(
    paths: Sequence[Path], patterns: Sequence[str], input_format: str | None
) -> tuple[list[Source], list[Failure]]:
    """Each file, and the visible files under each folder that match a pattern, in order of path."""
    sources, failures = [], []

    def add(path: Path, name: Path) -> None:
        is_jsonl = input_format == "jsonl" if input_format else path.suffix.lower() in JSON_SUFFIXES
        sources.append(Source(path, name, is_jsonl))

    for path in paths:
        if path == STDIN or not os.path.isdir(path):
            add(path, Path("stdin" if path == STDIN else path.name))
            continue
        errors: list[OSError] = []
        files = sorted(_files_under(path, patterns, errors))
        for file in files:
            add(file, file.relative_to(path))
        failures += [Failure(error.filename, str(error.strerror)) for error in errors]
        if not files and not errors:
            failures.append(Failure(str(path), f"no file here matches {', '.join(patterns)}. Give a --glob."))
    return sources, failures


def _files_under(root: Path, patterns: Sequence[str], errors: list[OSError]) -> Iterator[Path]:
    for folder, folders, names in os.walk(root, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if not name.startswith(".") and any(fnmatch(name.lower(), glob.lower()) for glob in patterns):
                yield Path(folder, name)


@dataclass(frozen=True)
class Reader:
    encoding: str
    text_field: str
    id_field: str
    speakers_field: str | None

    def __post_init__(self) -> None:
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding)
        except LookupError:
            raise ValueError(f"There is no encoding '{self.encoding}'. Try utf-16 or cp1252.") from None

    def read(self, source: Source) -> Iterator[Text | Failure]:
        try:
            with self._open(source) as file:
                if source.is_jsonl:
                    yield from self._rows(source, file)
                else:
                    text = _decoded(file.read())
                    yield Text(source, str(source), str(source), text, len(text))
        except OSError as error:
            yield Failure(str(source), str(error.strerror))
        except UnicodeError as error:
            yield self._undecodable(str(source), error)

    @contextmanager
    def _open(self, source: Source) -> Iterator[TextIO]:
        """The source with its line ends kept, and bad bytes marked so that they spoil only their line."""
        if source.path == STDIN:
            file = io.TextIOWrapper(sys.stdin.buffer, self.encoding, "surrogateescape", newline="")
            try:
                yield file
            finally:
                file.detach()
        else:
            with source.path.open(encoding=self.encoding, errors="surrogateescape", newline="") as file:
                yield file

    def _rows(self, source: Source, file: TextIO) -> Iterator[Text | Failure]:
        lines = ((number, line) for number, line in enumerate(file, 1) if line.lstrip("\ufeff").strip())
        for count, (number, line) in enumerate(lines, 1):
            place = f"{source}, line {number}"
            try:
                row = json.loads(_decoded(line))
                text, speakers = self._take_text(row), self._take_speakers(row)
            except _NullCharacter:
                raise  # no other line will be better
            except UnicodeError as error:
                yield self._undecodable(place, error)
            except json.JSONDecodeError as error:
                yield Failure(place, f"this is not a whole JSON object ({error.msg}: column {error.colno}).")
            except (ValueError, RecursionError) as error:
                yield Failure(place, str(error))
            else:
                name = row.pop(self.id_field, f"{source}:{count}")
                yield Text(source, place, name, text, len(line), speakers, row)

    def _take_text(self, row: Any) -> str:
        if not isinstance(row, dict):
            raise ValueError("JSON Lines has one object on each line, and this is no object.")
        if not isinstance(text := row.pop(self.text_field, None), str):
            raise ValueError(f'there is no string "{self.text_field}". Name the field with --text-field.')
        return text

    def _take_speakers(self, row: dict[str, Any]) -> list[Turn]:
        turns = row.get(self.speakers_field) or [] if self.speakers_field else []
        shapes = (list(map(type, turn)) if isinstance(turn, list) else None for turn in turns)
        if not isinstance(turns, list) or any(shape != [int, int, str] for shape in shapes):
            raise ValueError(f'"{self.speakers_field}" must be a list of [start, end, name].')
        return list(map(tuple, turns))

    def _undecodable(self, place: str, error: UnicodeError) -> Failure:
        sign = ": it has null characters" if isinstance(error, _NullCharacter) else ""
        advice = "Name its encoding, as in --encoding cp1252 or --encoding utf-16."
        return Failure(place, f"this is not {self.encoding} text{sign}. {advice}")


class _NullCharacter(UnicodeError):
    """The sign of a wrong encoding or a binary file."""


def _decoded(text: str) -> str:
    """The text without its byte-order mark."""
    if "\0" in text:
        raise _NullCharacter
    if UNDECODED_BYTE.search(text):
        raise UnicodeError
    return text.removeprefix("\ufeff")
