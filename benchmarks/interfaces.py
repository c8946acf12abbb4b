"""The cost of every interface, as a percentage of the CPU time that the model takes to parse the same texts.

    python benchmarks/interfaces.py ontogum-dev.jsonl litbank-dev.jsonl

The first corpus gives the articles and the one-sentence texts. The second is joined into one book.
Also: the book's cost per token against a tenth of it, start-up, and memory over 20,000 documents.
"""

import argparse
import gc
import os
import resource
import subprocess
import sys
from collections import defaultdict
from functools import partial, reduce
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import spacy
from spacy.tokens import Doc, DocBin

from spacy_sieve import render, to_json
from spacy_sieve.evaluation import Evaluator
from spacy_sieve.formats import AnnotatedDocument, read_corpus, write_corpus
from spacy_sieve.formats.files import FORMATS
from spacy_sieve.presets import PRESETS
from spacy_sieve.span_groups import offsets

RUNS = 3
SENTENCES = 500
DOCUMENTS = 20_000
COMMAND = "from spacy_sieve.cli import main; main()"
# What every `spacy.blank` or `spacy.load` pays for having us installed.
ENTRY_POINT = """
import importlib.metadata, spacy, time
(entry_point,) = importlib.metadata.entry_points(group="spacy_factories", name="sieve_coref")
start = time.process_time()
entry_point.load()
print(time.process_time() - start)
"""
FIRST_USE = """
import spacy, time
nlp = spacy.load({!r})
doc = nlp("Anna met the Danish team in Oslo. She thanked the team.")
start = time.process_time()
nlp.create_pipe("sieve_coref")(doc)
print(time.process_time() - start)
"""


def for_each_mention(getter):
    return lambda doc: [getattr(span._, getter) for cluster in doc._.coref_clusters for span in cluster]


VIEWS = {
    "`cluster.main` of each cluster": lambda doc: [cluster.main for cluster in doc._.coref_clusters],
    "`doc._.coref_links`": lambda doc: doc._.coref_links,
    "`doc._.sieve`": lambda doc: doc._.sieve,
    "`token._.coref_clusters` of each token": lambda doc: [token._.coref_clusters for token in doc],
    **{
        f"`span._.{getter}` of each mention": for_each_mention(getter)
        for getter in ("coref_cluster", "coref_split_antecedents", "coref_explanation")
    },
    "`doc._.coref_resolved`": lambda doc: doc._.coref_resolved,
    "`span._.coref_resolved` of each sentence": lambda doc: [span._.coref_resolved for span in doc.sents],
    "`render`": render,
    "`to_json`": to_json,
}


def seconds(work, make_items, runs=RUNS):
    """The least CPU time of doing the work on each of a fresh set of items."""
    times = []
    for _ in range(runs):
        items = make_items()
        start = process_time()
        for item in items:
            work(item)
        times.append(process_time() - start)
    return min(times)


