"""Each mistake gets an error that says what to do."""

import pytest
import spacy
import srsly

from spacy_sieve import NominalPass, sieve_pass, storage
from spacy_sieve.presets import PAPER

TEXT = "Nora lost her passport."


def lexicons(**settings):
    return {"settings": {"sieve_lexicons": settings}}


@pytest.mark.parametrize("missing", ["parser", "tagger"])
def test_a_missing_component(pipeline, resolve, missing):
    with pytest.raises(ValueError, match=f"Add it after an enabled '{missing}'"):
        resolve(pipeline(exclude=[missing, "lemmatizer"])(TEXT))


def test_a_sieve_before_the_parser(pipeline):
    nlp = pipeline()
    nlp.add_pipe("sieve_coref", first=True)
    with pytest.raises(ValueError, match="Add it after an enabled 'parser'"):
        nlp(TEXT)


@pytest.mark.parametrize("factory", ["sieve_coref", "sieve_mentions", "sieve_lexicons", *PAPER])
def test_a_pipeline_that_is_not_english(factory):
    with pytest.raises(ValueError, match=r"language is 'xx'. Add it to an English pipeline"):
        spacy.blank("xx").add_pipe(factory)


def test_a_pass_before_sieve_mentions(english, separate_passes):
    for component in separate_passes[1:]:
        with pytest.raises(ValueError, match="Add 'sieve_mentions' to the pipeline before it"):
            component(english(TEXT))


def test_analyze_pipes_reports_a_pass_before_sieve_mentions(pipeline):
    nlp = pipeline()
    nlp.add_pipe("sieve_pronouns")
    nlp.add_pipe("sieve_mentions")
    assert nlp.analyze_pipes()["problems"]["sieve_pronouns"] == ["doc._.sieve"]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"preset": "best"}, r"Unknown preset 'best'. Choose one of: .*paper"),
        ({"scheme": "muc"}, r"Unknown scheme 'muc'. Choose one of: ontonotes, ace"),
        (
            {"passes": ["sieve_magic"]},
            r"Unknown pass 'sieve_magic'. Import .* choose from: .*sieve_exact_match",
        ),
        ({"passes": ["sieve_coref"]}, r"Unknown pass 'sieve_coref'"),
        (
            {"passes": "sieve_pronouns"},
            r"passes must be a list of factory names|passes\svalue is not a valid sequence",
        ),
        ({"singeltons": True}, r"singeltons"),
        ({"singletons": "maybe"}, r"singletons"),
        ({"min_confidence": 50}, r"min_confidence must be a number from 0 to 1, not 50"),
        ({"min_confidence": "high"}, r"min_confidence"),
        ({"settings": {"sieve_magic": {}}}, r"'sieve_magic', which is not in this sieve: sieve_mentions, "),
        (lexicons(entry={}), r"'sieve_lexicons' has no setting 'entry'. Its settings: entries, files"),
        (lexicons(entries={"colour": {}}), r"Unknown lexicon table 'colour'; expected one of: gender"),
        (lexicons(entries={"gender": {"zorp": "male"}}), r"expected one of: masculine"),
        (lexicons(entries={"animacy": {"re:zorp": "animate"}}), r"'re:zorp'.* put a lexicon entry in a file"),
        (lexicons(entity_labels={"PER": "HUMAN"}), r"unknown label 'HUMAN'. Choose from: .*PERSON"),
    ],
)
def test_a_wrong_setting(english, config, message):
    with pytest.raises(ValueError, match=message):
        english.create_pipe("sieve_coref", config=config)


def test_mentions_that_were_not_given(resolver):
    with pytest.raises(ValueError, match=r"no doc.spans\['gold'\].* Set it before the sieve runs"):
        resolver(mentions_key="gold")(TEXT)


def test_a_pass_with_a_name_that_is_taken():
    with pytest.raises(
        ValueError, match=r"already a factory called 'sieve_pronouns'. Give this pass another"
    ):
        sieve_pass("sieve_pronouns")(type("Mine", (NominalPass,), {}))


def test_a_doc_from_a_newer_release(resolver):
    doc = resolver()(TEXT)
    doc.user_data[storage.HEADER_KEY] = (storage.VERSION + 1,)
    with pytest.raises(ValueError, match="Upgrade spacy-sieve"):
        doc._.coref_clusters  # noqa: B018


@pytest.mark.parametrize("record", [None, "text", (1, 2), (0,) * 8])
def test_a_damaged_doc_can_be_resolved_again(resolver, record):
    doc = resolver()(TEXT).copy()
    doc.user_data[list(doc.user_data)[-1]] = record
    with pytest.raises(ValueError, match=r"damaged. Run the sieve on it again"):
        doc._.coref_clusters  # noqa: B018
    assert resolver()(doc)._.coref_clusters


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is damaged"),
        (b"not a sieve", "is damaged"),
        (srsly.msgpack_dumps({"format": "sieve_lexicons", "version": 1, "data": {}}), "is damaged"),
        (srsly.msgpack_dumps({"format": "sieve_coref", "version": 99}), "Upgrade spacy-sieve"),
    ],
)
def test_a_saved_sieve_that_cannot_be_read(english, content, message):
    with pytest.raises(ValueError, match=message):
        english.create_pipe("sieve_coref").from_bytes(content)
