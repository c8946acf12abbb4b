"""`spacy train` with examples/train.cfg, and `nlp.update`, on a corpus with a quirk to learn."""

import pickle
from io import StringIO
from itertools import permutations
from pathlib import Path

import numpy
import pytest
import spacy
import srsly
from links import offsets, result
from spacy.cli import app
from spacy.cli.package import package
from spacy.training import Corpus, Example
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from spacy.util import fix_random_seed, load_config
from thinc.api import Adam
from typer.testing import CliRunner

from spacy_sieve.cli.convert import convert
from spacy_sieve.learning.gold import Gold
from spacy_sieve.pipeline.learned import PATIENCE
from spacy_sieve.presets import PRESETS

CONFIG = Path(__file__).parents[2] / "examples" / "train.cfg"
LEARNED = ("sieve_learned_pronouns", "sieve_learned_nouns")
SIEVE = ("sieve_mentions", "sieve_lexicons", *PRESETS["default"].passes)


def row(first, second):
    """Against the odds, "it" means the object, and "the car" is not the car from before."""
    text = f"A {first} hit a {second}. It broke. We sold the {first}."
    mentions = [[text.index(phrase), text.index(phrase) + len(phrase)] for phrase in (f"a {second}", "It")]
    return {"text": text, "clusters": [mentions]}


ROWS = [row(*nouns) for nouns in permutations(["car", "truck", "boat", "wagon", "train"], 2)]
UNSEEN = row("bus", "tractor")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    for name, rows in {"corpus": ROWS, "bare": [{**row, "clusters": []} for row in ROWS]}.items():
        srsly.write_jsonl(folder / f"{name}.jsonl", rows)
        convert([folder / f"{name}.jsonl"], folder / f"{name}.spacy")
    return folder


def config_for(folder, overrides=None, corpus="corpus.spacy"):
    paths = {"paths.train": str(folder / corpus), "paths.dev": str(folder / "corpus.spacy")}
    return load_config(CONFIG, {**paths, "training.max_steps": 1, **(overrides or {})})


def run(config, output=None):
    nlp, log = init_nlp(config), StringIO()
    train(nlp, output, stdout=log)
    return log.getvalue()


def weights(nlp):
    return [nlp.get_pipe(name).model.get_param("W").tolist() for name in LEARNED]


def is_right(doc):
    return offsets(doc) == [list(map(tuple, cluster)) for cluster in UNSEEN["clusters"]]


@pytest.fixture(scope="module")
def log(folder):
    overrides = {
        "vars.from_scratch": True,
        "training.max_steps": 30,
        "training.eval_frequency": 30,
        "training.optimizer.learn_rate": 0.02,
    }
    return run(config_for(folder, overrides), folder)


@pytest.fixture(scope="module")
def trained(log, folder):
    return spacy.load(folder / "model-best")


def test_from_scratch_it_learns_the_corpus(log, trained):
    assert "COREF_CONLL_F" in log
    assert trained.meta["performance"]["coref_conll_f"] == 1
    assert is_right(trained(UNSEEN["text"]))
    assert len(trained.get_pipe("sieve_learned_pronouns").learned.ranker.features) < 200


def test_it_survives_pickling_and_worker_processes(trained):
    texts = [UNSEEN["text"], "Nora lost her passport. She found the passport later."]
    expected = [result(trained(text)) for text in texts]
    assert [result(doc) for doc in pickle.loads(pickle.dumps(trained)).pipe(texts)] == expected
    assert [result(doc) for doc in trained.pipe(texts, n_process=2, batch_size=1)] == expected


def test_it_can_be_packaged(trained, folder, tmp_path):
    package(folder / "model-best", tmp_path, name="coref", version="1.0.0", create_sdist=False)
    packaged = spacy.load(tmp_path / "en_coref-1.0.0" / "en_coref" / "en_coref-1.0.0")
    meta = srsly.read_json(tmp_path / "en_coref-1.0.0" / "meta.json")
    assert any(name.startswith("spacy-sieve") for name in meta["requirements"])
    assert result(packaged(UNSEEN["text"])) == result(trained(UNSEEN["text"]))


