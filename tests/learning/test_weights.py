"""The weights as files: what ships, what they are made from, and what damage does."""

import json
from importlib import import_module
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy
import pytest
import srsly

from spacy_sieve.learning.ranker import VERSION, Ranker

SCRIPTS = Path(__file__).parents[2] / "scripts"


def npz(version=VERSION, features=((0, "a"), (1, 2)), **arrays):
    header = numpy.frombuffer(json.dumps({"version": version, "features": features}).encode(), "uint8")
    file = BytesIO()
    numpy.savez(
        file, **{"header": header, "embeddings": numpy.ones((3, 4)), "output": numpy.eye(2), **arrays}
    )
    return file.getvalue()


def test_weights_come_back_as_they_were_saved():
    ranker = Ranker.from_bytes(Ranker.from_bytes(npz()).to_bytes())
    assert ranker.features == [(0, "a"), (1, 2)]
    assert ranker.model.get_param("W").tolist() == [[1, 0], [0, 1]]


DAMAGED = {
    "empty": b"",
    "text": b"version https://git-lfs",
    "cut short": npz()[:-40],
    "too few rows": npz(embeddings=numpy.ones((2, 4))),
    "flat output": npz(output=numpy.ones(4)),
    "not a number": npz(output=numpy.full((2, 2), numpy.nan)),
    "a feature twice": npz(features=[(0, "a"), (0, "a")]),
    "no version": npz(version=None),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damaged_weights_are_an_error(damage):
    with pytest.raises(ValueError, match="The weights are damaged"):
        Ranker.from_bytes(DAMAGED[damage])


@pytest.mark.parametrize(("version", "remedy"), [(VERSION + 1, "Upgrade"), (VERSION - 1, "Train them again")])
def test_weights_of_another_version_are_an_error(version, remedy):
    with pytest.raises(ValueError, match=f"format version {version}.*{remedy}"):
        Ranker.from_bytes(npz(version))


def test_pickled_objects_are_never_opened(tmp_path):
    class Marker:
        def __reduce__(self):
            return Path.touch, (tmp_path / "opened",)

    with pytest.raises(ValueError, match=r"damaged.*Object arrays"):
        Ranker.from_bytes(npz(output=numpy.array([Marker()])))
    assert not (tmp_path / "opened").exists()


def test_a_component_from_a_newer_release_is_not_called_damaged(english, name):
    component = english.create_pipe(name)
    stored = srsly.msgpack_loads(component.to_bytes())
    assert stored["version"] == VERSION
    with pytest.raises(ValueError, match=f"^The stored data of {name} has format version.*Upgrade"):
        component.from_bytes(srsly.msgpack_dumps({**stored, "version": VERSION + 1}))


def test_one_pass_refuses_the_weights_of_the_other(english):
    nouns = english.create_pipe("sieve_learned_nouns").to_bytes()
    with pytest.raises(ValueError, match="it holds sieve_learned_nouns"):
        english.create_pipe("sieve_learned_pronouns").from_bytes(nouns)


def test_the_shipped_weights_are_under_five_megabytes():
    shipped = [file for file in files("spacy_sieve.learning").iterdir() if file.name.endswith(".npz")]
    assert len(shipped) == 2
    assert sum(len(file.read_bytes()) for file in shipped) < 5_000_000


def test_only_the_learned_presets_load_weights(resolver, monkeypatch):
    loaded, load = [], Ranker.from_bytes
    monkeypatch.setattr(Ranker, "from_bytes", lambda content: loaded.append(content) or load(content))
    text = "A pilot sold a car to a cook. The car pleased her."
    assert resolver(preset="rules")(text)._.coref_clusters
    assert resolver(preset="paper")(text)._.coref_clusters
    assert not loaded
    resolver(preset="default")(text)
    assert len(loaded) == 2


def test_the_weights_learn_from_neither_dev_nor_non_commercial_genres(tmp_path, monkeypatch):
    genres = ["news", "essay", "fiction", "letter", "podcast", "whow", "bio"]
    for split in ("train", "dev"):
        rows = [{"text": f"{split} {genre}", "genre": genre} for genre in genres]
        srsly.write_jsonl(tmp_path / f"ontogum-{split}.jsonl", rows)
        for corpus in ("litbank", "gap"):
            srsly.write_jsonl(tmp_path / f"{corpus}-{split}.jsonl", [{"text": f"{split} {corpus}"}])
    monkeypatch.syspath_prepend(SCRIPTS)
    script = import_module("train_weights")
    documents = script.training_documents(script.Corpora(tmp_path, None))
    texts = {document.doc.text for corpus in documents.values() for document in corpus}
    assert texts == {"train news", "train bio", "train litbank", "train gap"}
