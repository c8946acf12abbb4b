import re

import pytest
from markup import fixed_parse


@pytest.mark.parametrize(
    "marked",
    [
        "We met the *man* who wrote the letter.",
        "She sold the *house* in which she was born.",
        "He bought three *cars*, one of which was stolen.",
        "I know a *woman* whose son is a pilot.",
        "They thanked the *nurse* whom they had met.",
        "We welcomed the *teachers* from the department who are visiting today.",
        "I still have the *letter* from my aunt which arrived in May.",
        "He read the *reports* of the committee, which were long.",
        "He read the reports of the *committee*, which was dissolved.",
        "They hired a *lawyer* (from a firm in Boston) who speaks Spanish.",
        "We built a *tool*, based on a crawler, that finds pages.",
        "They stopped the *plans* that have a purpose and that would cause pain.",
        "It is the kind of *story* that children like.",
        "It was a factor in the *way* in which they voted.",
        "We ran through the *fears* that people have been talking about.",
        "The police will find *those* who planted the bomb.",
        "We met the *man*\nwho wrote the letter.",
    ],
)
@pytest.mark.parametrize("scheme", ["ace", "ontonotes"])
def test_a_relative_pronoun_finds_its_antecedent(link, marked, scheme):
    found = link(marked.replace("*", ""), scheme=scheme)
    assert found.antecedent.root.text == re.search(r"\*(\w+)\*", marked)[1]


@pytest.mark.parametrize(
    "text",
    [
        "Who wrote the letter?",
        "The police do not know who wrote the letter.",
        "The judge asked which letter was missing.",
        "The fact that prices rose worried the bank.",
        "The driver told police that the men had escaped.",
        "The man said that it was late.",
        "We saw the house. That was enough.",
        "",
    ],
)
def test_other_uses_of_the_same_words_are_left_alone(link, text):
    assert link(text) is None


def test_a_plural_verb_takes_the_coordination(link):
    assert link("We saw a bear and a wolf that were hunting.").antecedent.text.startswith("a bear and a wolf")


def test_a_that_tagged_as_a_conjunction_is_found_by_its_gap(english, link):
    doc = fixed_parse(
        english.vocab,
        "We/PRP/nsubj/1 like/VBP/ROOT/1 the/DT/det/3 job/NN/dobj/1 that/IN/mark/6 we/PRP/nsubj/6 "
        "did/VBD/ccomp/1",
    )
    assert link(doc).antecedent.text == "the job"


def test_agreement_overrules_the_parser(english, link):
    doc = fixed_parse(
        english.vocab,
        "the/DT/det/1 friends/NNS/ROOT/1 of/IN/prep/1 the/DT/det/4 king/NN/pobj/2 "
        "who/WP/nsubj/6 are/VBP/relcl/4 here/RB/advmod/6",
    )
    found = link(doc)
    assert (found.antecedent.root.text, found.rule) == ("friends", "reattachment")


def test_a_table_decides_a_close_case_and_the_link_records_its_t(english, link, table):
    tokens = (
        "the/DT/det/1 bomb/NN/ROOT/1 of/IN/prep/1 town/NN/pobj/2 ,/,/punct/1 "
        "which/WDT/nsubj/6 explode/VBD/relcl/3"
    )
    without, consulted = (link(fixed_parse(english.vocab, tokens), table=given) for given in (None, table))
    assert (without.antecedent.root.text, without.evidence) == ("town", {})
    assert (consulted.antecedent.root.text, consulted.evidence["t"]) == (
        "bomb",
        pytest.approx((9 - 9 * 18 / 300) / 3),
    )
