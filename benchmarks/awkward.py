"""Whether time and memory stay linear on awkward input.

    python benchmarks/awkward.py [INPUT ...] [--preset NAME] [--scale 0.2]

Growth is the cost per token at one size over the cost at a quarter of it: 1 if linear, 4 if quadratic.
The exit status is 1 if any growth is above 2. Memory is traced at a fifth of the sizes, since that is slow.
"""

import argparse
import gc
import sys
import tracemalloc
from time import process_time

import spacy
from awkward_inputs import INPUTS, build

from spacy_sieve import render, to_json
from spacy_sieve.presets import PRESETS

SIZE_RATIO = 4
MAX_GROWTH = 2
MIN_SECONDS = 0.05  # a shorter time says more about the clock than about the growth
USES = {
    "clusters": lambda doc: [(cluster.main, cluster.mentions) for cluster in doc._.coref_clusters],
    "links": lambda doc: doc._.coref_links,
    "resolved": lambda doc: doc._.coref_resolved,
    "html": render,
    "json": to_json,
    "reopened": lambda doc: doc.copy()._.coref_clusters,
}


def seconds(sieve, doc):
    """By step. What exists beforehand is frozen, so that no step pays for collecting another's objects."""
    doc, times = doc.copy(), {}
    for name, step in {"sieve": sieve, **USES}.items():
        gc.freeze()
        start = process_time()
        step(doc)
        times[name] = process_time() - start
    gc.unfreeze()
    gc.collect()
    return times


def peak_bytes(sieve, doc):
    doc = doc.copy()
    tracemalloc.start()
    for step in (sieve, *USES.values()):
        step(doc)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def time_growth(sieve, small, large):
    """The seconds of all steps on the large Doc, and the step that grows most. A bad result is retried."""
    runs = []
    for _ in range(3):
        runs.append((seconds(sieve, small), seconds(sieve, large)))
        few, many = ({step: min(run[size][step] for run in runs) for step in runs[0][0]} for size in (0, 1))
        steps = [step for step in many if step == "sieve" or many[step] >= MIN_SECONDS]
        growth, step = max((many[s] / few[s] * len(small) / len(large), s) for s in steps)
        if growth <= MAX_GROWTH:
            break
    return sum(many.values()), growth, step


parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("inputs", nargs="*", metavar="INPUT", help=", ".join(INPUTS))
parser.add_argument("--preset", action="append", choices=PRESETS)
parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
args = parser.parse_args()
if unknown := [name for name in args.inputs if name not in INPUTS]:
    parser.error(f"there is no input {unknown[0]}")

nlp = spacy.blank("en")
sieves = {
    preset: nlp.create_pipe("sieve_coref", config={"preset": preset}) for preset in args.preset or PRESETS
}
worst = 0.0
print("| Input | Tokens | Preset | Seconds | Time growth | Worst step | Memory growth |")
print("|---" * 7 + "|")
for name in args.inputs or INPUTS:
    pieces, size = INPUTS[name]
    shares = (1, 1 / SIZE_RATIO, 1 / 5, 1 / 5 / SIZE_RATIO)
    large, small, traced, tiny = (build(nlp.vocab, pieces(int(size * args.scale * s))) for s in shares)
    for preset, sieve in sieves.items():
        seconds(sieve, tiny)  # loads the lexicons and weights
        total, growth, step = time_growth(sieve, small, large)
        memory = peak_bytes(sieve, traced) / peak_bytes(sieve, tiny) * len(tiny) / len(traced)
        row = (name, f"{len(large):,}", preset, f"{total:.2f}", f"{growth:.2f}", step, f"{memory:.2f}")
        print(f"| {' | '.join(row)} |", flush=True)
        worst = max(worst, growth, memory)
sys.exit(worst > MAX_GROWTH)
