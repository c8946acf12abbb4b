import pickle

import pytest
import spacy

PASSES = ["sieve_relative_ttest", "sieve_relative_pronouns"]


@pytest.fixture(params=PASSES)
def name(request):
    return request.param


@pytest.fixture
def path(table, tmp_path):
    table.to_disk(tmp_path / "table.json")
    return tmp_path / "table.json"


def pipeline(name, nested, **settings):
    nlp = spacy.blank("en")
    if nested:
        nlp.add_pipe("sieve_coref", config={"passes": [name], "settings": {name: settings}})
    else:
        nlp.add_pipe("sieve_mentions")
        nlp.add_pipe(name, config=settings)
    return nlp


def t_of(nlp, english):
    (link,) = nlp(english("We remember the priests who were killed."))._.coref_links
    return link.evidence["t"]


@pytest.mark.parametrize("nested", [False, True])
def test_a_saved_pipeline_keeps_its_table_when_the_file_is_gone(english, name, nested, path, tmp_path):
    nlp = pipeline(name, nested, table=str(path))
    nlp.to_disk(tmp_path / "saved")
    path.unlink()
    assert t_of(spacy.load(tmp_path / "saved"), english) == t_of(nlp, english) > 1.65


@pytest.mark.parametrize("nested", [False, True])
def test_initialize_in_a_config_loads_a_table(english, name, nested, path):
    config, block = pipeline(name, nested).config, {"table": str(path)}
    config["initialize"]["components"] = (
        {"sieve_coref": {"settings": {name: block}}} if nested else {name: block}
    )
    nlp = spacy.util.load_model_from_config(config.from_str(config.to_str()))
    nlp.initialize()
    assert t_of(nlp, english) > 1.65


def test_bytes_and_pickles_keep_the_table(english, name, path):
    nlp = pipeline(name, True, table=str(path))
    copies = pipeline(name, True).from_bytes(nlp.to_bytes()), pickle.loads(pickle.dumps(nlp))
    path.unlink()
    assert [t_of(copy, english) for copy in copies] == [t_of(nlp, english)] * 2


def test_a_pipeline_without_a_table_is_saved_too(name, tmp_path):
    pipeline(name, False).to_disk(tmp_path)
    assert spacy.load(tmp_path).get_pipe(name).collocations() is None


def test_a_missing_table_is_an_error_and_not_an_abstention(english, name):
    with pytest.raises(FileNotFoundError, match=r"absent\.json"):
        pipeline(name, True, table="absent.json")(english("Hello."))


def test_only_a_table_or_a_path_initialises(name):
    with pytest.raises(ValueError, match="CollocationTable or the path"):
        pipeline(name, False).get_pipe(name).initialize(table={"kill": 1})
