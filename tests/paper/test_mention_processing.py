"""Section 4.1: the order of candidates, attribute sharing, mention selection and pruning."""

from typing import ClassVar

import pytest
from markup import fixed_parse

from spacy_sieve import MentionLink, NominalPass
from spacy_sieve.presets import PAPER
from spacy_sieve.syntax.order import in_search_order

INANIMATE_GROUP = {"sieve_lexicons": {"entries": {"animacy": {"group": "inanimate"}}}}
# The owner of the farm sold the horse to the dealer.
SALE = (
    "The/DT/det/1 owner/NN/nsubj/5 of/IN/prep/1 the/DT/det/4 farm/NN/pobj/2 sold/VBD/ROOT/5 the/DT/det/7 "
    "horse/NN/dobj/5 to/IN/prep/5 the/DT/det/10 dealer/NN/pobj/8 "
)


@pytest.mark.parametrize(
    ("parse", "order"),
    [
        pytest.param(
            SALE + "for/IN/prep/5 it/PRP/pobj/11",
            "owner horse farm dealer",
            id="same sentence: breadth first, left to right",
        ),
        pytest.param(
            SALE + "for/IN/prep/5 cash/NN/pobj/11",
            "owner horse farm dealer",
            id="same sentence: the same for a noun",
        ),
        pytest.param(
            SALE + "././punct/5 It/PRP/nsubj/13 ran/VBD/ROOT/13",
            "owner horse farm dealer",
            id="previous sentence: left to right for a pronoun",
        ),
        pytest.param(
            SALE + "././punct/5 Rain/NN/nsubj/13 fell/VBD/ROOT/13",
            "owner horse dealer farm",
            id="previous sentence: right to left for a noun",
        ),
        pytest.param(
            "Ann/NNP/nsubj/1 told/VBD/ROOT/1 Sue/NNP/dobj/1 Eve/NNP/nsubj/4 knew/VBD/ccomp/1 "
            "Ida/NNP/nsubj/6 liked/VBD/ccomp/4 her/PRP/dobj/6",
            "ida eve ann sue",
            id="clause by clause from the mention's own",
        ),
        pytest.param(
            "Ann/NNP/nsubj/1 left/VBD/ROOT/1 Sue/NNP/nsubj/3 left/VBD/ROOT/3 "
            "Eve/NNP/nsubj/5 called/VBD/ROOT/5 her/PRP/dobj/5",
            "eve sue ann",
            id="the nearest sentence first",
        ),
    ],
)
def test_the_candidates_of_the_last_mention(english, resolver, parse, order):
    state = resolver(preset="paper", passes=[])(fixed_parse(english.vocab, parse))._.sieve
    *earlier, last = state.mentions
    assert [candidate.word for candidate in in_search_order(last, earlier, state.syntax)] == order.split()


@pytest.mark.parametrize(
    "markup",
    [
        "[1 Five students] are [1 a group of students]. [1 They] sing.",
        "[1 Five students] are [1 a group of students]. [1 It] sings.",
    ],
)
def test_a_cluster_keeps_contradictory_numbers(paper, markup):
    paper(markup, given=True, settings=INANIMATE_GROUP)


@pytest.mark.parametrize(
    "markup", ["[- Five students] came. [- It] sang.", "[- A group of students] came. [- They] sang."]
)
def test_a_mention_alone_has_one_number(paper, markup):
    paper(markup, given=True, settings=INANIMATE_GROUP)


def test_a_cluster_lends_a_mention_the_gender_that_it_lacks(paper):
    paper("[1 Xqz Vrrk] is [1 an actress]. [1 Xqz Vrrk] smiled. [- He] left.", given=True)
    paper("[1 Xqz Vrrk] smiled. [1 He] left.", given=True)


class Recorder(NominalPass):
    factory_name: ClassVar[str] = "recorder"

    def __init__(self):
        self.tried = {}

    def matches(self, mention, antecedent, state):
        self.tried[mention.word] = None
        return False


def test_only_the_first_mention_of_a_cluster_looks_for_an_antecedent(paper):
    """The paper's m1 to m6, in the clusters 1, 2, 2, 3, 1, 2: only m2 and m4 are tried."""
    doc = paper("[- Ann] met [- Bob]. [- Cy] met [- Dan]. [- Eve] met [- Flo].", given=True, passes=[])
    state, recorder = doc._.sieve, Recorder()
    m1, m2, m3, _, m5, m6 = state.mentions
    for mention, antecedent in [(m3, m2), (m5, m1), (m6, m2)]:
        state.link(MentionLink(mention, antecedent, "test", "given", 1.0, None))
    recorder(doc)
    assert list(recorder.tried) == ["bob", "dan"]


@pytest.mark.parametrize(
    "markup",
    [
        "[- The red car] stopped. [- A car] honked.",
        "[- The red apple] fell. [- An apple] rolled.",
        "[- The red cars] stopped. [- Some cars] honked.",
        "[- The other red cars] stopped. [- Other cars] honked.",
        "[1 The red car] stopped. [1 The car] honked.",
        "[1 Some cars] stopped. [1 Some cars] honked.",
    ],
)
def test_indefinite_mentions_look_for_no_antecedent_after_the_first_pass(paper, markup):
    paper(markup)


def test_the_passes_come_in_the_order_of_table_1():
    names = (
        "exact_match precise_constructs strict_head head_word_inclusion head_modifiers relaxed_head pronouns"
    )
    assert list(PAPER) == [f"sieve_{name}" for name in names.split()]
