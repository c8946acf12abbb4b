"""Clusters stay right through what users do to a Doc."""

import copy
import gc
import pickle
import weakref

import pytest
from links import offsets, result
from markup import assert_clusters, read_markup, texts
from spacy import displacy
from spacy.pipeline.functions import merge_entities, merge_noun_chunks
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

OTHER = "Tom Baker smiled. Tom Baker blamed himself."
NAMES = "[1 Nora Smith] flew to [2 New York]. [1 Nora Smith] blamed [1 herself]. [2 New York] was cold."


def through_docbin(doc, store_user_data=True):
    content = DocBin(docs=[doc], store_user_data=store_user_data).to_bytes()
    return next(DocBin().from_bytes(content).get_docs(Vocab()))


def through_bytes(doc):
    return Doc(Vocab()).from_bytes(doc.to_bytes())


def through_pickle(doc):
    return pickle.loads(pickle.dumps(doc))


def whole_as_doc(doc):
    return doc[:].as_doc(copy_user_data=True)


def sentences(doc):
    return [sentence.as_doc(copy_user_data=True) for sentence in doc.sents]


def restricted(clusters, keep):
    """The clusters that are left when only some of their mentions are."""
    kept = [[mention for mention in cluster if keep(*mention)] for cluster in clusters]
    return sorted(cluster for cluster in kept if len(cluster) > 1)


@pytest.mark.parametrize(
    "duplicate", [through_bytes, through_docbin, through_pickle, Doc.copy, copy.deepcopy, whole_as_doc]
)
def test_a_duplicate_has_the_same_results(resolve, story, duplicate):
    doc = resolve(story)
    twin = duplicate(duplicate(doc))
    assert result(twin) == result(doc)
    assert all(mention.doc is twin for cluster in twin._.coref_clusters for mention in cluster)
    assert [len(token._.coref_clusters) for token in twin] == [len(token._.coref_clusters) for token in doc]


def test_a_copy_is_independent(resolve, resolver, story):
    doc = resolve(story)
    before = result(doc)
    assert texts(resolver(passes=[])(doc.copy())) == []
    assert result(through_bytes(doc)) == before


def test_a_doc_without_its_user_data_has_no_clusters(resolve, story):
    doc = resolve(story)
    assert texts(through_docbin(doc, store_user_data=False)) == texts(doc[:].as_doc()) == []
    doc.user_data = {}
    assert doc[:2]._.coref_cluster is None
    assert doc._.sieve is None


@pytest.mark.parametrize("between", [lambda doc: doc, through_docbin], ids=["in memory", "serialised"])
def test_a_second_run_replaces_the_first(resolve, resolver, story, between):
    doc = resolver(preset="paper", singletons=True)(story)
    doc.user_data["mine"] = 1
    assert doc[0]._.coref_clusters
    doc = resolve(between(resolve(between(doc))))
    assert result(doc) == result(through_bytes(doc)) == result(resolve(story))
    assert doc.user_data["mine"] == 1


@pytest.mark.filterwarnings("error")
def test_joined_docs_keep_their_own_clusters(english, resolve, story):
    parts = [english("She slept. "), resolve(story), resolve(""), resolve(OTHER + " "), resolve(story)]
    expected, shift = [], 0
    for part in parts:
        expected += offsets(part, shift)
        shift += len(part.text)
    assert offsets(Doc.from_docs(parts, ensure_whitespace=False)) == expected


def test_joined_docs_can_be_resolved_as_one(resolve):
    joined = Doc.from_docs([resolve(OTHER), resolve(OTHER)])
    assert list(map(len, joined._.coref_clusters)) == [3, 3]
    assert list(map(len, through_bytes(resolve(joined))._.coref_clusters)) == [6]


def test_a_part_keeps_the_mentions_inside_it(resolve, story):
    doc = resolve(story)
    for start in range(0, len(doc), 7):
        span = doc[start : start + 30]
        inside = restricted(offsets(doc), lambda a, b, s=span: s.start_char <= a and b <= s.end_char)
        assert sorted(offsets(span.as_doc(copy_user_data=True), span.start_char)) == inside


def test_a_part_keeps_mentions_together_whose_antecedent_is_outside(resolver):
    doc = resolver(preset="paper")("Nora Smith Jones came. Nora saw Jones.")
    assert texts(doc) == [["Nora Smith Jones", "Nora", "Jones"]]
    assert texts(sentences(doc)[1]) == [["Nora", "Jones"]]


def test_sentences_joined_again_have_the_clusters_of_the_whole(resolve, story):
    doc = resolve(story)
    assert result(Doc.from_docs(sentences(doc), ensure_whitespace=False)) == result(doc)


