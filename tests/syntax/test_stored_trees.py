import pickle
from pathlib import Path

import pytest
from brackets import search_order, with_trees
from markup import fixed_parse
from spacy.tokens import Doc, DocBin

from spacy_sieve import register_extensions, storage
from spacy_sieve.syntax.dependency import DependencySyntax

FIXTURE = Path(__file__).parents[1] / "fixtures" / "trees.spacy"
TOKENS = (
    "Dogs/NNS/nsubj/1 bark/VBP/ROOT/1 ././punct/1 "
    "Ann/NNP/compound/4 Lee/NNP/nsubj/5 showed/VBD/ROOT/5 men/NNS/dobj/5 to/IN/prep/5 them/PRP/pobj/7"
)
# The second tree is odd on purpose: only it puts the object first.
BRACKETS = "(S (NP Dogs) (VP bark) .) (S (X (X (NP Ann Lee) showed)) (NP men) (PP to (NP them)))"
BY_TREES, BY_DEPENDENCIES = ["men", "ann lee"], ["ann lee", "men"]


@pytest.fixture
def doc(english):
    return with_trees(english, BRACKETS, fixed_parse(english.vocab, TOKENS))


def through_docbin(doc):
    content = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin().from_bytes(content).get_docs(doc.vocab))


def merged(doc, start, end):
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[start:end])
    return doc


def split(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[1], ["ba", "rk"], heads=[(doc[1], 0), (doc[1], 0)])
    return doc


OPERATIONS = {
    "copy": Doc.copy,
    "bytes": lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "DocBin": through_docbin,
    "from_docs": lambda doc: Doc.from_docs([doc, doc.copy()]),
    "as_doc": lambda doc: doc[3:].as_doc(copy_user_data=True),
    "a merged name": lambda doc: merged(doc, 3, 5),
    "a merge across constituents": lambda doc: merged(doc, 1, 3),
    "a split": split,
}


@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS)
def test_trees_survive(doc, operation):
    assert search_order(operation(doc))[:2] == BY_TREES


def test_a_cut_sentence_is_left_to_the_dependencies(doc):
    state = doc[3:7].as_doc(copy_user_data=True)._.sieve
    assert sorted(state.mentions, key=state.syntax.depth)[0].text == "ann lee"


def test_a_cut_off_tree_is_not_laid_over_other_words(english, doc):
    other = fixed_parse(english.vocab, TOKENS.replace("men/", "mob/"))[3:].as_doc()
    joined = Doc.from_docs(
        [doc[:3].as_doc(copy_user_data=True), english.create_pipe("sieve_mentions")(other)]
    )
    assert search_order(joined)[:2] == ["ann lee", "mob"]


def test_running_the_sieve_again_forgets_the_trees(english, doc):
    english.create_pipe("sieve_mentions")(doc)
    assert search_order(doc.copy())[:2] == BY_DEPENDENCIES
    assert type(doc.copy()._.sieve.syntax) is DependencySyntax


def test_a_doc_stored_by_the_first_release_opens(english):
    register_extensions()
    (doc,) = DocBin().from_disk(FIXTURE).get_docs(english.vocab)
    assert search_order(doc)[:2] == BY_TREES


@pytest.mark.parametrize(
    "record",
    [
        (),
        None,
        (("S", 0),),
        (("S", "0", "11"),),
        (("S", 0, 4),),
        (("S", 0, 11), ("NP", 0, 99)),
        (("S", 0, 11), ("NP", 0, 9), ("VP", 5, 11)),
        (("S", 0, 11), ("VP", 5, 9), ("NP", 0, 4)),
    ],
)
def test_a_damaged_tree_gets_a_clear_error(doc, record):
    doc.user_data[next(key for key in doc.user_data if key[1].startswith(storage.TREE))] = record
    with pytest.raises(ValueError, match="damaged"):
        search_order(doc.copy())
