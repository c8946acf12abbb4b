"""`spacy-sieve convert`: a corpus from one format to another."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm

from spacy_sieve.formats import AnnotatedDocument, CorpusError, read_corpus, write_corpus
from spacy_sieve.formats.files import FORMATS, corpus_files

CorpusArgument = Annotated[list[Path], typer.Argument(help="Annotated files, or folders of them.")]
FromOption = Annotated[
    str | None,
    typer.Option("--from", help=f"The input's format, if its name does not tell: {', '.join(FORMATS)}."),
]


def convert(
    corpus: CorpusArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    source_format: FromOption = None,
    target_format: Annotated[
        str | None, typer.Option("--to", help="The output's format, if its name does not tell.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")] = False,
) -> None:
    """Convert a corpus between CoNLL-2012, CoNLL-U, JSON Lines and .spacy."""
    files = [file for path in corpus for file in corpus_files(path, source_format)]
    if output.exists() and any(map(output.samefile, files)):
        raise ValueError(f"{output} is one of the inputs. Write to another file.")
    if output.is_file() and not force:
        raise ValueError(f"{output} exists. Add --force to replace it.")
    with tqdm(read_all(files, source_format), "Converting", unit=" docs", disable=None) as documents:
        write_corpus(documents, output, target_format)
    print(f"Wrote {output}", file=sys.stderr)


def read_all(paths: list[Path], format: str | None) -> Iterator[AnnotatedDocument]:
    document = None
    for path in paths:
        for document in read_corpus(path, format):
            yield document
    if document is None:
        raise CorpusError(f"There are no documents in {', '.join(map(str, paths))}.")