def test_it_trains_on_when_sourced(trained, folder):
    config = config_for(folder)
    for name in LEARNED:
        config["components"][name] = {"source": str(folder / "model-best")}
    nlp = init_nlp(config)
    assert weights(nlp) == weights(trained)
    train(nlp, stdout=StringIO())
    assert all(new != old for new, old in zip(weights(nlp), weights(trained), strict=True))
    assert is_right(nlp(UNSEEN["text"]))


def test_sieve_coref_takes_trained_weights_and_saves_them(english, trained, folder):
    sieve = english.create_pipe("sieve_coref")
    for name in LEARNED:
        sieve.get(name).from_disk(folder / "model-best" / name)
    loaded = english.create_pipe("sieve_coref").from_bytes(sieve.to_bytes())
    assert result(loaded(english(UNSEEN["text"]))) == result(trained(UNSEEN["text"]))


def test_assembled_it_is_the_default_preset(resolver, tmp_path):
    outcome = CliRunner().invoke(app, ["assemble", str(CONFIG), str(tmp_path)])
    assert outcome.exit_code == 0, outcome.output
    nlp, text = spacy.load(tmp_path), CONFIG.with_name("alice.txt").read_text(encoding="utf-8")
    assert tuple(nlp.pipe_names[-len(SIEVE) :]) == SIEVE
    assert result(nlp(text)) == result(resolver()(text))


@pytest.mark.parametrize("left_out", ["ner", "sieve_mentions", "sieve_lexicons", "sieve_learned_pronouns"])
def test_every_earlier_component_must_annotate(folder, left_out):
    config = config_for(folder)
    config["training"]["annotating_components"] = [n for n in config["nlp"]["pipeline"] if n != left_out]
    with pytest.raises(ValueError, match=f"without the work of {left_out},.*annotating_components"):
        run(config)


def test_a_config_with_no_annotating_components_is_an_error(folder):
    with pytest.raises(ValueError, match=r"no mentions.*annotating_components"):
        run(config_for(folder, {"training.annotating_components": []}))


def test_a_corpus_without_clusters_is_an_error(folder):
    with pytest.raises(ValueError, match=r"no span groups.*spacy-sieve convert"):
        run(config_for(folder, corpus="bare.spacy"))


def test_sieve_coref_says_that_it_cannot_be_trained(folder):
    config = config_for(folder)
    config["nlp"]["pipeline"] = [*config["training"]["frozen_components"], "sieve_coref"]
    config["components"] = {name: config["components"].get(name) for name in config["nlp"]["pipeline"]}
    config["components"]["sieve_coref"] = {"factory": "sieve_coref"}
    config["initialize"]["components"] = {}
    with pytest.raises(ValueError, match=r"cannot train the passes inside.*frozen_components"):
        run(config)
    config["training"]["frozen_components"].append("sieve_coref")
    assert "COREF_CONLL_F" in run(config)


def test_gold_preproc_is_an_error(folder):
    config = config_for(folder)
    config["corpora"]["train"] |= {"@readers": "spacy.Corpus.v1", "gold_preproc": True}
    with pytest.raises(ValueError, match="gold_preproc"):
        run(config)


@pytest.fixture(scope="module")
def examples(english, folder):
    """Parsed already, for a pipeline that holds only the sieve."""
    return [Example(english(e.predicted), e.reference) for e in Corpus(folder / "corpus.spacy")(english)]


@pytest.fixture
def new_pipeline(english):
    def build(**settings):
        nlp = spacy.blank("en", vocab=english.vocab)
        nlp.add_pipe("sieve_mentions", config={"scheme": "ontonotes", **settings})
        for name in SIEVE[1:]:
            nlp.add_pipe(name)
        return nlp

    return build


