"""`spacy-sieve collocations`: building a table of counts, merging tables, and looking into one."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm
from typer import Argument, Option

from spacy_sieve.cli.inputs import PATTERNS, Failure, Reader, Text, find_sources
from spacy_sieve.cli.loading import BlisOption, ModelOption, load_model
from spacy_sieve.cli.outputs import check_targets
from spacy_sieve.cli.resolve import InputFormat
from spacy_sieve.collocations.counting import count_collocations
from spacy_sieve.collocations.stored import check_target
from spacy_sieve.collocations.table import CollocationTable, merge_tables
from spacy_sieve.lexicons import read_entries
from spacy_sieve.syntax.relatives import PREPOSITIONS

collocations = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Count which nouns go with which verbs in your texts."
)

OutputOption = Annotated[Path, Option("--output", "-o", help="The table to write, as JSON.")]
ForceOption = Annotated[bool, Option("--force", help="Replace the output if it exists, but never an input.")]


@collocations.command()
def build(
    inputs: Annotated[
        list[Path], Argument(help="Text or JSON Lines files, folders, or - for standard input.")
    ],
    output: OutputOption,
    force: ForceOption = False,
    lower: Annotated[bool, Option("--lower", help="Lower-case first. Use it for upper-case text.")] = False,
    classes: Annotated[Path | None, Option(help="Your domain's classes: noun, tab, class|class.")] = None,
    hierarchy: Annotated[Path | None, Option(help="Your new classes' parents: class, tab, parent.")] = None,
    from_: Annotated[
        InputFormat | None, Option("--from", help="The input's format.  [default: by its suffix, or text]")
    ] = None,
    glob: Annotated[
        list[str] | None, Option(help=f"Names to read in a folder.  [default: {', '.join(PATTERNS)}]")
    ] = None,
    encoding: Annotated[str, Option(help="The input's encoding.")] = "utf-8",
    text_field: Annotated[str, Option(help="The field of JSON Lines that has the text.")] = "text",
    model: ModelOption = None,
    blis: BlisOption = True,
) -> None:
    """Parse raw texts and count each verb's subjects and objects."""
    files = {name: path for name, path in (("classes", classes), ("hierarchy", hierarchy)) if path}
    reader = Reader(encoding, text_field, id_field="id", speakers_field=None)
    sources, failures = find_sources(inputs, glob or PATTERNS, from_)
    check_output(output, [*files.values(), *(source.path for source in sources)], force)
    items = chain(failures, chain.from_iterable(map(reader.read, sources)))
    nlp, entries = load_model(model, blis=blis), read_entries(files)
    with tqdm(texts_of(items), "Counting", unit=" texts", leave=False, disable=None) as texts:
        table = count_collocations(nlp, texts, classes=entries, lower=lower)
    write(table, output)


@collocations.command()
def merge(
    tables: Annotated[list[Path], Argument(help="Tables built from separate texts.")],
    output: OutputOption,
    force: ForceOption = False,
) -> None:
    """Add tables up, exactly as if their texts had been counted together."""
    check_output(output, tables, force)
    write(merge_tables(map(CollocationTable.from_disk, tables)), output)


@collocations.command()
def show(
    table: Annotated[Path, Argument(help="A table.")],
    verbs: Annotated[list[str], Argument(help="Verbs in their base form, such as: find murder kill.")],
    classes: Annotated[bool, Option("--classes", help="List semantic classes in place of words.")] = False,
    roles: Annotated[
        list[str] | None, Option("--role", help="subject, object or a preposition.  [default: the first two]")
    ] = None,
    level: Annotated[float, Option(help="The significance level: 0.10 or 0.05.")] = 0.10,
    top: Annotated[int, Option(min=1, help="The most rows for each verb and role.")] = 10,
) -> None:
    """List the significant subjects and objects of verbs, highest t first."""
    counts = CollocationTable.from_disk(table)
    for verb in verbs:
        if verb.lower() not in counts.verbs:
            raise ValueError(f"{table} has no verb '{verb}'. Give the base form: 'find', not 'found'.")
    for verb in verbs:
        for role in roles or ("subject", "object"):
            rows = counts.associations(verb, role, by="classes" if classes else "words", level=level)[:top]
            title = f"Objects of {verb} {role}" if role in PREPOSITIONS else f"{role.capitalize()}s of {verb}"
            print(f"{title:32} {'t':>6} {'count':>7}")
            lines = [f"  {term:30} {t:6.2f} {together:7}" for term, t, together in rows]
            print(*lines or ["  (none significant)"], sep="\n")


def texts_of(items: Iterable[Text | Failure]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Failure):
            raise ValueError(f"{item.place}: {item.cause}")
        yield item.text


def check_output(output: Path, inputs: Iterable[Path], force: bool) -> None:
    check_target(output)
    check_targets([output], inputs, force=force)


def write(table: CollocationTable, output: Path) -> None:
    if not table.clauses:
        raise ValueError("The input has no clauses to count.")
    table.to_disk(output)
    print(f"Wrote {output}: {table.clauses} clauses", file=sys.stderr)
