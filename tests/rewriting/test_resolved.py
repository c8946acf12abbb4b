"""Spans, options and edits."""

import gc
import weakref

import pytest
from marked import marked
from spacy.tokens import Doc, DocBin

from spacy_sieve import Edit, find_edits, resolve_text
from spacy_sieve.rewriting import resolved

STORY = "[1 Nora] lost [2 [1 her] hat]. [1 She] missed [2 it]. [1 She] wept, and [1 she] went home."
CHAIN = "[1 Acme] grew. [1 The firm] hired staff. [1 It] moved. [1 It] failed."


def test_a_span_uses_the_whole_documents_clusters():
    assert [sentence._.coref_resolved for sentence in marked(STORY).sents] == [
        "Nora lost Nora's hat.",
        "Nora missed Nora's hat.",
        "Nora wept, and Nora went home.",
    ]


@pytest.mark.parametrize(
    ("start", "end", "text"),
    [(4, 5, "The customer"), (4, 6, "The customer is"), (5, 7, "'re angry"), (4, 4, ""), (8, 8, "")],
)
def test_a_span_gets_no_edit_that_lies_or_starts_outside_it(start, end, text):
    assert marked("[1 A customer] rang. [1 They]'re angry.")[start:end]._.coref_resolved == text


def test_once_names_each_entity_only_where_the_span_has_not():
    doc = marked(STORY)
    assert resolve_text(doc, once=True) == doc.text
    assert resolve_text(doc[5:], once=True) == "Nora missed Nora's hat. She wept, and she went home."


def test_once_does_not_take_a_description_for_the_name():
    assert resolve_text(marked(CHAIN)[3:], once=True) == "The firm hired staff. Acme moved. It failed."


def test_once_keeps_the_verb_of_a_pronoun_that_stays():
    doc = marked("[1 A customer] rang. [1 They] are cross, and [1 they] want a refund.")
    assert resolve_text(doc[4:], once=True) == "The customer is cross, and they want a refund."


def test_first_and_second_person_and_nouns_are_kept_by_default():
    doc = marked("[1 Tom] said, “[1 I] quit [2 Acme].” [2 The firm] failed.")
    assert doc._.coref_resolved == doc.text


def test_edits_have_offsets_into_the_original_text():
    doc = marked("Well.\r\n[1 A customer] rang. [1 They]’re cross.", {1: 0.75})
    expected = [
        Edit(24, 28, "They", "The customer", "mention", 0, 0.75, (7, 17)),
        Edit(28, 31, "’re", " is", "verb", 0, 0.75, (7, 17)),
    ]
    assert find_edits(doc) == find_edits(doc[-4:]) == expected
    assert [doc.text[edit.start_char : edit.end_char] for edit in expected] == ["They", "’re"]


def test_edits_come_in_text_order():
    edits = find_edits(marked("[1 A customer] rang. Are [1 they] cross?"))
    assert [edit.replacement for edit in edits] == ["Is", "the customer"]


def test_a_doubtful_link_leaves_every_pronoun_behind_it_alone():
    doc = marked(CHAIN, {2: 0.1})
    assert doc._.coref_resolved == doc.text
    assert resolve_text(doc, min_confidence=0.1).endswith("Acme moved. Acme failed.")


def test_a_doubtful_link_between_full_mentions_leaves_the_nearer_name():
    assert marked(CHAIN, {1: 0.1})._.coref_resolved.endswith("The firm moved. The firm failed.")


def test_an_edit_has_the_confidence_of_its_weakest_link():
    edits = find_edits(marked(CHAIN, {1: 0.9, 2: 0.95, 3: 0.8}), min_confidence=0)
    assert [edit.confidence for edit in edits] == [0.9, 0.8]


def test_a_wrongly_merged_person_keeps_their_own_name():
    doc = marked("[1 Mr. Denham] left. [1 Mr. Denham] waved. [1 Mr. Hilbery] stayed, and [1 he] slept.")
    assert doc._.coref_resolved.endswith("and Mr. Hilbery slept.")


def test_a_shorter_name_of_the_same_person_gives_the_full_one():
    doc = marked("[1 Samuel Harrowgate] left. [1 Mr. Harrowgate] waved, and [1 he] smiled.")
    assert doc._.coref_resolved.endswith("and Samuel Harrowgate smiled.")


def test_a_doc_that_the_sieve_has_not_seen_is_unchanged(english):
    doc = english("Nora said she left. ")
    assert (resolve_text(doc), resolve_text(doc[2:4]), find_edits(doc)) == (doc.text, "she left", [])


@pytest.mark.parametrize("text", ["", " ", "\r\n", "It", "her"])
def test_a_text_with_nothing_to_resolve_is_unchanged(resolver, text):
    assert resolver()(text)._.coref_resolved == text


def test_a_stored_doc_gives_the_same_text():
    doc = marked(STORY)
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(doc.vocab)
    assert stored._.coref_resolved == doc._.coref_resolved != doc.text


def test_merged_entities_give_the_same_text():
    doc = marked("[1 Victor Ashgrove] sold [1 his] boat.")
    doc._.coref_resolved  # noqa: B018
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    assert doc[1:]._.coref_resolved == "sold Victor Ashgrove's boat."


def test_all_spans_of_a_document_share_one_plan(monkeypatch):
    doc, plans, plan = Doc.from_docs([marked(STORY)] * 3), [], resolved.plan
    monkeypatch.setattr(resolved, "plan", lambda *arguments: plans.append(1) or plan(*arguments))
    assert " ".join(sentence._.coref_resolved for sentence in doc.sents) == doc._.coref_resolved
    assert len(plans) == 1


def test_nothing_outlives_its_doc():
    doc = marked(STORY)
    assert doc._.coref_resolved
    assert doc[2:3]._.coref_explanation
    state = weakref.ref(doc._.sieve)
    del doc
    gc.collect()
    assert state() is None


def test_a_string_is_refused():
    with pytest.raises(TypeError, match=r"Doc or a Span.*not a str"):
        resolve_text("Nora said she left.")


@pytest.mark.parametrize("threshold", [-0.1, 80, float("nan")])
def test_a_threshold_that_is_no_probability_is_refused(threshold):
    with pytest.raises(ValueError, match="between 0 and 1"):
        find_edits(marked(STORY), min_confidence=threshold)
