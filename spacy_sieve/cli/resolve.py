"""`spacy-sieve resolve`: from texts to clusters, resolved text, JSON Lines or HTML."""

import sys
from collections.abc import Iterable
from contextlib import closing
from enum import Enum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm
from typer import Argument, Option

from spacy_sieve.books import batches
from spacy_sieve.cli.inputs import PATTERNS, STDIN, Failure, Reader, Text, file_status, find_sources
from spacy_sieve.cli.loading import BlisOption, CodeOption, ConfigOption, ModelOption, PresetOption
from spacy_sieve.cli.outputs import FORMAT_OF_SUFFIX, Format, Writer, check_targets, plan_targets
from spacy_sieve.cli.workers import Job, Result, run_job


class InputFormat(str, Enum):
    TEXT = "text"
    JSONL = "jsonl"


def resolve(
    inputs: Annotated[
        list[Path] | None, Argument(readable=False, help="Files or folders. None, or -, is standard input.")
    ] = None,
    to: Annotated[
        Format | None,
        Option("--to", "-t", help="What to write.  [default: as -o's suffix says, or clusters]"),
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="One file for everything.")] = None,
    output_dir: Annotated[Path | None, Option(help="A folder that gets a file for each input.")] = None,
    force: Annotated[bool, Option("--force", help="Replace outputs that exist, but never an input.")] = False,
    from_: Annotated[
        InputFormat | None, Option("--from", help="The input's format.  [default: by its suffix, or text]")
    ] = None,
    glob: Annotated[
        list[str] | None, Option(help=f"Names to read in a folder.  [default: {', '.join(PATTERNS)}]")
    ] = None,
    encoding: Annotated[str, Option(help="The input's encoding. The output is UTF-8.")] = "utf-8",
    text_field: Annotated[str, Option(help="The field of JSON Lines that has the text.")] = "text",
    id_field: Annotated[str, Option(help="The field that has the id.")] = "id",
    speakers_field: Annotated[str | None, Option(help="A field that lists [start, end, speaker].")] = None,
    model: ModelOption = None,
    preset: PresetOption = None,
    config: ConfigOption = None,
    code: CodeOption = None,
    scheme: Annotated[str | None, Option(help="Which mentions to list: ontonotes or ace.")] = None,
    singletons: Annotated[bool, Option("--singletons", help="Also list entities mentioned once.")] = False,
    once: Annotated[bool, Option("--once", help="Replace only where the entity is not yet named.")] = False,
    first_and_second_person: Annotated[
        bool, Option("--first-and-second-person", help="Also replace I, we and you.")
    ] = False,
    nouns: Annotated[bool, Option("--nouns", help="Also replace noun phrases.")] = False,
    min_confidence: Annotated[
        float | None, Option(min=0, max=1, help="Replace only through links at least this sure.")
    ] = None,
    jobs: Annotated[int, Option("--jobs", "-j", min=1, help="Processes, each with its own pipeline.")] = 1,
    batch_size: Annotated[int, Option(min=1, help="The most short texts to parse together.")] = 128,
    blis: BlisOption = True,
) -> None:
    """Find the clusters in texts of any length, or replace their pronouns."""
    if not inputs and sys.stdin.isatty():
        raise ValueError("Name a file or a folder, or pipe in a text. To type one, give - as the input.")
    output = None if output == STDIN else output
    format = to or FORMAT_OF_SUFFIX.get(output.suffix.lower() if output else "", Format.CLUSTERS)
    rewriting = {"once": once, "first_and_second_person": first_and_second_person, "nouns": nouns}
    options = {name: True for name, is_set in rewriting.items() if is_set} | (
        {} if min_confidence is None else {"min_confidence": min_confidence}
    )
    if options and format not in (Format.TEXT, Format.JSONL):
        flag = next(iter(options)).replace("_", "-")
        raise ValueError(f"--{flag} shapes the resolved text. Add --to text or --to jsonl.")
    pipeline = {"model": model, "preset": preset, "config": config, "code": code, "blis": blis}
    job = Job(pipeline | {"scheme": scheme, "singletons": singletons or None}, format, options)

    reader = Reader(encoding, text_field, id_field, speakers_field)
    sources, failures = find_sources(inputs or [STDIN], glob or PATTERNS, from_)
    targets = plan_targets(sources, format, output, output_dir)
    paths = [source.path for source in sources]
    check_targets(targets.values(), filter(None, [*paths, config, code]), force=force)

    items = chain(failures, chain.from_iterable(map(reader.read, sources)))
    work = batches(items, lambda item: len(item.text) if isinstance(item, Text) else 0, batch_size)
    size = sum(status.st_size for path in paths if (status := file_status(path, sys.stdin)))
    with (
        closing(Writer(format, targets, shared=len(sources) > 1 and not output_dir)) as writer,
        tqdm(
            desc="Resolving", total=size or None, unit="B", unit_scale=True, leave=False, disable=None
        ) as bar,
        closing(run_job(job, work, jobs, bar.update)) as results,
    ):
        if deliver(results, writer, bar):
            raise typer.Exit(1)
        writer.finish()


def deliver(results: Iterable[Result], writer: Writer, bar: tqdm) -> int:
    """Write each result, and count those that are failures."""
    failed = done = 0
    for result in results:
        if isinstance(result, Failure):
            failed += 1
            bar.write(f"Error: {result.place}: {result.cause}", sys.stderr)
            continue
        text, content = result
        if writer.targets[text.source] is None and sys.stdout.isatty():
            bar.clear()
        writer.write(text, content)
        done += text.size
        bar.update(max(done - bar.n, 0))
    return failed
