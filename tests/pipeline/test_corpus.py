from pathlib import Path

import pytest
import spacy

STORED = Path(__file__).parents[1] / "fixtures" / "corpus.spacy"


def examples(**settings):
    nlp = spacy.blank("en")
    block = {"@readers": "spacy_sieve.Corpus.v1", "path": str(STORED), **settings}
    return list(spacy.registry.resolve({"corpus": block})["corpus"](nlp))


def test_the_pipeline_sees_speakers_and_no_clusters():
    trip, ferry = examples()
    assert [(turn.label_, turn.text) for turn in trip.predicted.spans["speakers"]][-1] == (
        "Bo",
        "I told Zoë so.",
    )
    assert (list(trip.predicted.spans), list(ferry.predicted.spans)) == (["speakers"], [])
    assert [span.text for span in ferry.reference.spans["coref_clusters_1"]] == ["The ferry", "It"]


def test_gold_mentions_without_speakers():
    [trip] = examples(speakers=False, mentions_key="gold", limit=1)
    assert list(trip.predicted.spans) == ["gold"]
    assert {m.text for m in trip.predicted.spans["gold"]} == {
        "Nora",
        "her",
        "She",
        "her passport",
        "it",
        "Zoë",
    }


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        examples(path=str(tmp_path / "missing.spacy"))
