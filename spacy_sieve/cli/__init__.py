"""The `spacy-sieve` command."""

import sys
from collections.abc import Sequence

import typer

from spacy_sieve.cli.collocations import collocations
from spacy_sieve.cli.convert import convert
from spacy_sieve.cli.evaluate import evaluate
from spacy_sieve.cli.loading import one_line
from spacy_sieve.cli.resolve import resolve

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)


app.command()(resolve)
app.command()(evaluate)
app.command()(convert)
app.add_typer(collocations, name="collocations")


@app.callback()
def describe() -> None:
    """English coreference resolution for spaCy."""


def main(args: Sequence[str] | None = None) -> None:
    """Run a command. Bad input, which commands report as ValueError or OSError, ends in one line."""
    try:
        app(args, prog_name="spacy-sieve")
    except (OSError, ValueError) as error:
        print(f"Error: {one_line(error)}", file=sys.stderr)
        sys.exit(1)