def command_seconds(*arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", COMMAND, *arguments], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def start_up_seconds(code):
    """The median of what the code prints, with compiled bytecode as after `pip install`."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        _, *times = (subprocess.check_output([sys.executable, "-c", code], env=environment) for _ in range(6))
    return median(map(float, times))


def annotated(number, doc):
    tokens = [(token.idx, token.idx + len(token)) for token in doc if not token.is_space]
    words = ([token for token in sentence if not token.is_space] for sentence in doc.sents)
    sentences = [(run[0].idx, run[-1].idx + len(run[-1])) for run in words if run]
    return AnnotatedDocument(str(number), doc.text, offsets(doc._.coref_clusters), tokens, sentences)


def separate_factories(nlp, preset):
    chosen = PRESETS[preset]
    mentions = nlp.create_pipe("sieve_mentions", config={"scheme": chosen.scheme})
    components = [mentions, *map(nlp.create_pipe, ("sieve_lexicons", *chosen.passes))]
    return partial(reduce, lambda doc, component: component(doc), components)


def costs(nlp, model, docs, folder):
    """The name and CPU time of each interface on these parsed texts."""
    sieves = {f"`{name}`": nlp.create_pipe("sieve_coref", config={"preset": name}) for name in PRESETS}
    sieves |= {
        f"`{name}` as separate factories": separate_factories(nlp, name) for name in ("paper", "default")
    }

    def copies():
        return [doc.copy() for doc in docs]

    def resolved(preset="`default`"):
        return list(map(sieves[preset], copies()))

    for name, sieve in sieves.items():
        yield name, seconds(lambda doc, sieve=sieve: offsets(sieve(doc)._.coref_clusters), copies)
    for name, view in VIEWS.items():
        yield name, seconds(view, resolved)
    yield "`sieve_spans`", seconds(nlp.create_pipe("sieve_spans"), resolved)
    stored = DocBin(docs=resolved(), store_user_data=True)
    reopened = seconds(lambda doc: doc._.coref_clusters, lambda: list(stored.get_docs(nlp.vocab)))
    yield "The clusters of a Doc from a `DocBin`", reopened

    corpus = [annotated(*numbered) for numbered in enumerate(resolved())]
    for suffix in FORMATS:
        paths = [folder / f"corpus.{suffix}"]
        yield f"Writing `.{suffix}`", seconds(partial(write_corpus, corpus), paths.copy)
        yield f"Reading `.{suffix}`", seconds(lambda path: list(read_corpus(path)), paths.copy)
    others = resolved("`paper`")
    pairs = [(a.clusters, offsets(b._.coref_clusters), b) for a, b in zip(corpus, others, strict=True)]
    yield "Scoring", seconds(lambda pair: Evaluator().add(*pair), pairs.copy)

    options = ("--model", model, "--output", folder / "resolved.jsonl", "--force")
    yield (
        "`spacy-sieve resolve`, with start-up and parse",
        command_seconds("resolve", folder / "corpus.jsonl", *options),
    )


def growth(nlp, preset, chapters):
    """The cost per token of all the chapters as one Doc, over that of the first tenth of them."""
    sieve = nlp.create_pipe("sieve_coref", config={"preset": preset})
    tenth, whole = (
        seconds(lambda doc: offsets(sieve(doc)._.coref_clusters), lambda book=book: [book.copy()]) / len(book)
        for book in map(Doc.from_docs, (chapters[: len(chapters) // 10 or 1], chapters))
    )
    return whole / tenth


def blocks_in_use(nlp, docs):
    """Python's allocated blocks after each quarter of the documents."""
    sieve, stream = nlp.create_pipe("sieve_coref"), cycle(docs)
    for _ in range(4):
        for doc in islice(stream, DOCUMENTS // 4):
            doc = sieve(doc.copy())
            render(doc), doc._.coref_resolved
        gc.collect()
        yield sys.getallocatedblocks()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("articles")
    parser.add_argument("book")
    parser.add_argument("--model", default="en_core_web_sm")
    args = parser.parse_args()
    nlp = spacy.load(args.model)
    articles, chapters = ([row.text for row in read_corpus(path)] for path in (args.articles, args.book))
    sentences = [span.text.strip() for doc in nlp.pipe(articles) for span in doc.sents if span.text.strip()]
    workloads = {"Sentences": sentences[:SENTENCES], "Articles": articles, "Book": chapters}

    table = defaultdict(list)
    for workload, texts in workloads.items():
        start = process_time()
        docs = list(nlp.pipe(texts, batch_size=8 if workload == "Book" else None))
        parsing = process_time() - start
        if workload == "Book":
            growths = [f"{preset} {growth(nlp, preset, docs):.2f}" for preset in PRESETS]
            docs = [Doc.from_docs(docs)]
        table["Texts"].append(f"{len(docs):,}")
        table["Tokens"].append(f"{sum(map(len, docs)):,}")
        table["The parse, in seconds"].append(f"{parsing:.1f}")
        with TemporaryDirectory() as folder:
            for name, cost in costs(nlp, args.model, docs, Path(folder)):
                table[name].append(f"{cost / parsing:.1%}")
    print(f"| | {' | '.join(workloads)} |\n|---|{'--:|' * len(workloads)}")
    for name, cells in table.items():
        print(f"| {name} | {' | '.join(cells)} |")

    print("The book's cost per token against a tenth of it:", ", ".join(growths))
    for name, code in ("The entry point", ENTRY_POINT), ("The first document", FIRST_USE.format(args.model)):
        print(f"{name}: {1000 * start_up_seconds(code):.0f} ms")
    blocks = blocks_in_use(nlp, list(nlp.pipe(sentences)))
    print(f"Memory blocks after each {DOCUMENTS // 4:,} documents:", *(f"{count:,}" for count in blocks))


if __name__ == "__main__":
    main()
