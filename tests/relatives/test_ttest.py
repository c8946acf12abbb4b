import pytest

TTEST = "sieve_relative_ttest"
KILLED = "We remember the priests of the university who were killed."


@pytest.mark.parametrize(
    ("text", "settings", "antecedent"),
    [
        (KILLED, {"by": "words"}, "priests"),
        ("They found the bomb of the mayor, which exploded.", {}, "bomb"),
        # A word that was never counted has only its class.
        ("We remember the teachers of the university who were killed.", {}, "teachers"),
        ("We remember the teachers of the university who were killed.", {"by": "words"}, None),
        # The highest t wins; on a tie, the rightmost.
        ("We remember the priest of the driver who was killed.", {"by": "words"}, "priest"),
        ("We remember the priest of the soldier who was killed.", {"by": "words"}, "soldier"),
        ("We remember the priest of the driver who was killed.", {}, "driver"),
        # Seen twice, so t is 1.40.
        ("We met the driver who was hurt.", {"by": "words"}, "driver"),
        ("We met the driver who was hurt.", {"by": "words", "level": 0.05}, None),
        ("We met the driver who sang.", {}, None),
        # The three refinements, each on and off.
        ("They found the bomb of the man who killed the mayor.", {}, None),
        ("They found the bomb of the man who killed the mayor.", {"who_constraint": False}, "bomb"),
        ("We solved the problem that was urgent.", {"by": "words"}, None),
        ("We solved the problem that was urgent.", {"by": "words", "abstain_on_be": False}, "problem"),
        ("We wrote the report that the judge read.", {}, "report"),
        ("We wrote the report that the judge read.", {"parsed_role": False}, None),
        ("We sold the bomb with which they killed him.", {}, None),
        ("We condemn the attack on the town in which they died.", {}, "attack"),
        ("We condemn the attack on the town in which they died.", {"parsed_role": False}, None),
        ("We found the bomb of the mayor by which they were killed.", {}, "bomb"),
        # A number before "who" counts people.
        ("We remember the four who were killed.", {}, "four"),
        ("We remember the four who were killed.", {"who_constraint": False}, None),
        # Only the whole clause reaches back over its verb.
        ("The priest met a woman who was killed.", {"by": "words"}, None),
        ("The priest met a woman who was killed.", {"by": "words", "whole_clause": True}, "priest"),
    ],
)
def test_the_papers_procedure(link, table, text, settings, antecedent):
    found = link(text, TTEST, table, **settings)
    assert (found and found.antecedent.root.text) == antecedent


def test_the_link_records_its_t(link, table):
    found = link(KILLED, TTEST, table, by="words")
    t = pytest.approx((9 - 18 * 9 / 300) / 3)
    assert (found.rule, found.evidence) == (
        "words",
        {"t": t, "term": "priest", "verb": "kill", "role": "object"},
    )


def test_without_a_table_it_abstains(link):
    assert link(KILLED, TTEST) is None


def test_where_it_abstains_the_next_pass_decides(english, table):
    sieve = english.create_pipe("sieve_coref", config={"passes": [TTEST, "sieve_relative_pronouns"]})
    sieve.initialize(settings={TTEST: {"table": table}})
    doc = sieve(english(f"{KILLED} We met the driver who sang."))
    assert [link.pass_name for link in doc._.coref_links] == [TTEST, "sieve_relative_pronouns"]


@pytest.mark.parametrize(("settings", "message"), [({"level": 0.5}, "0.10 or 0.05"), ({"by": "x"}, "words")])
def test_a_wrong_setting_is_refused_at_once(english, settings, message):
    with pytest.raises(ValueError, match=message):
        english.create_pipe(TTEST, config=settings)
