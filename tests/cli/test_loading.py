from pathlib import Path

import pytest

from spacy_sieve.cli.loading import load_model, load_pipeline

EXAMPLES = Path(__file__).parents[2] / "examples"
BLANK = "blank:en"


@pytest.fixture
def config(tmp_path):
    def config(text):
        (tmp_path / "sieve.cfg").write_bytes(text.encode())
        return tmp_path / "sieve.cfg"

    return config


@pytest.fixture
def saved(tmp_path):
    """A pipeline with a sieve of its own, whose lexicon file no longer exists."""
    (names := tmp_path / "names.txt").write_text("zorp\tfeminine\n")
    nlp = load_model(BLANK)
    nlp.add_pipe("sentencizer")
    settings = {"sieve_lexicons": {"files": {"gender": str(names)}}, "sieve_mentions": {"scheme": "ace"}}
    nlp.add_pipe("sieve_coref", config={"passes": ["sieve_pronouns"], "settings": settings})
    nlp.to_disk(tmp_path / "model")
    names.unlink()
    return str(tmp_path / "model")


def test_a_preset_with_settings():
    config = load_pipeline(BLANK, "paper", scheme="ontonotes", singletons=None).get_pipe_config("sieve_coref")
    assert (config["preset"], config["scheme"], config["singletons"]) == ("paper", "ontonotes", False)


def test_a_models_own_sieve_keeps_its_data_under_new_settings(saved):
    sieve = load_pipeline(saved, scheme="ontonotes").get_pipe("sieve_coref")
    assert sieve.components[-1][0] == "sieve_pronouns"
    assert sieve.get("sieve_mentions").scheme == "ontonotes"
    assert "zorp" in sieve.get("sieve_lexicons").lexicons.entries["gender"]


def test_a_preset_replaces_a_models_own_sieve(saved):
    nlp = load_pipeline(saved, "paper")
    assert nlp.pipe_names == ["sentencizer", "sieve_coref"]
    assert nlp.get_pipe_config("sieve_coref")["passes"] is None


def test_a_configs_components_take_their_places_among_the_models(saved, config):
    names = ["entity_ruler", "sentencizer", "sieve_mentions", "sieve_strict_head", "sieve_exact_match"]
    text = "\ufeff[components]\r\n" + "".join(f'[components.{n}]\r\nfactory = "{n}"\r\n' for n in names)
    assert load_pipeline(saved, config=config(text)).pipe_names == names


def test_a_whole_config_with_a_pass_of_ones_own_and_numpys_matrices():
    nlp = load_pipeline(config=EXAMPLES / "own_pass.cfg", code=EXAMPLES / "own_pass.py", blis=False)
    doc = nlp("IBM grew. Big Blue hired.")
    assert [link.pass_name for link in doc._.coref_links] == ["known_aliases"]
    assert not any(node.ops.use_blis for node in nlp.get_pipe("tok2vec").model.walk())


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("preset = paper", "sieve.cfg is not a valid config"),
        ('[nlp]\npipeline = ["sieve_coref"]', r"sieve.cfg has no section \[components.sieve_coref\]"),
        ("[components]", "sieve.cfg lists no sieve_coref"),
        ("[components]\nsieve_coref = 1", "sieve.cfg is not a valid config"),
    ],
)
def test_a_bad_config_is_named(config, text, error):
    with pytest.raises(ValueError, match=error):
        load_pipeline(BLANK, config=config(text))
