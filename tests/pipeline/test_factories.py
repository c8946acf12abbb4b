"""`sieve_coref`, its settings, and the factories that it wraps."""

import os
import pickle

import pytest
import spacy
from links import reasons, result
from markup import assert_resolves, texts
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve import MentionLink, NominalPass, sieve_pass
from spacy_sieve.presets import PAPER, PRESETS

EASY = "[1 Nora Smith] lost [2 [1 her] passport]. [1 She] found [2 it] later."
PILOT = "Nora, the pilot, waved. She smiled."


def round_trip(doc):
    return Doc(doc.vocab).from_bytes(doc.to_bytes())


def test_every_preset_resolves_an_easy_text(resolve):
    assert_resolves(resolve, "[1 Nora Smith] smiled. [1 Nora Smith] blamed [1 herself].")


def test_the_default_resolves_pronouns(resolver):
    assert_resolves(resolver(), EASY)


def test_a_pipeline_without_the_sieve_gets_no_extension_and_no_heavy_import(python):
    code = """
import sys, spacy
spacy.blank("de")
print(spacy.tokens.Doc.has_extension("coref_clusters"), {"scipy.stats", "benepar"} & set(sys.modules))
"""
    assert python(code) == "False set()"


@pytest.mark.parametrize("between", [lambda doc: doc, round_trip], ids=["in memory", "serialised"])
def test_separate_factories_give_what_sieve_coref_gives(english, resolve, separate_passes, story, between):
    doc = english(story * 3)
    for component in separate_passes:
        doc = between(component(doc))
    assert result(doc) == result(resolve(story * 3))
    assert doc._.coref_clusters


def test_separate_factories_with_their_own_defaults_are_the_paper(pipeline, resolver, story):
    nlp = pipeline()
    for name in ("sieve_mentions", "sieve_lexicons", *PAPER):
        nlp.add_pipe(name)
    assert result(nlp(story)) == result(resolver(preset="paper")(story))
    assert not any(nlp.analyze_pipes()["problems"].values())


