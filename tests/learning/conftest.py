from itertools import chain

import numpy
import pytest

from spacy_sieve.learning.ranker import NO_ANTECEDENT, Ranker
from spacy_sieve.presets import PRESETS

LEARNED = ("sieve_learned_pronouns", "sieve_learned_nouns")


@pytest.fixture(params=LEARNED)
def name(request):
    return request.param


@pytest.fixture(scope="session")
def random_sieve(english):
    """`random_sieve(docs, seed)` links whenever it may, by random weights for all features of the Docs."""

    def build(docs, seed, passes=PRESETS["default"].passes):
        settings = {name: {"threshold": 0.0} for name in LEARNED}
        sieve = english.create_pipe("sieve_coref", config={"passes": list(passes), "settings": settings})
        generator = numpy.random.default_rng(seed)
        for name in LEARNED:
            before = english.create_pipe("sieve_coref", config={"passes": list(passes[: passes.index(name)])})
            learned, features = sieve.get(name).learned, {}
            for doc in docs:
                for _, _, (mention, candidates, _) in learned.questions(before(doc.copy())._.sieve):
                    rows = (enumerate(row, len(mention)) for row in (*candidates, (NO_ANTECEDENT,)))
                    features |= dict.fromkeys(chain(enumerate(mention), *rows))
            embeddings = generator.normal(size=(len(features) + 1, 8)).astype("float32")
            learned.ranker = Ranker(features, embeddings, generator.normal(size=(2, 4)).astype("float32"))
        return sieve

    return build
