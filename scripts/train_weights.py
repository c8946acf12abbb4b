"""Rebuild the shipped weights from the train splits of GAP, LitBank and OntoGUM's commercial genres."""

import random
from collections.abc import Iterable
from copy import copy
from pathlib import Path

from corpora import ENGLISH, Corpora, Document, argument_parser
from thinc.api import Adam, fix_random_seed

from spacy_sieve import learning
from spacy_sieve.learning.ranker import Lesson, Ranker
from spacy_sieve.pipeline.sieve import Sieve

SEED = 0
# Chosen by cross-validation. LitBank and GAP label few kinds of mention, so only pronouns learn from them.
WEIGHTS = {
    "sieve_learned_pronouns": {"ontogum": 2.0, "litbank": 0.5, "gap": 1.5},
    "sieve_learned_nouns": {"ontogum": 1.0},
}
ROUNDS = 2  # each learns anew, from the choices that the last round's ranker meets
EPOCHS, BATCH_SIZE, LEARN_RATE, WEIGHT_DECAY = 8, 64, 0.003, 0.3
SHRINKAGE = 0.7  # of the scores, which are too sure on the documents that they were fitted to


def training_documents(corpora: Corpora) -> dict[str, list[Document]]:
    return {
        "ontogum": corpora.ontogum(commercial=True),
        "litbank": corpora.read("litbank-train"),
        "gap": corpora.read("gap-train"),
    }


def train(documents: dict[str, list[Document]]) -> Sieve:
    """The default sieve, with each learned pass trained on what the passes before it leave."""
    fix_random_seed(SEED)
    sieve = ENGLISH.create_pipe("sieve_coref")
    for name, weights in WEIGHTS.items():
        before = copy(sieve)
        before.components = sieve.components[: list(dict(sieve.components)).index(name)]
        states = [
            (before(document.doc.copy())._.sieve, document, weight)
            for corpus, weight in weights.items()
            for document in documents[corpus]
        ]
        learned = sieve.get(name).learned
        learned.ranker = Ranker.untrained()
        for _ in range(ROUNDS):
            learned.ranker = fit(
                lesson
                for state, document, weight in states
                for lesson in learned.lessons(state, document.gold(state), weight)
            )
    return sieve


def fit(stream: Iterable[Lesson]) -> Ranker:
    lessons, ranker = list(stream), Ranker.untrained()
    optimizer = Adam(LEARN_RATE, L2=WEIGHT_DECAY, use_averages=False)
    ranker.notice(lessons)
    course = [lesson for _ in range(EPOCHS) for lesson in random.sample(lessons, len(lessons))]
    for start in range(0, len(course), BATCH_SIZE):
        optimizer.learn_rate = LEARN_RATE * (1 - start / len(course))
        ranker.backprop(course[start : start + BATCH_SIZE])
        ranker.model.finish_update(optimizer)
    ranker.model.set_param("W", ranker.model.get_param("W") * SHRINKAGE)
    return ranker


if __name__ == "__main__":
    args = argument_parser(__doc__).parse_args()
    corpora = Corpora(args.corpora, args.parses)
    sieve = train(training_documents(corpora))
    for name in WEIGHTS:
        learned = sieve.get(name).learned
        path = Path(learning.__file__).with_name(learned.weights_file)
        path.write_bytes(learned.ranker.to_bytes())
        print(f"{path.name}: {len(learned.ranker.features)} features, {path.stat().st_size / 1e6:.1f} MB")
