"""What each pass of the `rules` preset adds, on the train splits."""

from collections import Counter
from collections.abc import Sequence

from benchmarks.accuracy.scoring import cluster_scores, gap_f1, resolver
from scripts.corpora import Corpora, argument_parser
from spacy_sieve.evaluation.tables import markdown
from spacy_sieve.presets import RULES

ENOUGH_LINKS = 10


def figures(passes: Sequence[str], corpora: Corpora) -> list[float]:
    resolve = resolver(passes=passes)
    ontogum, litbank = (cluster_scores(resolve, corpora.read(f"{c}-train")) for c in ("ontogum", "litbank"))
    gap = gap_f1(resolve, corpora.read("gap-train"))
    return [ontogum["conll_f"], ontogum["pronouns_f"], litbank["pronouns_f"], gap]


if __name__ == "__main__":
    args = argument_parser(__doc__).parse_args()
    corpora, whole = Corpora(args.corpora, args.parses), resolver(preset="rules")
    judged = (pair for document in corpora.read("ontogum-train") for pair in document.judged_links(whole))
    counts = Counter((link.pass_name, is_right) for link, is_right in judged)
    with_all, rows = figures(RULES, corpora), []
    for name in RULES:
        links = counts[name, True] + counts[name, False]
        precision = (
            [str(links), f"{100 * counts[name, True] / links:.0f}"] if links >= ENOUGH_LINKS else ["", ""]
        )
        without = figures([other for other in RULES if other != name], corpora)
        lost = (round(a - b, 1) + 0 for a, b in zip(with_all, without, strict=True))
        rows.append([f"`{name}`", *precision, *map("{:.1f}".format, lost)])
    print(markdown(["Pass", "Links", "Precision", "CoNLL", "Pronouns", "LitBank pronouns", "GAP"], rows))
