import json

import pytest
import spacy
from spacy.cli.evaluate import evaluate
from spacy.training import Example

from spacy_sieve.formats import AnnotatedDocument, write_corpus

TEXT = "Nora lost the passport. She found it."
NORA, PASSPORT, SHE, IT = (0, 4), (10, 22), (24, 27), (34, 36)


@pytest.fixture
def pipeline(english):
    def pipeline(*factories, **config):
        nlp = spacy.blank("en", vocab=english.vocab)
        for name in english.pipe_names:
            nlp.add_pipe(name, source=english)
        nlp.add_pipe(factories[0], config=config)
        for name in factories[1:]:
            nlp.add_pipe(name)
        return nlp

    return pipeline


def example(nlp, clusters, prefix="coref_clusters"):
    reference = nlp.make_doc(TEXT)
    for number, cluster in enumerate(clusters, 1):
        reference.spans[f"{prefix}_{number}"] = [reference.char_span(*mention) for mention in cluster]
    return Example(nlp.make_doc(TEXT), reference)


@pytest.mark.parametrize(
    "factories", [["sieve_coref"], ["sieve_mentions", "sieve_lexicons", "sieve_pronouns"]]
)
def test_evaluate_returns_the_scores(pipeline, factories):
    nlp = pipeline(*factories)
    scores = nlp.evaluate([example(nlp, [[NORA, SHE]])])
    assert (scores["coref_muc_p"], scores["coref_muc_r"], scores["coref_pronouns_p"]) == (0.5, 1, 0.5)
    assert scores["coref_conll_f"] == pytest.approx(2 / 3)
    assert nlp.config["training"]["score_weights"]["coref_conll_f"] > 0


def test_a_corpus_without_clusters_has_no_score(pipeline):
    nlp = pipeline("sieve_coref")
    assert nlp.evaluate([example(nlp, [])])["coref_conll_f"] is None


def test_the_scorer_has_settings(pipeline):
    scorer = {"@scorers": "spacy_sieve.coref_scorer.v1", "prefix": "gold", "singletons": True}
    nlp = pipeline("sieve_coref", scorer=scorer)
    assert nlp.evaluate([example(nlp, [[NORA, SHE], [IT]], "gold")])["coref_mentions_p"] == 3 / 4


def test_offsets_into_different_texts_are_not_compared(pipeline):
    nlp = pipeline("sieve_coref")
    shifted = Example(nlp.make_doc(" " + TEXT), example(nlp, [[NORA, SHE]]).reference)
    with pytest.raises(ValueError, match="two texts differ"):
        nlp.evaluate([shifted])


def test_spacy_evaluate_scores_a_converted_corpus(pipeline, tmp_path):
    pipeline("sieve_coref").to_disk(tmp_path / "model")
    write_corpus([AnnotatedDocument("a", TEXT, [[NORA, SHE], [PASSPORT, IT]])], tmp_path / "dev.spacy")
    evaluate(str(tmp_path / "model"), tmp_path / "dev.spacy", tmp_path / "scores.json")
    assert json.loads((tmp_path / "scores.json").read_text())["coref_conll_f"] == 1
