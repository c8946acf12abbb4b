"""A user's entries, files and entity labels take effect, and a saved pipeline keeps them."""

import pytest
import spacy
from links import result
from markup import fixed_parse, texts
from spacy.tokens import Doc

from spacy_sieve.presets import PAPER

# The zorp met Ann. She left.
ZORP = (
    "The/DT/det/1 zorp/NN/nsubj/2 met/VBD/ROOT/2 Ann/NNP/dobj/2/B-PERSON ././punct/2 "
    "She/PRP/nsubj/6 left/VBD/ROOT/6"
)


def sieve(wrapped, **settings):
    nlp = spacy.blank("en")
    if wrapped:
        nlp.add_pipe("sieve_coref", config={"preset": "paper", "settings": {"sieve_lexicons": settings}})
    else:
        for name in ("sieve_mentions", "sieve_lexicons", *PAPER):
            nlp.add_pipe(name, config=settings if name == "sieve_lexicons" else {})
    return nlp


def saved_and_loaded(nlp, folder):
    nlp.to_disk(folder)
    return spacy.load(folder)


def antecedent(nlp, parse=ZORP):
    [[first, _]] = texts(nlp(fixed_parse(nlp.vocab, parse)))
    return first


@pytest.fixture(params=[True, False], ids=["sieve_coref", "separate"])
def wrapped(request):
    return request.param


def test_an_unknown_noun_takes_any_pronoun(wrapped):
    assert antecedent(sieve(wrapped)) == "The zorp"


def test_entries_are_saved(wrapped, tmp_path):
    nlp = sieve(wrapped, entries={"animacy": {"Zorp": "inanimate", "st. louis": "inanimate"}})
    assert antecedent(nlp) == antecedent(saved_and_loaded(nlp, tmp_path)) == "Ann"


def test_entries_override_the_shipped_ones_for_their_own_pipeline_only():
    table = ZORP.replace("zorp", "table")
    entries = {"animacy": {"table": "animate"}, "gender": {"table": "feminine"}}
    assert antecedent(sieve(True, entries=entries), table) == "The table"
    assert antecedent(sieve(True), table) == "Ann"


@pytest.mark.parametrize(
    ("kind", "content"),
    [("animacy", "zorp\tinanimate\n"), ("bergsma_lin", "zorp\t90 1 2 0\n"), ("ji_lin_inanimate", "zorp\n")],
)
def test_a_saved_pipeline_does_not_need_the_files(wrapped, tmp_path, kind, content):
    file = tmp_path / "lexicon.txt"
    file.write_text(content)
    nlp = sieve(wrapped, files={kind: str(file)})
    nlp.to_disk(tmp_path / "first")
    file.unlink()
    loaded = saved_and_loaded(spacy.load(tmp_path / "first"), tmp_path / "second")
    assert antecedent(nlp) == antecedent(loaded) == "Ann"


def test_entries_override_files(tmp_path):
    file = tmp_path / "lexicon.txt"
    file.write_text("zorp\tinanimate\n")
    nlp = sieve(True, files={"animacy": str(file)}, entries={"animacy": {"zorp": "animate"}})
    assert antecedent(nlp) == "The zorp"


def test_entity_labels_are_saved(wrapped, tmp_path):
    parse = ZORP.replace("nsubj/2", "nsubj/2/B-DRUG")
    nlp = sieve(wrapped, entity_labels={"DRUG": "PRODUCT"})
    assert antecedent(sieve(wrapped), parse) == "The zorp"
    assert antecedent(nlp, parse) == antecedent(saved_and_loaded(nlp, tmp_path), parse) == "Ann"


def test_a_mapped_label_still_makes_a_name_after_the_doc_is_serialised():
    nlp = sieve(True, entity_labels={"DRUG": "PRODUCT"})
    parse = "The/DT/det/1 cure/NN/nsubj/2 is/VBZ/ROOT/2 zorp/NN/attr/2/B-DRUG"
    doc = nlp(fixed_parse(nlp.vocab, parse))
    assert doc._.coref_clusters[0].main.text == "zorp"
    assert result(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == result(doc)