@pytest.mark.parametrize("part_first", [True, False])
def test_what_was_cut_from_a_part_does_not_come_back_over_other_words(resolve, part_first):
    """The other Doc has its mentions just where the part's neighbours had theirs."""
    neighbour, other = "Ann Jones blamed herself. ", resolve("Tom Baker blamed himself. ")
    part = sentences(resolve(neighbour * 3))[1]
    joined = Doc.from_docs([part, other] if part_first else [other, part])
    assert sorted(texts(joined)) == [["Ann Jones", "herself"], ["Tom Baker", "himself"]]


def test_a_leftover_that_lands_on_the_same_word_links_nothing(resolver):
    """Joined, the first "She" of Ann's text lies on the "She" of Eve's."""
    resolve = resolver(preset="paper")
    eve = resolve("Eve came. She lost a hat. ")
    ann = resolve("Ann came. She sold a cow. She hurt herself.")
    joined = Doc.from_docs([eve, sentences(ann)[2]])
    assert texts(joined) == [["Eve", "She"], ["She", "herself"]]


def test_sentences_joined_in_another_order_keep_the_links_within_them(resolve):
    first, second, third, last = sentences(
        resolve("Ann blamed herself. Tom hurt himself. Nora taught herself. Jim cut himself.")
    )
    assert texts(Doc.from_docs([first, third, second, last])) == [
        ["Ann", "herself"],
        ["Nora", "herself"],
        ["Tom", "himself"],
        ["Jim", "himself"],
    ]


def test_a_further_pass_may_run_on_joined_docs(english, resolve):
    joined = english.create_pipe("sieve_names")(Doc.from_docs([resolve(OTHER), resolve(OTHER)]))
    assert list(map(len, joined._.coref_clusters)) == [6]
    assert result(through_bytes(joined)) == result(joined)


def test_entities_may_be_merged_before_between_or_after_the_passes(english, separate_passes):
    text, mentions = read_markup(NAMES)
    for position in range(len(separate_passes) + 1):
        doc = english(text)
        for component in [*separate_passes[:position], merge_entities, *separate_passes[position:]]:
            doc = component(doc)
            assert doc[0]._.coref_clusters is not None  # fills the cache, which the merge must invalidate
        assert doc[0].text == "Nora Smith"
        assert_clusters(doc, mentions)
        assert_clusters(through_bytes(doc), mentions)


@pytest.mark.parametrize("merge", [merge_entities, merge_noun_chunks])
def test_merging_afterwards_drops_only_the_mentions_that_it_cuts(resolve, story, merge):
    doc = resolve(story)
    before = offsets(doc)
    merge(doc)
    assert sorted(offsets(doc)) == restricted(
        before, lambda start, end: doc.char_span(start, end) is not None
    )
    assert all(cluster.main.text for cluster in doc._.coref_clusters)


@pytest.mark.parametrize("merge", [merge_entities, merge_noun_chunks])
def test_a_long_text_may_be_merged_after_any_pass(english, separate_passes, story, merge):
    parsed = english(story)
    for position in range(len(separate_passes)):
        doc = parsed.copy()
        for component in [*separate_passes[:position], merge, *separate_passes[position:]]:
            doc = component(doc)
        assert ["New York", "New York"] in texts(doc)
        assert result(through_bytes(doc)) == result(doc)


def test_a_token_may_be_split_afterwards(resolve):
    doc = resolve(OTHER)
    before = result(doc)
    annotations = {"TAG": ["NNP", "NNP"], "DEP": ["compound", "nsubj"]}
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[1], ["Ba", "ker"], [(doc[1], 1), doc[2]], attrs=annotations)
    assert result(doc) == before


@pytest.mark.parametrize("style", ["dep", "ent"])
def test_displacy_renders_as_before(english, resolve, style):
    def render(doc):
        return len(displacy.render(doc, style=style, jupyter=False))

    assert render(resolve(OTHER)) == render(english(OTHER))


def test_to_json_gives_what_it_gave(english, resolve):
    assert resolve(OTHER).to_json() == english(OTHER).to_json()


def test_the_cached_state_does_not_keep_its_doc_alive(resolve, story):
    doc = resolve(story)
    state = doc._.sieve
    assert doc._.coref_clusters[0].main and doc._.coref_links and doc[0]._.coref_clusters
    weak_doc, weak_state = weakref.ref(doc), weakref.ref(state)
    del doc
    gc.collect()
    assert weak_doc() is None
    del state
    gc.collect()
    assert weak_state() is None


def test_a_process_that_only_reads_docs_needs_one_call(resolve, python, tmp_path):
    DocBin(docs=[resolve(OTHER)], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = """
import spacy, spacy_sieve
spacy_sieve.register_extensions()
print(next(spacy.tokens.DocBin().from_disk("docs.spacy").get_docs(spacy.Vocab()))._.coref_clusters)
"""
    assert python(code) == "[Tom Baker: [Tom Baker, Tom Baker, himself]]"
