"""Measure the time and memory of counting, and the time of the relative pronoun pass."""

import argparse
import tracemalloc
from dataclasses import replace
from pathlib import Path
from time import process_time

import spacy
from replicate import read_rows, read_texts, show
from spacy.tokens import Doc

from spacy_sieve.collocations import CollocationTable
from spacy_sieve.syntax.reading import read_parse
from spacy_sieve.syntax.relatives import retag_relatives

# Phrases that repeat to make one sentence: word, tag, label, and the offset of the head, if not the root.
CHAINS = {
    "nested clauses": [("who", "WP", "nsubj", 1), ("saw", "VBD", "relcl", -2), ("men", "NNS", "dobj", -1)],
    "clauses of one noun": [
        ("and", "CC", "cc", None),
        ("who", "WP", "nsubj", 1),
        ("ran", "VBD", "relcl", None),
    ],
    "conjunctions of one verb": [("men", "NNS", "dep", None), ("that", "IN", "mark", None)],
    "conjoined participles": [("and", "CC", "cc", -1), ("shot", "VBN", "conj", -2)],
}


def seconds(work, items):
    start = process_time()
    results = list(map(work, items))
    return process_time() - start, results


def pass_seconds(nlp, docs):
    """Retagging and the pass, the best of five runs. The pass also pays for the index of heads."""
    finder = nlp.create_pipe("sieve_coref", config={"passes": ["sieve_aliases"]})
    step = nlp.create_pipe("sieve_relative_pronouns")

    def fresh_parse(doc):
        return replace(read_parse(doc), tags=[token.tag_ for token in doc])

    def fresh_state(doc):
        state = finder(doc.copy())._.sieve
        state.on_link = None  # as inside sieve_coref, which stores all links at the end
        return state

    return min(
        seconds(retag_relatives, list(map(fresh_parse, docs)))[0]
        + seconds(step.apply, list(map(fresh_state, docs)))[0]
        for _ in range(5)
    )


def long_sentence(nlp, phrase, length):
    tokens = [("men", "NNS", "ROOT", 0), *phrase * (length // len(phrase))]
    words, tags, deps, offsets = map(list, zip(*tokens, strict=True))
    heads = [0 if offset is None else token + offset for token, offset in enumerate(offsets)]
    return Doc(nlp.vocab, words, tags=tags, deps=deps, heads=heads, lemmas=words)


def show_counting(nlp, texts):
    start = process_time()
    docs = list(nlp.pipe(map(str.lower, texts), batch_size=8))
    parsing, counting = process_time() - start, seconds(CollocationTable().add, docs)[0]
    print(f"Counting takes {100 * counting / parsing:.1f}% of the time of parsing.", end="\n\n")
    tracemalloc.start()
    table, rows = CollocationTable(), []
    for times in range(1, 11):
        for doc in docs:
            table.add(doc)
        if times in (1, 10):
            rows.append([times * sum(map(len, docs)), f"{tracemalloc.get_traced_memory()[0] / 1e6:.1f}"])
    tracemalloc.stop()
    show(["Tokens, the same texts repeated", "MB held"], rows)


def show_long_sentences(nlp):
    rows = []
    for name, phrase in CHAINS.items():
        docs = [long_sentence(nlp, phrase, length) for length in (2_000, 20_000)]
        resolving = (pass_seconds(nlp, [doc]) / len(doc) for doc in docs)
        counting = (seconds(CollocationTable().add, [doc])[0] / len(doc) for doc in docs)
        rows.append([name, *(f"{1e6 * cost:.1f}" for cost in (*resolving, *counting))])
    show(["µs a token", "Pass, 2,000", "Pass, 20,000", "Counting, 2,000", "Counting, 20,000"], rows)


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpora", type=Path, help="a folder with muc4-tst1.jsonl and ontogum-dev.jsonl")
    folder = options.parse_args().corpora
    nlp = spacy.load("en_core_web_sm")
    show_counting(nlp, read_texts(folder, ["tst1"]).values())
    docs = list(nlp.pipe((row["text"] for row in read_rows(folder / "ontogum-dev.jsonl")), batch_size=8))
    print(f"The pass takes {1e6 * pass_seconds(nlp, docs) / sum(map(len, docs)):.2f} µs a token.", end="\n\n")
    show_long_sentences(nlp)


if __name__ == "__main__":
    main()
