from collections import Counter

import pytest
from scipy.stats import ttest_1samp

from spacy_sieve.collocations import CollocationTable, Noun, t_score


@pytest.fixture
def table():
    """100 clauses: 20 of "kill" and 80 of "see"."""
    table = CollocationTable()
    table.verbs.update(kill=20, see=80)
    table.pairs["object"] = {
        "kill": Counter({Noun("soldier"): 9, Noun("priest"): 4, Noun("lopez", "PERSON"): 3, Noun("idea"): 4}),
        "see": Counter({Noun("soldier"): 6, Noun("priest"): 2, Noun("idea"): 72}),
    }
    return table


@pytest.mark.parametrize(
    ("counts", "t"),
    [
        # "new companies" in Manning and Schütze (1999), section 5.3.1.
        ((8, 15828, 4675, 14307668), 0.999932),
        ((9, 20, 15, 100), 2.0),
        ((4, 20, 20, 100), 0.0),
        ((1, 50, 10, 100), -4.0),
    ],
)
def test_t_has_the_value_worked_out_elsewhere(counts, t):
    assert t_score(*counts) == pytest.approx(t, abs=1e-6)


def test_t_is_students_t_for_a_rare_pair():
    sample = [1] * 25 + [0] * (50_000 - 25)
    assert t_score(25, 400, 500, 50_000) == pytest.approx(
        ttest_1samp(sample, 0.008 * 0.01).statistic, rel=1e-3
    )


def test_words_come_highest_first(table):
    found = table.associations("kill", "object", level=None)
    assert [(term, round(t, 3), n) for term, t, n in found] == [
        ("soldier", 2.0, 9),  # (9 - 20 * 15 / 100) / 3
        ("priest", 1.4, 4),  # (4 - 20 * 6 / 100) / 2
        ("lopez", 1.386, 3),  # (3 - 20 * 3 / 100) / 1.732
        ("idea", -5.6, 4),  # (4 - 20 * 76 / 100) / 2
    ]


@pytest.mark.parametrize(("level", "terms"), [(0.10, ["soldier", "priest", "lopez"]), (0.05, ["soldier"])])
def test_the_level_decides_what_is_significant(table, level, terms):
    assert [found.term for found in table.associations("kill", "object", level=level)] == terms


def test_a_class_sums_its_subclasses_and_entity_labels(table):
    assert table.associations("kill", "object", by="classes")[0] == ("human", pytest.approx(2.8), 16)


def test_chance_is_reckoned_over_clauses_with_or_without_the_role(table):
    table.verbs.update(kill=10, sleep=40)
    t = table.association("kill", "object", Noun("soldier"), by="words").t
    assert t == pytest.approx((9 - 30 * 15 / 150) / 3)


def test_who_counts_as_a_human_and_not_as_a_word(table):
    table.pairs["object"]["kill"][Noun("who")] = 5
    assert table.association("kill", "object", Noun("who"), by="words") is None
    assert table.association("kill", "object", Noun("teacher")).together == 21


def test_an_unseen_word_has_a_t_only_through_its_class(table):
    assert table.association("kill", "object", Noun("teacher"), by="words") is None
    assert table.association("kill", "object", Noun("teacher"), by="classes").term == "human"


@pytest.mark.parametrize(("verb", "role"), [("kill", "subject"), ("eat", "object")])
def test_an_empty_slot_has_no_associations(table, verb, role):
    assert table.associations(verb, role, level=None) == []


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"level": 0.2}, "0.10 or 0.05"),
        ({"by": "lemma"}, "'words' or 'classes'"),
        ({"role": "agent"}, "'subject'"),
    ],
)
def test_a_wrong_question_names_the_choices(table, question, message):
    with pytest.raises(ValueError, match=message):
        table.associations(**{"verb": "kill", "role": "object"} | question)


@pytest.mark.parametrize(
    ("noun", "classes"),
    [
        (Noun("rifle"), {"weapon", "artifact"}),
        (Noun("bush", "PERSON"), {"human", "human_or_group"}),
        (Noun("she"), {"human", "human_or_group"}),
        (Noun("it"), set()),
        (Noun("suchitoto", "NAME"), {"proper_name"}),
        (
            Noun("fmln", "PERSON"),
            {"guerrilla_group", "organization", "group", "criminal", "human", "human_or_group"},
        ),
    ],
)
def test_a_noun_has_its_classes_and_their_ancestors(noun, classes):
    domain = {
        "classes": {"FMLN": "guerrilla_group|criminal"},
        "hierarchy": {"guerrilla_group": "organization"},
    }
    assert CollocationTable(domain).classes_of(noun) == classes
