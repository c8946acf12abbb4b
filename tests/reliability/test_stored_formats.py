"""Files that version 1 wrote must open in every later release, so never write these fixtures again."""

import shutil
from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from spacy_sieve import explain, register_extensions, render, resolve_text, storage, to_json
from spacy_sieve.attributes import describe
from spacy_sieve.collocations.table import CollocationTable
from spacy_sieve.learning.ranker import Ranker

FIXTURES = Path(__file__).parents[1] / "fixtures"
NOT_SAVED = ["tokenizer", "vocab"]
SAVED_SIEVE = Path("sieve_coref", "data.msgpack")


@pytest.fixture
def doc(blank):
    register_extensions()
    (doc,) = DocBin().from_disk(FIXTURES / "resolved.spacy").get_docs(blank.vocab)
    return doc


@pytest.fixture
def saved(tmp_path):
    return shutil.copytree(FIXTURES / "pipeline", tmp_path / "pipeline")


def test_a_resolved_doc_opens(doc):
    clusters = [[span.text for span in cluster] for cluster in doc._.coref_clusters]
    assert clusters == [["Zoë", "She"], ["Dr. Lee, the pilot", "him"]]
    assert [
        (link.mention.text, link.antecedent.text, link.pass_name, link.rule, link.confidence, link.evidence)
        for link in doc._.coref_links
    ] == [
        ("the pilot", "Dr. Lee, the pilot", "first", "appositive", 1.0, {}),
        ("She", "Zoë", "second", "agreement", 0.75, {"t": 2.5, "verb": "thank"}),
        ("him", "Dr. Lee, the pilot", "second", "agreement", 0.5, {}),
    ]
    assert [span.text for span in doc[-3:-2]._.coref_split_antecedents] == ["Zoë", "Dr. Lee, the pilot"]


def test_a_resolved_doc_keeps_what_was_known_of_its_mentions(doc):
    lee, she = doc._.sieve.by_span[2, 7], doc._.sieve.by_span[8, 9]
    assert (lee.word, lee.kind, lee.label, lee.knowledge.titles) == ("lee", "proper", "PERSON", ("dr",))
    assert describe(she.attributes) == ["singular", "feminine", "third person", "animate"]


def test_a_newer_doc_is_an_error(doc):
    doc.user_data[storage.HEADER_KEY] = (storage.VERSION + 1, "whatever it will hold")
    with pytest.raises(ValueError, match="Upgrade spacy-sieve"):
        to_json(doc)


def with_one_part_replaced(value, junk):
    yield junk
    if isinstance(value, tuple | list):
        for i, part in enumerate(value):
            for changed in with_one_part_replaced(part, junk):
                yield (*value[:i], changed, *value[i + 1 :])


@pytest.mark.parametrize("junk", [None, "junk", -1, 10**6, 0.5, (), (None,), {"a": 1}], ids=repr)
def test_damage_anywhere_in_a_doc_is_named_or_harmless(doc, junk):
    errors = []
    for key, record in doc.user_data.items():
        for changed in with_one_part_replaced(record, junk):
            damaged = doc.copy()
            damaged.user_data[key] = changed
            try:
                to_json(damaged), render(damaged), resolve_text(damaged, nouns=True), explain(damaged[8:9])
            except ValueError as error:
                errors.append(str(error))
    assert errors
    assert all("is damaged" in error or "Upgrade spacy-sieve" in error for error in errors)


def assert_has_the_tiny_weights(ranker):
    assert ranker.features == [(0, "she"), (1, 3)]
    assert ranker.model.get_param("E").tolist() == [[0, 0], [0.5, -1], [2, 0.25]]
    assert ranker.model.get_param("W").tolist() == [[1, -0.5]]


def test_weights_open():
    assert_has_the_tiny_weights(Ranker.from_bytes((FIXTURES / "weights.npz").read_bytes()))


def test_a_saved_pipeline_opens(saved, english, check):
    sieve = spacy.load(saved, exclude=NOT_SAVED).get_pipe("sieve_coref")
    entries = sieve.get("sieve_lexicons").lexicons.entries
    assert entries == {"first_names": {"zorblat": "feminine"}, "demonyms": {"martian": "mars"}}
    table = CollocationTable.from_disk(FIXTURES / "collocations.json")
    assert sieve.get("sieve_relative_ttest").collocations().to_data() == table.to_data()
    assert_has_the_tiny_weights(sieve.get("sieve_learned_pronouns").learned.ranker)
    check(sieve(english("Zorblat met the rebels who were killed. She left.")))


@pytest.mark.parametrize("part", [None, "sieve_lexicons", "sieve_relative_ttest", "sieve_learned_pronouns"])
def test_a_newer_pipeline_is_an_error(saved, part):
    stored = srsly.read_msgpack(saved / SAVED_SIEVE)
    if part:
        stored["data"][part] = srsly.msgpack_dumps(
            srsly.msgpack_loads(stored["data"][part]) | {"version": 99}
        )
    srsly.write_msgpack(saved / SAVED_SIEVE, stored if part else stored | {"version": 99})
    with pytest.raises(ValueError, match="Upgrade spacy-sieve") as caught:
        spacy.load(saved, exclude=NOT_SAVED)
    assert "damaged" not in str(caught.value)


def test_a_pipeline_that_is_cut_short_is_an_error(saved):
    sieve, content = (
        spacy.load(saved, exclude=NOT_SAVED).get_pipe("sieve_coref"),
        (saved / SAVED_SIEVE).read_bytes(),
    )
    for length in range(len(content)):
        with pytest.raises(ValueError, match="is damaged"):
            sieve.from_bytes(content[:length])


def test_a_wrong_byte_in_a_pipeline_raises_nothing_but_a_clear_error(saved):
    sieve, content = (
        spacy.load(saved, exclude=NOT_SAVED).get_pipe("sieve_coref"),
        (saved / SAVED_SIEVE).read_bytes(),
    )
    errors = []
    for i, byte in enumerate(content):
        try:
            sieve.from_bytes(content[:i] + bytes([byte ^ 0x55]) + content[i + 1 :])
        except ValueError as error:
            errors.append(str(error))
    assert len(errors) > len(content) / 2
    assert all("is damaged" in error or "Upgrade spacy-sieve" in error for error in errors)
