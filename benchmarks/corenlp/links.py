"""Where systems differ: how often each links a mention to a right antecedent, by the kind of mention.

    python benchmarks/corenlp/links.py ontogum-dev.jsonl RESULTS dcoref-7 paper

It reads the results that compare.py left. A mention is known by its head word, and its antecedent is the
mention before it in its cluster.
"""

import argparse
import json
from collections import Counter
from functools import partial
from itertools import pairwise
from pathlib import Path

from compare import corpus_folder, parses, print_table
from spacy.tokens import Token

from spacy_sieve.english import PARADIGM_OF, PROPER_TAGS
from spacy_sieve.evaluation import Evaluator
from spacy_sieve.evaluation.heads import head_of
from spacy_sieve.evaluation.metrics import owners
from spacy_sieve.formats import read_corpus

KINDS = ["I, we, you", "he, she", "it", "they", "Names", "Definite nouns", "Other"]


def kind_of(head: Token) -> str:
    if head.lower_ in PARADIGM_OF:
        return next(kind for kind in KINDS if PARADIGM_OF[head.lower_] in kind.lower().split(", "))
    if head.tag_ in PROPER_TAGS:
        return "Names"
    is_definite = any(
        c.dep_ == "poss" or c.lower_ in ("the", "this", "that", "these", "those") for c in head.lefts
    )
    return "Definite nouns" if is_definite else "Other"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpus", type=Path)
    options.add_argument("results", type=Path)
    options.add_argument("systems", nargs="+")
    args = options.parse_args()

    corpus = list(read_corpus(args.corpus))
    texts = [document.text for document in corpus]
    folder = corpus_folder(args.results, texts)
    docs, partition, rows = parses(texts, folder), Evaluator().partition, {}
    for system in args.systems:
        counts: Counter[tuple[str, bool]] = Counter()
        predicted = json.loads((folder / f"{system}.json").read_bytes())["clusters"]
        for document, clusters, doc in zip(corpus, predicted, docs, strict=True):
            gold = owners(partition(document.clusters, partial(head_of, doc)))
            for cluster in partition(clusters, partial(head_of, doc)):
                for before, head in pairwise(sorted(cluster)):
                    counts[kind_of(doc[head.i]), head in gold and gold[head] == gold.get(before)] += 1
        rows[system] = [f"{counts[kind, True]} / {counts[kind, False]}" for kind in KINDS]
    print("Links, right / wrong")
    print_table(KINDS, rows)


if __name__ == "__main__":
    main()
