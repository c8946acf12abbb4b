"""What `resolve` writes for a document, and where."""

import json
import os
import stat
import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from spacy.tokens import Doc

from spacy_sieve.cli.inputs import STDIN, Source, Text, file_status
from spacy_sieve.rendering.page import PAGE_END, page_start
from spacy_sieve.rendering.picture import draw
from spacy_sieve.rewriting.resolved import resolve_text
from spacy_sieve.views.plain import to_json


class Format(str, Enum):
    CLUSTERS = "clusters"
    TEXT = "text"
    JSONL = "jsonl"
    HTML = "html"


SUFFIXES = {Format.CLUSTERS: ".clusters", Format.TEXT: ".txt", Format.JSONL: ".jsonl", Format.HTML: ".html"}
FORMAT_OF_SUFFIX = {".jsonl": Format.JSONL, ".ndjson": Format.JSONL, ".json": Format.JSONL}
FORMAT_OF_SUFFIX |= {".html": Format.HTML, ".htm": Format.HTML, ".txt": Format.TEXT, ".md": Format.TEXT}


def format_document(text: Text, doc: Doc, format: Format, rewriting: Mapping[str, Any]) -> str:
    if format == Format.HTML:
        return draw(doc, str(text.id))
    if format == Format.TEXT:
        return resolve_text(doc, **rewriting)
    if format == Format.JSONL:
        row = {"id": text.id, **to_json(doc), "resolved": resolve_text(doc, **rewriting)}
        return json.dumps(row | ({"meta": text.meta} if text.meta else {}), ensure_ascii=False) + "\n"
    names = ([span.text for span in (cluster.main, *cluster)] for cluster in doc._.coref_clusters)
    return "".join(" ".join(f"{main}: {' | '.join(rest)}".split()) + "\n" for main, *rest in names)


def plan_targets(
    sources: Sequence[Source], format: Format, output: Path | None, folder: Path | None
) -> dict[Source, Path | None]:
    """The file for each source's documents, or None for standard output."""
    if output and folder:
        raise ValueError("Give --output or --output-dir, not both.")
    if output and output.is_dir():
        raise ValueError(f"{output} is a folder. Use --output-dir to write a file for each input.")
    if output and not output.parent.is_dir():
        raise ValueError(f"There is no folder {output.parent}.")
    if not folder:
        return dict.fromkeys(sources, output)
    owners: dict[str, Source] = {}
    targets: dict[Source, Path | None] = {}
    for source in sources:
        keeps_name = format == Format.TEXT and not source.is_jsonl
        target = folder / (source.name if keeps_name else source.name.with_suffix(SUFFIXES[format]))
        if (key := str(target).casefold()) in owners:  # many file systems ignore case
            raise ValueError(f"{owners[key]} and {source} would both be written to {target}.")
        owners[key], targets[source] = source, target
    return targets


def check_targets(targets: Iterable[Path | None], inputs: Iterable[Path], *, force: bool) -> None:
    """Refuse to write to an input under any of its names, or over another file unless forced."""
    readers = {identity: path for path in inputs if (identity := _identity(path, sys.stdin))}
    for target in dict.fromkeys(targets):
        if reader := readers.get(_identity(target or STDIN, sys.stdout)):
            raise ValueError(f"{target or 'Standard output'} is the input {reader}. Write somewhere else.")
        if target and target.is_file() and not force:
            raise ValueError(f"{target} exists. Add --force to replace it.")


def _identity(path: Path, stream: TextIO) -> Hashable:
    """What all names of a plain file have in common, even before it exists. None for a pipe or a device."""
    if status := file_status(path, stream):
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None if path == STDIN else os.path.realpath(path)


class Writer:
    """Writes documents as they come. A file is opened only when there is something to put in it."""

    def __init__(self, format: Format, targets: Mapping[Source, Path | None], *, shared: bool) -> None:
        self.format, self.targets = format, targets
        self.shared = shared  # whether several sources have one target
        self._file: BinaryIO | None = None
        self._target: Path | None = None
        self._unwritten = dict.fromkeys(targets.values())

    def write(self, text: Text, content: str) -> None:
        is_plain = self.format in (Format.TEXT, Format.CLUSTERS)
        has_heading = is_plain and (self.shared or text.source.is_jsonl)
        if has_heading:
            content = f"==> {' '.join(str(text.id).splitlines())} <==\n{content}"
        file = self._open(self.targets[text.source])
        if content and not content.endswith("\n") and (has_heading or file.isatty()):
            content += "\n"
        # A lone surrogate, as in a file's name or a JSON string, becomes its JSON escape.
        file.write(content.encode(errors="backslashreplace"))
        file.flush()

    def finish(self) -> None:
        """Write the outputs of inputs that held no documents."""
        for target in list(self._unwritten):
            self._open(target)

    def _open(self, target: Path | None) -> BinaryIO:
        if self._file is None or target != self._target:
            self.close()
            del self._unwritten[target]
            if target:
                target.parent.mkdir(parents=True, exist_ok=True)
            self._file, self._target = target.open("wb") if target else sys.stdout.buffer, target
            if self.format == Format.HTML:
                self._file.write(page_start().encode())
        return self._file

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            if self.format == Format.HTML:
                file.write(PAGE_END.encode())
            file.flush()
            if self._target:
                file.close()
