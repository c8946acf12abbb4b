import pytest
from marked import marked

from spacy_sieve import MentionLink, explain
from spacy_sieve.views.explanation import describe_link

STORY = "[1 Mrs. Hale] lost [1 her] hat. [1 She] sat on [2 the bench]."


def test_the_chain_leads_to_the_main_mention():
    assert marked(STORY, {1: 0.875, 2: 0.5})[6:7]._.coref_explanation.splitlines() == [
        '"She" (token 6) refers to "Mrs. Hale":',
        '  "She" (token 6) -> "her" (token 3): same number (test_marked_mentions); '
        "both singular, feminine, third person, animate; confidence 0.50",
        '  "her" (token 3) -> "Mrs. Hale" (token 0): same number (test_marked_mentions); '
        "both singular, feminine, animate; confidence 0.88",
    ]


def test_the_chain_runs_forwards_to_a_later_name():
    lines = explain(marked("Despite [1 his] ankle, [1 Oliver] ran.")[1:2]).splitlines()
    assert lines[1].startswith('  "his" (token 1) -> "Oliver" (token 4): ')
    assert "probably masculine" in lines[1]


@pytest.mark.parametrize(
    ("start", "end", "explanation"),
    [
        (0, 2, '"Mrs. Hale" (token 0) is the main mention of its cluster.'),
        (9, 11, '"the bench" (token 9) is in no cluster.'),
        (2, 3, '"lost" is not a mention.'),
    ],
)
def test_a_span_without_a_chain_says_why(start, end, explanation):
    assert explain(marked(STORY)[start:end]) == explanation


def test_a_shortened_main_mention_is_explained_too():
    (cluster,) = marked("[1 Henry Oak,\na pilot], keeps bees. [1 He] sells honey.")._.coref_clusters
    assert explain(cluster.main) == '"Henry Oak, a pilot" (token 0) is the main mention of its cluster.'


def test_a_long_chain_is_cut_unless_all_of_it_is_asked_for():
    last = marked("[1 Tom] ran." + " [1 He] ran." * 20)[-3:-2]
    assert explain(last, max_links=2).splitlines()[3:] == ['  ... and 18 more on the way to "Tom" (token 0)']
    assert len(last._.coref_explanation.splitlines()) == 14
    assert len(explain(last, max_links=None).splitlines()) == 21


def test_split_antecedents_are_named():
    doc = marked("[1 Anna] met [2 David]. [3 They] left.")
    state = doc._.sieve
    for part in state.mentions[:2]:
        state.link(MentionLink(state.mentions[2], part, "mine", "met_before", 0.7, None, is_part=True))
    assert [line.partition(": ")[0] for line in explain(doc[4:5]).splitlines()[1:]] == [
        '  "They" (token 4) includes "Anna" (token 0)',
        '  "They" (token 4) includes "David" (token 2)',
    ]


def test_any_rule_and_its_evidence_are_put_in_words():
    tom, cars = marked("[1 Tom] likes [2 cars].")._.sieve.mentions
    link = MentionLink(
        cars, tom, "my_pass", "known_alias", 0.912, {"t_score": 3.14159, "found_in": "a\nlist"}
    )
    assert describe_link(link) == "known alias (my_pass); t score = 3.14, found in = a list; confidence 0.91"


def test_a_doc_that_the_sieve_has_not_seen_says_so(english):
    assert explain(english("She left.")[:1]) == "The sieve has not run on this Doc."


def test_a_token_is_refused():
    with pytest.raises(TypeError, match="takes a Span"):
        explain(marked(STORY)[3])