def test_results_do_not_depend_on_the_hash_seed(english, story, python, tmp_path):
    (tmp_path / "doc").write_bytes(english(story * 2).to_bytes())
    code = f"""
import spacy
nlp = spacy.blank("en")
for preset in {list(PRESETS)}:
    sieve = nlp.create_pipe("sieve_coref", config=dict(preset=preset))
    doc = sieve(spacy.tokens.Doc(nlp.vocab).from_disk("doc"))
    print(doc._.coref_clusters, doc.user_data)
"""
    outputs = {python(code, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1
    assert "Lindqvist" in outputs.pop()


def test_a_text_does_not_depend_on_the_ones_before_it(resolver, resolve, preset, story):
    resolve(PILOT)
    assert result(resolve(story)) == result(resolver(preset=preset)(story))


def test_the_scheme_says_whether_an_appositive_is_listed(resolver):
    assert texts(resolver(preset="paper")(PILOT)) == [["Nora", "the pilot", "She"]]
    assert texts(resolver(preset="paper", scheme="ontonotes")(PILOT)) == [["Nora, the pilot", "She"]]


@pytest.mark.parametrize("scheme", ["ace", "ontonotes"])
def test_the_main_mention_has_no_appositive(resolver, scheme):
    assert resolver(preset="paper", scheme=scheme)(PILOT)._.coref_clusters[0].main.text == "Nora"


def test_singletons_are_listed_on_request(resolver, preset):
    assert texts(resolver(preset=preset)("Nora saw a ship.")) == []
    assert texts(resolver(preset=preset, singletons=True)("Nora saw a ship.")) == [["Nora"], ["a ship"]]


def test_given_mentions_keep_their_boundaries(english, resolver, preset):
    doc = english("The old pilot of the ship waved. She smiled.")
    doc.spans["given"] = [doc[8:9], doc[1:3], doc[1:3], doc[6:8], doc[4:4]]
    resolver(preset=preset, mentions_key="given", singletons=True)(doc)
    assert sorted(mention for cluster in texts(doc) for mention in cluster) == ["She", "old pilot", "waved."]


def test_min_confidence_holds_back_doubtful_links(resolver, story):
    confidences = [link.confidence for link in resolver(preset="paper")(story)._.coref_links]
    threshold = min(1.0, min(confidences) + 0.01)
    doc = resolver(preset="paper", min_confidence=threshold)(story)
    assert len(doc._.coref_links) < len(confidences)
    assert all(link.confidence >= threshold for link in doc._.coref_links)


def test_passes_take_the_place_of_the_presets(resolver, story):
    assert {name for name, _ in reasons(resolver(passes=PAPER[:1])(story)).values()} == {PAPER[0]}


def test_the_passes_run_without_lexicons(pipeline):
    nlp = pipeline()
    for name in ("sieve_mentions", *PAPER):
        nlp.add_pipe(name)
    assert_resolves(nlp, EASY)


@sieve_pass("test_same_initial")
class SameInitial(NominalPass):
    letters: int = 1

    def matches(self, mention, antecedent, state):
        return mention.text[: self.letters] == antecedent.text[: self.letters] and "initial"


def test_a_users_pass_takes_settings(resolver):
    passes, settings = ["test_same_initial"], {"test_same_initial": {"letters": 2}}
    assert reasons(resolver(passes=passes)("Nora met Ned.")) == {("Ned", "Nora"): (passes[0], "initial")}
    assert texts(resolver(passes=passes, settings=settings)("Nora met Ned.")) == []


@Language.component("test_link_the_ends")
def link_the_ends(doc):
    state = doc._.sieve
    state.link(MentionLink(state.mentions[-1], state.mentions[0], "by_hand", "ends", 1.0, {"why": "test"}))
    return doc


@pytest.mark.parametrize("wrapped", [True, False])
def test_a_link_that_a_plain_component_makes_is_stored(resolver, wrapped):
    doc = resolver(passes=["test_link_the_ends"] if wrapped else [])("Nora met Ned.")
    doc = round_trip(doc if wrapped else link_the_ends(doc))
    assert texts(doc) == [["Nora", "Ned"]]
    assert doc._.coref_links[0].evidence == {"why": "test"}


@pytest.mark.parametrize("text", ["", " ", "\n\n", " \t\r\n\xa0", ".", "the"])
def test_a_text_without_mentions_has_no_clusters(resolve, text):
    for doc in (resolve(text), round_trip(resolve(text))):
        assert doc._.coref_clusters == []
        assert doc._.coref_links == []


def test_a_doc_that_the_user_tokenised_and_split(english, resolve):
    sentences = [["Nora", "Smith", "is", "well-known"], ["Nora", "Smith", "hurt", "herself", "."]]
    words = [word for sentence in sentences for word in sentence]
    starts = [i == 0 for sentence in sentences for i in range(len(sentence))]
    doc = resolve(english(Doc(english.vocab, words=words, sent_starts=starts)))
    assert [[token.text for token in sentence] for sentence in doc.sents] == sentences
    assert texts(doc) == [["Nora Smith", "Nora Smith", "herself"]]


@pytest.mark.parametrize("missing", [["ner"], ["lemmatizer"], ["ner", "lemmatizer", "attribute_ruler"]])
def test_it_runs_without_the_optional_components(pipeline, resolve, story, missing):
    nlp = pipeline(exclude=missing)
    assert_resolves(
        lambda text: resolve(nlp(text)), "[1 Nora Smith] smiled. [1 Nora Smith] blamed [1 herself]."
    )
    assert resolve(nlp(story))._.coref_clusters


def test_plurals_are_looked_up_without_a_lemmatizer(pipeline, resolver):
    nlp, resolve = pipeline(exclude=["lemmatizer"]), resolver(preset="paper")
    assert_resolves(lambda text: resolve(nlp(text)), "[- The knives] hurt [1 the women]. [1 We] left.")


@pytest.mark.parametrize("model", ["en_core_web_md", "en_core_web_lg"])
def test_it_works_with_the_larger_models(model, story):
    pytest.importorskip(model)
    nlp = spacy.load(model)
    for preset in PRESETS:
        nlp.add_pipe("sieve_coref", config={"preset": preset})
        assert ["New York", "New York"] in texts(nlp(story))
        nlp.remove_pipe("sieve_coref")
    nlp.add_pipe("sieve_coref")
    assert_resolves(nlp, EASY)


def test_two_processes_give_what_one_gives(pipeline, preset, story):
    nlp = pipeline()
    nlp.add_pipe("sieve_coref", config={"preset": preset})
    batch = [story, "", PILOT, story[:200]]
    assert list(map(result, nlp.pipe(batch, n_process=2, batch_size=1))) == list(map(result, nlp.pipe(batch)))


def test_a_saved_pipeline_gives_the_same_results(english, resolve, preset, story, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("sieve_coref", config={"preset": preset})
    nlp.to_disk(tmp_path)
    from_bytes = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    for loaded in (spacy.load(tmp_path), from_bytes):
        assert result(loaded(english(story))) == result(resolve(story))


def test_pickled_components_work_in_a_new_process(english, resolver, story, python, tmp_path):
    sieves = [english.create_pipe("sieve_coref", config={"preset": preset}) for preset in PRESETS]
    expected = [sieve(english(story))._.coref_clusters for sieve in sieves]
    (tmp_path / "sieves").write_bytes(pickle.dumps((sieves, english(story))))
    code = """
import pickle
sieves, doc = pickle.load(open("sieves", "rb"))
print([sieve(doc.copy())._.coref_clusters for sieve in sieves])
"""
    assert python(code) == str(expected)
