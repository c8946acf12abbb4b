"""Against a real benepar model: the one in SIEVE_BENEPAR_MODEL, or else one trained here in minutes."""

import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import spacy
from markup import assert_resolves, texts
from spacy.tokens import Doc, DocBin

from spacy_sieve.syntax.constituency import ConstituencySyntax
from spacy_sieve.syntax.reading import read_parse
from spacy_sieve.syntax.tree import is_well_formed

pytest.importorskip("benepar")

TRAINER = Path(__file__).parents[2] / "scripts" / "train_benepar.py"
TEXT = "The minister, a friend of farmers, spoke.\n\nThe board is a charity. It paid the minister.\n"


@pytest.fixture(scope="module")
def model(request, tmp_path_factory):
    if "SIEVE_BENEPAR_MODEL" in os.environ:
        return os.environ["SIEVE_BENEPAR_MODEL"]
    trees = request.getfixturevalue("corpora") / "gum-trees" / "train.ptb"
    folder = tmp_path_factory.mktemp("benepar")
    subprocess.run([sys.executable, TRAINER, trees, folder], check=True)
    return str(folder)


def pipeline(model):
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("sieve_coref", config={"preset": "paper", "settings": {"sieve_benepar": {"model": model}}})
    return nlp


@pytest.fixture(scope="module")
def nlp(model):
    return pipeline(model)


def phrases(nlp, doc):
    """For each tree, its constituents as (label, text)."""
    trees = nlp.get_pipe("sieve_coref").get("sieve_benepar").parser.trees(read_parse(doc))
    assert all(map(is_well_formed, trees))
    return [[(label, doc[start:end].text) for label, start, end in tree] for tree in trees]


def sentences(vocab, *word_lists):
    starts = [i == 0 for words in word_lists for i in range(len(words))]
    return Doc(vocab, [word for words in word_lists for word in words], sent_starts=starts)


def test_a_plain_sentence_gets_its_tree(nlp, english):
    assert phrases(nlp, english("The dog chased a cat.")) == [
        [("S", "The dog chased a cat."), ("NP", "The dog"), ("VP", "chased a cat"), ("NP", "a cat")]
    ]


def test_a_unary_chain_is_one_constituent_for_each_label(nlp, english):
    (tree,) = phrases(nlp, english("She wants to leave."))
    assert [label for label, text in tree if text == "to leave"] == ["S", "VP"]


@pytest.mark.parametrize(
    "markup",
    [
        "She met [1 the minister], [1 a friend of farmers].",
        "[1 The board] is [1 a charity].",
        "[1 Dogs from [2 shops]] chased [3 cats]. [1 They] barked.",
    ],
)
def test_the_passes_resolve_with_trees(nlp, markup):
    assert_resolves(nlp, markup)


@pytest.mark.parametrize(
    "invisible", ["\n\n", "\r\n", " ", "\t", "\xa0", "\u200b", "\ufeff", "\x00", "\u0301"]
)
@pytest.mark.parametrize("position", [0, 2, 6])
def test_an_invisible_token_changes_no_tree(nlp, invisible, position):
    words = "The dog chased a cat .".split()
    (clean,) = phrases(nlp, sentences(nlp.vocab, words))
    words.insert(position, invisible)
    (tree,) = phrases(nlp, sentences(nlp.vocab, words))
    assert [(label, text.replace(f" {invisible} ", " ")) for label, text in tree] == clean


@pytest.mark.parametrize("words", [["dogs"] * 600, ["1,2,3,4,5,6,7,8,9"] * 60], ids=["words", "sub-words"])
def test_only_the_overlong_sentence_goes_without_a_tree(nlp, words):
    doc = sentences(nlp.vocab, ["Ann", "left"], words, ["Bo", "stayed"])
    assert [tree[0][1] for tree in phrases(nlp, doc)] == ["Ann left", "Bo stayed"]


@pytest.mark.parametrize(
    "text", ["", " \n", "😀", "\ufffd", "A \ufffd dog left", "Ann left \ufffd", "(a) [b]"]
)
def test_odd_text_does_no_harm(nlp, text):
    assert isinstance(nlp(text)._.sieve.syntax, ConstituencySyntax)


def test_the_tags_stay_and_the_doc_can_be_stored(nlp, english):
    doc = nlp(TEXT)
    assert [token.tag_ for token in doc] == [token.tag_ for token in english(TEXT)]
    (restored,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    depths = [[d._.sieve.syntax.depth(m) for m in d._.sieve.mentions] for d in (doc, restored)]
    assert isinstance(restored._.sieve.syntax, ConstituencySyntax)
    assert depths[0] == depths[1]


def test_separate_components_with_merged_tokens(nlp, model):
    separate = spacy.load("en_core_web_sm")
    separate.add_pipe("sieve_mentions")
    separate.add_pipe("sieve_benepar", config={"model": model})
    separate.add_pipe("merge_entities")
    separate.add_pipe("sieve_precise_constructs")
    doc = separate("Ann Lee is a judge.")
    assert isinstance(doc._.sieve.syntax, ConstituencySyntax)
    assert texts(doc) == [["Ann Lee", "a judge"]]


def test_a_saved_pipeline_brings_its_model(nlp, model, tmp_path):
    from spacy_sieve.syntax.benepar_parser import model_folder

    copy = shutil.copytree(model_folder(model), tmp_path / "model")
    pipeline(str(copy)).to_disk(tmp_path / "pipeline")
    shutil.rmtree(copy)
    assert texts(spacy.load(tmp_path / "pipeline")(TEXT)) == texts(nlp(TEXT)) != []


def test_a_used_pipeline_pickles(nlp):
    expected = texts(nlp(TEXT))
    assert texts(pickle.loads(pickle.dumps(nlp))(TEXT)) == expected


def test_threads_share_a_model(nlp, english):
    docs = [english(TEXT) for _ in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda doc: phrases(nlp, doc), docs)) == [phrases(nlp, docs[0])] * 8


@pytest.mark.parametrize(
    ("name", "message"), [("benepar_none", "benepar.download"), (".", "no benepar model")]
)
def test_a_missing_model_is_named(resolver, name, message):
    with pytest.raises(ValueError, match=message):
        resolver(settings={"sieve_benepar": {"model": name}})("Ann left.")
