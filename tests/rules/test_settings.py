"""What users tell the rules, and what they can ask beyond the clusters."""

import pytest
from markup import assert_clusters, assert_resolves, read_markup
from spacy.tokens import Span


def with_aliases(resolver, *groups):
    return resolver(settings={"sieve_aliases": {"aliases": list(groups)}})


@pytest.mark.parametrize(
    "markup",
    [
        "[1 IBM] grew. [1 Big Blue] hired [2 Ann].",
        "[1 BIG BLUE] grew. Analysts praised [1 I.B.M.] for it.",
        "[1 IBM's] profits rose. [1 The Big Blue] said that [1 it] would hire.",
    ],
)
def test_aliases_are_one_entity(resolver, markup):
    assert_resolves(with_aliases(resolver, ["Big Blue", "IBM"]), markup)


def test_an_alias_outweighs_a_difference_of_name(resolver):
    markup = "[1 Mary Evans] wrote novels. [1 George Eliot] became famous."
    assert_resolves(with_aliases(resolver, ["Mary Evans", "George Eliot"]), markup)
    assert_resolves(resolver(), markup.replace("[1 George", "[2 George"))


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        (["IBM", "Big Blue"], "list of lists|not a valid sequence"),
        ([["A1", "B1"], ["B1", "C1"]], "two groups"),
    ],
)
def test_bad_aliases_are_refused(resolver, groups, message):
    with pytest.raises(ValueError, match=message):
        with_aliases(resolver, *groups)


@pytest.mark.parametrize("preset", ["rules", "default"])
def test_speaker_labels_say_who_is_i_and_you(english, resolver, preset):
    text, mentions = read_markup("[1 I] called [2 you]. [2 I] missed [1 your] call. [1 Ann] is late again.")
    doc = english(text)
    doc.spans["speakers"] = [Span(doc, 0, 4, "Ann"), Span(doc, 4, len(doc), "Bob")]
    assert_clusters(resolver(preset=preset)(doc), mentions)


@pytest.mark.parametrize("preset", ["rules", "default"])
@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Anna met David. They left.", ["Anna", "David"]),
        ("The vet phoned the farmer. They argued.", ["The vet", "the farmer"]),
        ("Anna met the neighbours. They left.", []),
    ],
)
def test_split_antecedents(resolver, preset, text, parts):
    they = resolver(preset=preset)(text)[-3:-2]
    assert [part.text for part in they._.coref_split_antecedents] == parts


@pytest.mark.parametrize("preset", ["rules", "default"])
def test_no_bare_surname_joins_two_people(resolver, preset):
    doc = resolver(preset=preset)("Mr. Quill came. Quill sat. Mrs. Quill came. Quill sang. Mr. Quill left.")
    for cluster in doc._.coref_clusters:
        assert not {"Mr. Quill", "Mrs. Quill"} <= {mention.text for mention in cluster}
    assert doc._.coref_clusters


def test_the_precise_preset_still_links_a_surname(resolver):
    assert_resolves(
        resolver(preset="precise"), "[1 Helen Carter] spoke. Later, [1 Carter] lost [1 her] voice."
    )


def test_a_rules_confidence_is_its_measured_precision(resolver):
    from spacy_sieve.passes.base import measured_precision

    doc = resolver(preset="rules")("Helen Carter bought a car. Carter washed the car herself. It shone.")
    assert len(doc._.coref_links) >= 3
    for link in doc._.coref_links:
        assert link.confidence == measured_precision()[link.pass_name][link.rule]