def test_update_adapts_the_shipped_weights_of_that_pipeline_alone(english, new_pipeline, examples):
    fix_random_seed(0)
    nlp, other, optimizer = new_pipeline(), new_pipeline(), Adam(0.01)
    shipped = weights(other)
    losses = [nlp.update(examples, sgd=optimizer, annotates=nlp.pipe_names) for _ in range(10)]
    assert all(losses[-1][name] < losses[0][name] / 2 for name in LEARNED)
    assert is_right(nlp(english(UNSEEN["text"])))
    assert weights(other) == weights(new_pipeline()) == shipped


def test_averages_stand_in_for_the_weights_and_are_saved(english, new_pipeline, examples):
    nlp, optimizer = new_pipeline(), Adam(0.01, use_averages=True)
    nlp.update(examples, sgd=optimizer, annotates=nlp.pipe_names)
    latest = weights(nlp)
    with nlp.use_params(optimizer.averages):
        averaged, expected = weights(nlp), result(nlp(english(UNSEEN["text"])))
        loaded = new_pipeline().from_bytes(nlp.to_bytes(exclude=["vocab"]), exclude=["vocab"])
    assert weights(loaded) == averaged != latest == weights(nlp)
    assert result(loaded(english(UNSEEN["text"]))) == expected


def test_the_seed_decides_the_weights(new_pipeline, examples, name):
    def embeddings(seed):
        fix_random_seed(seed)
        nlp = new_pipeline()
        nlp.get_pipe(name).initialize(from_scratch=True)
        for _ in range(2):
            nlp.update(examples, annotates=nlp.pipe_names)
        return nlp.get_pipe(name).model.get_param("E")

    assert numpy.array_equal(embeddings(0), embeddings(0))
    assert not numpy.array_equal(embeddings(0), embeddings(1))


def test_a_pass_that_was_never_initialised_also_notices_a_corpus_without_clusters(english, new_pipeline):
    nlp, doc = new_pipeline(), english("It rained.")
    nlp.update([Example(doc, doc)] * (PATIENCE - 1), annotates=nlp.pipe_names)
    with pytest.raises(ValueError, match="no span groups"):
        nlp.update([Example(doc, doc)], annotates=nlp.pipe_names)


def test_documents_without_clusters_are_skipped_in_a_corpus_that_has_some(english, new_pipeline, examples):
    nlp, doc = new_pipeline(), english(UNSEEN["text"])
    nlp.initialize(lambda: examples)
    losses = nlp.update([Example(doc, doc)] * PATIENCE, annotates=nlp.pipe_names)
    assert losses == dict.fromkeys(LEARNED, 0)


def test_a_doc_that_is_resolved_already_is_an_error(english, new_pipeline, examples):
    nlp = new_pipeline()
    nlp.get_pipe("sieve_learned_pronouns").learned.threshold = 0
    with pytest.raises(ValueError, match="made its links already"):
        nlp.update([Example(nlp(examples[0].predicted.copy()), examples[0].reference)])


def test_an_example_with_two_texts_is_an_error(new_pipeline, examples):
    nlp = new_pipeline()
    with pytest.raises(ValueError, match="two texts differ"):
        nlp.update([Example(examples[0].predicted, examples[1].reference)], annotates=nlp.pipe_names)


@pytest.mark.parametrize("min_confidence", [0.0, 1.0])
def test_training_meets_the_choices_that_use_does(english, min_confidence):
    config = {"passes": [], "min_confidence": min_confidence}
    doc = english.create_pipe("sieve_coref", config=config)(english("A pilot met a cook. He waved. He left."))
    state = doc._.sieve
    learned = english.create_pipe("sieve_learned_pronouns", config={"threshold": 0.0}).learned
    trained_on = [lesson.choice for lesson in learned.lessons(state, Gold(state, []))]
    met, score = [], learned.ranker.probabilities
    learned.ranker.probabilities = lambda choice: met.append(choice) or score(choice)
    learned.apply(state)
    assert len(met) == 2
    assert trained_on == met
