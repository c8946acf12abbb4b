"""What our `paper` preset would score with constraints that the paper does not have, added one by one.

    python benchmarks/corenlp/constraints.py ontogum-dev.jsonl RESULTS

They were read off the differences between its output and the seven-pass dcoref's.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import spacy
from compare import ACCURACY, accuracy, corpus_folder, parses, print_table

from spacy_sieve import Mention, State
from spacy_sieve.formats import read_corpus
from spacy_sieve.mention import NOMINAL, PRONOUN
from spacy_sieve.passes.search import SearchPass

Veto = Callable[[Mention, Mention], bool]

VETOES: dict[str, Veto] = {
    "nouns are third person": lambda m, a: m.form in ("i", "we", "you") and a.kind != PRONOUN,
    "no bare singular noun": lambda m, a: (
        m.kind == NOMINAL and m.end - m.start == 1 and m.parse.tags[m.head] == "NN"
    ),
}


def add_veto(step: SearchPass, veto: Veto) -> None:
    matches = step.matches

    def matches_unless_vetoed(mention: Mention, antecedent: Mention, state: State) -> bool | str:
        return not veto(mention, antecedent) and matches(mention, antecedent, state)

    step.matches = matches_unless_vetoed


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpus", type=Path)
    options.add_argument("results", type=Path)
    args = options.parse_args()

    corpus = list(read_corpus(args.corpus))
    texts = [document.text for document in corpus]
    docs = parses(texts, corpus_folder(args.results, texts))
    sieve = spacy.blank("en").create_pipe("sieve_coref", config={"preset": "paper", "scheme": "ontonotes"})

    def figures() -> list[str]:
        clusters = [
            [[(m.start_char, m.end_char) for m in c] for c in sieve(d)._.coref_clusters] for d in docs
        ]
        return accuracy({"clusters": clusters}, corpus, docs)

    rows = {"paper": figures()}
    for name, veto in VETOES.items():
        for _, step in sieve.components:
            if isinstance(step, SearchPass):
                add_veto(step, veto)
        rows[f"+ {name}"] = figures()
    print_table(list(ACCURACY), rows)


if __name__ == "__main__":
    main()
