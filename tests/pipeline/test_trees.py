"""What `sieve_benepar` does without benepar. tests/syntax/test_benepar_parser.py runs a real model."""

import subprocess
import sys

import pytest
import spacy
import srsly

TREES = {"settings": {"sieve_benepar": {"model": "benepar_en3"}}}


def component_names(**config):
    return [name for name, _ in spacy.blank("en").add_pipe("sieve_coref", config=config).components]


def stored(files):
    return srsly.msgpack_dumps({"format": "sieve_benepar", "version": 1, "data": files})


def test_naming_a_model_adds_the_trees_before_the_passes():
    mentions, *rest = component_names(preset="paper")
    assert component_names(preset="paper", **TREES) == [mentions, "sieve_benepar", *rest]


def test_trees_stay_where_the_passes_list_them():
    passes = ["sieve_exact_match", "sieve_benepar", "sieve_pronouns"]
    assert component_names(passes=passes, **TREES)[2:] == passes


def test_a_missing_benepar_is_named(monkeypatch, resolver):
    monkeypatch.delitem(sys.modules, "spacy_sieve.syntax.benepar_parser", raising=False)
    monkeypatch.setitem(sys.modules, "benepar", None)
    with pytest.raises(ImportError, match="'benepar' extra"):
        resolver(**TREES)("Ann left.")


def test_a_restored_model_is_saved_again():
    content = stored({"config.json": b"{}"})
    assert spacy.blank("en").add_pipe("sieve_benepar").from_bytes(content).to_bytes() == content


@pytest.mark.parametrize("files", [{"../config.json": b""}, {"..": b""}, {"config.json": 1}, ["config.json"]])
def test_a_damaged_model_gets_a_clear_error(files):
    with pytest.raises(ValueError, match="damaged"):
        spacy.blank("en").add_pipe("sieve_benepar").from_bytes(stored(files))


def test_a_sieve_without_trees_loads_none_of_their_code():
    program = (
        "import spacy, sys; spacy.blank('en').add_pipe('sieve_coref')(spacy.blank('en')(''));"
        "print([m for m in sys.modules if 'benepar' in m or 'constituency' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
