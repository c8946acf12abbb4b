"""Choosing a format by a file's name, and finding and writing files."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from spacy_sieve.formats import conll2012, conllu, docbin, jsonl
from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.lines import CorpusError

FORMATS = {"conll": conll2012, "conllu": conllu, "jsonl": jsonl, "spacy": docbin}


def read_corpus(path: str | Path, format: str | None = None) -> Iterator[AnnotatedDocument]:
    """The documents of a file, or of the corpus files anywhere under a folder, in order of path."""
    for file in corpus_files(Path(path), format):
        yield from choose_format(file, format).read(file)


def write_corpus(documents: Iterable[AnnotatedDocument], path: str | Path, format: str | None = None) -> None:
    """Write one file, which appears only once it is complete."""
    path = Path(path)
    chunks = choose_format(path, format).write(documents)
    if not path.parent.is_dir():
        raise CorpusError(f"{path}: there is no folder {path.parent}")
    if path.exists() and not path.is_file():
        raise CorpusError(f"{path}: this exists and is not a plain file")
    path = path.resolve()
    with TemporaryDirectory(dir=path.parent, prefix=".spacy-sieve-") as folder:
        with (draft := Path(folder, path.name)).open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


def corpus_files(path: Path, format: str | None = None) -> list[Path]:
    if not path.is_dir():
        path.stat()  # a missing file is the first thing to report
        return [path]
    wanted = [choose_format(path, format)] if format else FORMATS.values()
    visible = (f for f in path.rglob("*") if not any(p.startswith(".") for p in f.relative_to(path).parts))
    files = sorted(file for file in visible if FORMATS.get(format_name(file)) in wanted and file.is_file())
    suffixes = sorted({file.suffix.lower() for file in files})
    if not files:
        raise CorpusError(f"{path}: this folder has no corpus files")
    if len(suffixes) > 1:
        raise CorpusError(
            f"{path}: this folder has {' and '.join(suffixes)} files, which may be the same documents; "
            "name the files to read"
        )
    return files


def format_name(path: Path) -> str:
    """OntoNotes' files end in the likes of `.v4_gold_conll`."""
    return path.suffix.lower().removeprefix(".").rpartition("_")[2]


def choose_format(path: Path, format: str | None) -> ModuleType:
    if module := FORMATS.get(format or format_name(path)):
        return module
    problem = f"There is no format {format!r}" if format else f"{path}: the file's name tells no format"
    raise CorpusError(f"{problem}; name one of {', '.join(FORMATS)}")
