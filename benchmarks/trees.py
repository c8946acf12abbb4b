"""What constituency trees change in accuracy and CPU time.

    python benchmarks/trees.py ontogum-dev.jsonl --model MODEL [--treebank dev.ptb]

The treebank has a tree for each of the corpus's sentences, and shows what a perfect parser would give.
"""

import argparse
import gc
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from timeit import repeat

import nltk
import spacy
import torch
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve.evaluation import Evaluator
from spacy_sieve.formats import AnnotatedDocument, read_corpus
from spacy_sieve.passes.base import Step
from spacy_sieve.presets import PRESETS
from spacy_sieve.state import State
from spacy_sieve.syntax.reading import read_parse
from spacy_sieve.syntax.tree import Constituent, Tree

RUNS = 3  # the fastest counts: the first loads the lexicons
Trees = dict[str, list[Tree]]  # by the document's text


class KnownTrees(Step):
    """Stands in for `sieve_benepar`, so that benepar parses the corpus only once."""

    def __init__(self, trees: Trees) -> None:
        self.trees = trees

    def apply(self, state: State) -> None:
        state.use_trees(self.trees[state.parse.text])


def treebank_trees(path: Path, corpus: list[AnnotatedDocument], docs: list[Doc]) -> Trees:
    """On spaCy's tokens. Sentences are paired by their words. A phrase that cuts a token is dropped."""
    lines = filter(str.strip, path.read_text(encoding="utf-8-sig").split("\n"))
    by_words = {signature(tree.leaves()): tree for tree in map(nltk.Tree.fromstring, lines)}
    trees: Trees = {}
    for document, doc in zip(corpus, docs, strict=True):
        trees[doc.text] = []
        for start, end in document.sentences:
            tokens = [token for token in document.tokens if start <= token[0] < end]
            tree = by_words.get(signature([doc.text[first:last] for first, last in tokens]))
            if tree and doc.char_span(tokens[0][0], tokens[-1][1]):
                spans = [
                    doc.char_span(tokens[i][0], tokens[j - 1][1], label) for label, i, j in phrases(tree[0])
                ]
                trees[doc.text].append([Constituent(s.label_, s.start, s.end) for s in spans if s])
    return {text: list(filter(None, found)) for text, found in trees.items()}


def signature(words: list[str]) -> tuple[str, ...]:
    """Treebanks respell brackets."""
    return tuple(word if word.isalnum() else "" for word in words)


def phrases(tree: nltk.Tree, start: int = 0) -> Iterator[Constituent]:
    if tree.height() > 2:
        yield Constituent(tree.label().partition("-")[0], start, start + len(tree.leaves()))
        for part in tree:
            yield from phrases(part, start)
            start += len(part.leaves())


def resolve(
    nlp: Language, config: dict, trees: Trees | None, corpus: list[AnnotatedDocument], docs: list[Doc]
) -> tuple[dict[str, float], float]:
    sieve = nlp.create_pipe("sieve_coref", config={"scheme": "ontonotes", **config})
    if trees:
        sieve.components.insert(1, ("trees", KnownTrees(trees)))
    seconds = min(repeat(lambda: list(map(sieve, docs)), "gc.enable()", process_time, repeat=RUNS, number=1))
    evaluator = Evaluator()
    for document, doc in zip(corpus, docs, strict=True):
        clusters = [[(m.start_char, m.end_char) for m in cluster] for cluster in doc._.coref_clusters]
        evaluator.add(document.clusters, clusters, doc)
    return evaluator.figures(), seconds


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpus", type=Path)
    options.add_argument("--model", default="benepar_en3")
    options.add_argument("--treebank", type=Path)
    options.add_argument("--presets", nargs="+", choices=PRESETS, default=["paper", "rules", "default"])
    args = options.parse_args()

    torch.set_num_threads(1)
    nlp, corpus = spacy.load("en_core_web_sm"), list(read_corpus(args.corpus))
    benepar = nlp.create_pipe("sieve_benepar", config={"model": args.model}).parser
    start = process_time()
    docs = [nlp(document.text) for document in corpus]
    parsed = process_time()
    sources = {"dependencies": None, "benepar": {doc.text: benepar.trees(read_parse(doc)) for doc in docs}}
    spacy_seconds, benepar_seconds = parsed - start, process_time() - parsed
    print(f"{sum(map(len, docs)):,} tokens: spaCy {spacy_seconds:.1f} s, benepar {benepar_seconds:.1f} s")
    if args.treebank:
        sources["treebank"] = treebank_trees(args.treebank, corpus, docs)
        found, wanted = sum(map(len, sources["treebank"].values())), sum(len(d.sentences) for d in corpus)
        print(f"The treebank's trees fit {found:,} of {wanted:,} sentences")
    for document, doc in zip(corpus, docs, strict=True):
        doc.spans["gold"] = [doc.char_span(*m, alignment_mode="expand") for m in document.mentions]
    gc.freeze()  # or a sweep of torch's objects lands on some row

    print(
        "\n| Preset | Syntax | CoNLL | Pronouns | CoNLL, gold mentions | Pronouns, gold mentions | Sieve, s |"
    )
    print("|---|---|--:|--:|--:|--:|--:|")
    for preset in args.presets:
        for source, trees in sources.items():
            detected, seconds = resolve(nlp, {"preset": preset}, trees, corpus, docs)
            given, _ = resolve(nlp, {"preset": preset, "mentions_key": "gold"}, trees, corpus, docs)
            cells = [f"{100 * f[name]:.1f}" for f in (detected, given) for name in ("conll_f", "pronouns_f")]
            print(f"| `{preset}` | {source} | {' | '.join(cells)} | {seconds:.2f} |")


if __name__ == "__main__":
    main()
