"""JSON Lines: a document a line, with the fields of `AnnotatedDocument`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.lines import broken, numbered_lines
from spacy_sieve.span_groups import Offsets

FIELDS = ("text", "tokens", "sentences", "speakers", "clusters")


def read(path: Path) -> Iterator[AnnotatedDocument]:
    rows = ((number, line) for number, line in numbered_lines(path) if line)
    for count, (number, line) in enumerate(rows, 1):
        try:
            document = from_row(json.loads(line), f"{path.stem}-{count}")
        except json.JSONDecodeError as error:
            raise broken(path, number, f"this is not JSON ({error.msg}: column {error.colno})") from error
        except (ValueError, RecursionError) as error:
            raise broken(path, number, error) from error
        yield document


def from_row(row: Any, default_id: str) -> AnnotatedDocument:
    if not (isinstance(row, dict) and isinstance(row.get("text"), str) and "clusters" in row):
        raise ValueError('expected an object with a string "text" and a list "clusters"')
    speakers = as_list(row.get("speakers"), "speakers")
    if not all(speaker is None or isinstance(speaker, str) for speaker in speakers):
        raise ValueError('each of "speakers" must be a string or null')
    name = default_id if row.get("id") is None else str(row["id"])
    meta = {key: value for key, value in row.items() if key not in ("id", *FIELDS)}
    json.dumps([name, row["text"], speakers, meta], ensure_ascii=False).encode()  # refuses lone surrogates
    return AnnotatedDocument(
        id=name,
        text=row["text"],
        clusters=[as_spans(cluster, "a cluster") for cluster in as_list(row["clusters"], "clusters")],
        tokens=as_spans(row.get("tokens"), "tokens"),
        sentences=as_spans(row.get("sentences"), "sentences"),
        speakers=speakers,
        meta=meta,
    )


def as_list(value: Any, name: str) -> list[Any]:
    if not isinstance(value, list | None):
        raise ValueError(f"{name} must be a list, not {json.dumps(value):.40}")
    return value or []


def as_spans(value: Any, name: str) -> list[Offsets]:
    for span in (spans := as_list(value, name)):
        if not (isinstance(span, list) and len(span) == 2 and type(span[0]) is type(span[1]) is int):
            raise ValueError(f"{name} must hold [start, end] character offsets, not {json.dumps(span):.40}")
    return [(start, end) for start, end in spans]


def write(documents: Iterable[AnnotatedDocument]) -> Iterator[bytes]:
    for document in documents:
        row = {"id": document.id} | document.meta | {name: getattr(document, name) for name in FIELDS}
        yield f"{json.dumps(row, ensure_ascii=False)}\n".encode()
