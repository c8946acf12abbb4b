"""Each preset on each corpus, and the default with each of spaCy's English models."""

from benchmarks.accuracy.scoring import Resolver, cluster_scores, gap_f1, resolver, winobias_accuracy
from scripts.corpora import Corpora, argument_parser
from spacy_sieve.evaluation.tables import markdown
from spacy_sieve.presets import PRESETS


def dev_figures(resolve: Resolver, corpora: Corpora) -> dict[str, float]:
    ontogum = cluster_scores(resolve, corpora.read("ontogum-dev"))
    return {
        "OntoGUM dev, CoNLL": ontogum["conll_f"],
        "OntoGUM dev, pronouns F1": ontogum["pronouns_f"],
        "OntoGUM dev, pronouns P": ontogum["pronouns_p"],
        "OntoGUM dev, pronouns R": ontogum["pronouns_r"],
        "LitBank dev, pronouns F1": cluster_scores(resolve, corpora.read("litbank-dev"))["pronouns_f"],
        "GAP dev, F1": gap_f1(resolve, corpora.read("gap-dev")),
    }


def other_figures(resolve: Resolver, corpora: Corpora) -> dict[str, float]:
    winobias = winobias_accuracy(resolve, corpora.read("winobias-dev"))
    unseen = cluster_scores(resolve, corpora.ontogum(commercial=False))
    train = cluster_scores(resolve, corpora.read("ontogum-train"))
    return {
        **{f"WinoBias {group}": winobias[group] for group in sorted(winobias, key=lambda group: group[-1])},
        "Non-commercial genres, CoNLL": unseen["conll_f"],
        "Non-commercial genres, pronouns F1": unseen["pronouns_f"],
        "OntoGUM train, CoNLL": train["conll_f"],
        "OntoGUM train, pronouns F1": train["pronouns_f"],
        "LitBank train, pronouns F1": cluster_scores(resolve, corpora.read("litbank-train"))["pronouns_f"],
    }


def table(columns: dict[str, dict[str, float]]) -> str:
    names = next(iter(columns.values()))
    return markdown(["", *columns], [[name, *(f"{c[name]:.1f}" for c in columns.values())] for name in names])


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--models", nargs="*", default=[], help="other pipelines to parse the dev sets with")
    args = parser.parse_args()
    small = Corpora(args.corpora, args.parses)
    sieves = {f"`{preset}`": resolver(preset=preset) for preset in PRESETS}
    print(table({name: dev_figures(s, small) | other_figures(s, small) for name, s in sieves.items()}))
    if args.models:
        parsed = {f"`{model}`": Corpora(args.corpora, args.parses, model) for model in args.models}
        print("\n" + table({name: dev_figures(resolver(), corpora) for name, corpora in parsed.items()}))
