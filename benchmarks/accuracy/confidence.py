"""How often links of each confidence are right, and a plot of pronouns' precision against recall."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from matplotlib.figure import Figure

from benchmarks.accuracy.scoring import cluster_scores, resolver
from scripts.corpora import Corpora, Document, argument_parser
from spacy_sieve.evaluation.tables import markdown
from spacy_sieve.presets import PRESETS

BANDS = ((0.3, 0.5), (0.5, 0.6), (0.6, 0.7), (0.7, 0.8), (0.8, 0.9), (0.9, 1.01))
PRECISE = PRESETS["precise"].min_confidence
THRESHOLDS = (0.0, 0.4, 0.5, 0.6, PRECISE, 0.8, 0.9)
PLOT = Path(__file__).parents[2] / "docs/images/precision-recall.png"


def calibration(documents: Sequence[Document]) -> str:
    resolve, rows = resolver(), []
    judged = [pair for document in documents for pair in document.judged_links(resolve)]
    for low, high in BANDS:
        row = [f"{low:.1f} to {high:.1f}"]
        for is_learned in (False, True):
            band = [
                (link.confidence, is_right)
                for link, is_right in judged
                if low <= link.confidence < high and ("learned" in link.pass_name) == is_learned
            ]
            row += (
                [str(len(band)), *(f"{100 * mean(c):.0f}" for c in zip(*band, strict=True))]
                if band
                else [""] * 3
            )
        rows.append(row)
    return markdown(
        ["Confidence", "Rules' links", "Claimed", "Right", "Learned links", "Claimed", "Right"], rows
    )


def plot(corpora: dict[str, Sequence[Document]]) -> None:
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots(subplot_kw={"xlabel": "Recall of pronouns, %", "ylabel": "Precision, %"})
    for name, documents in corpora.items():
        scores = [cluster_scores(resolver(min_confidence=least), documents) for least in THRESHOLDS]
        points = [(score["pronouns_r"], score["pronouns_p"]) for score in scores]
        axes.plot(*zip(*points, strict=True), marker="o", markersize=4, label=name)
        for least, point in zip(THRESHOLDS, points, strict=True):
            label = {0.0: "default", PRECISE: "precise"}.get(least, str(least))
            axes.annotate(label, point, xytext=(3, 4), textcoords="offset points", fontsize=7)
    axes.legend()
    axes.grid(alpha=0.3)
    axes.margins(0.08)
    figure.savefig(PLOT, dpi=120)


if __name__ == "__main__":
    args = argument_parser(__doc__).parse_args()
    corpora = Corpora(args.corpora, args.parses)
    dev, unseen = corpora.read("ontogum-dev"), corpora.ontogum(commercial=False)
    print(calibration([*dev, *unseen]))
    plot({"OntoGUM dev": dev, "Non-commercial genres": unseen, "LitBank dev": corpora.read("litbank-dev")})
