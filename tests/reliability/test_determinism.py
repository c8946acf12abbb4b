"""Neither threads nor the hash seed change a result."""

import json
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_sieve import to_json

ROOT = Path(__file__).parents[2]
STORY = (ROOT / "tests" / "fixtures" / "story.txt").read_text(encoding="utf-8")

# Each thread resolves every Doc, and they start together, before any lexicon or weight is loaded.
IN_THREADS = """
import json, sys, threading, spacy, spacy_sieve
from concurrent.futures import ThreadPoolExecutor
from spacy_sieve.presets import PRESETS

path, threads = sys.argv[1], int(sys.argv[2])
nlp = spacy.blank("en")
sieves = [nlp.create_pipe("sieve_coref", config={"preset": preset}) for preset in reversed(PRESETS)]
stored, together = spacy.tokens.DocBin().from_disk(path), threading.Barrier(threads, timeout=120)

def results(docs):
    together.wait()
    return json.dumps([
        (spacy_sieve.to_json(sieve(doc)), doc._.coref_resolved, spacy_sieve.render(doc))
        for sieve in sieves for doc in docs
    ])

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(threads) as pool:
    print(*pool.map(results, [list(stored.get_docs(nlp.vocab)) for _ in range(threads)]), sep="\\n")
"""


@pytest.fixture(scope="module")
def docs(english, tmp_path_factory):
    """The path of a story, and of the awkward inputs, where many candidates tie."""
    awkward = runpy.run_path(ROOT / "benchmarks" / "awkward_inputs.py")
    ties = [awkward["build"](english.vocab, pieces(12)) for pieces, _ in awkward["INPUTS"].values()]
    path = tmp_path_factory.mktemp("docs") / "docs.spacy"
    DocBin(docs=[english(STORY * 2), *ties]).to_disk(path)
    return path


def test_every_hash_seed_gives_one_result(python, docs):
    (output,) = {python(IN_THREADS, docs, 1, PYTHONHASHSEED=seed) for seed in "012"}
    assert json.loads(output)[0][0]["clusters"]


def test_two_threads_get_what_one_gets_from_the_first_use(python, docs):
    assert python(IN_THREADS, docs, 2).splitlines() == python(IN_THREADS, docs, 1).splitlines() * 2


def test_two_threads_share_a_whole_pipeline():
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref")
    texts = STORY.splitlines() * 4

    def result(text):
        return to_json(nlp(text))

    with ThreadPoolExecutor(2) as pool:
        shared = list(pool.map(result, texts))
    assert shared == list(map(result, texts))
    assert any(row["clusters"] for row in shared)
