"""Figures as Markdown tables, in percent, padded so that they read well in a terminal too."""

from collections.abc import Iterable, Mapping, Sequence

Figures = Mapping[str, float]

TITLES = {
    "mentions": "Mentions",
    "muc": "MUC",
    "b3": "B3",
    "ceafe": "CEAF-e",
    "lea": "LEA",
    "pairwise": "Pairwise",
    "pronouns": "Pronouns",
    "conll": "CoNLL",
    "conll_by_head": "CoNLL by head",
}
PAPER_METRICS = ("muc", "b3", "pairwise")


def summary_table(figures: Figures) -> str:
    rows = [[title, *cells(figures, metric)] for metric, title in TITLES.items() if f"{metric}_f" in figures]
    return markdown(["Metric", "P", "R", "F1"], rows)


def comparison_table(title: str, systems: Iterable[tuple[str, Figures]]) -> str:
    """The columns of the paper's Tables 2 and 3, and the CoNLL average."""
    header = [cell for metric in PAPER_METRICS for cell in (f"{TITLES[metric]} P", "R", "F1")]
    rows = [
        [
            name,
            *(cell for metric in PAPER_METRICS for cell in cells(figures, metric)),
            cells(figures, "conll")[-1],
        ]
        for name, figures in systems
    ]
    return markdown([title, *header, TITLES["conll"]], rows)


def errors_table(errors: Mapping[str, Mapping[str, Sequence[int]]]) -> str:
    """Rows are mentions, columns their antecedents, and cells "precision errors / recall errors"."""

    def total(pairs: Iterable[Sequence[int]]) -> list[int]:
        return list(map(sum, zip(*pairs, strict=True)))

    counts = {kind: [*row.values(), total(row.values())] for kind, row in errors.items()}
    counts["total"] = list(map(total, zip(*counts.values(), strict=True)))
    rows = [[kind.title(), *(f"{p} / {r}" for p, r in row)] for kind, row in counts.items()]
    return markdown(["Errors, P / R", *map(str.title, counts)], rows)


def cells(figures: Figures, metric: str) -> list[str]:
    return [f"{100 * figures[key]:.1f}" if (key := f"{metric}_{end}") in figures else "" for end in "prf"]


def markdown(header: list[str], rows: list[list[str]]) -> str:
    first, *widths = (max(3, *map(len, column)) for column in zip(header, *rows, strict=True))
    rule = ["-" * first, *(":".rjust(width, "-") for width in widths)]
    padded = ([name.ljust(first), *map(str.rjust, rest, widths)] for name, *rest in [header, rule, *rows])
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)
