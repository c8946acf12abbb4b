"""Each example of Raghunathan et al. (2010), with the link or the non-link that the paper states."""

import pytest
from links import reasons

from spacy_sieve.presets import PAPER

EXACT, CONSTRUCTS, STRICT_HEAD, WORD_INCLUSION, MODIFIERS, RELAXED_HEAD, PRONOUNS = PAPER

ISRAEL = (
    "The second attack occurred after some rocket firings aimed, apparently, toward [1 the israelis], "
    "apparently in retaliation. [{we} we]'re checking our facts on that one. the president, quoted by ari "
    "fleischer, his spokesman, is saying he's concerned the strike will undermine efforts by palestinian "
    "authorities to bring an end to terrorist attacks and does not contribute to the security of "
    "[{israel} israel]."
)
SPORTS_BAR = (
    "Hanlon, a longtime Broncos fan, thinks it is the perfect place for [1 a sports bar] and has put up a "
    'blue-and-orange sign reading, "Wanted Broncos Sports Bar On This Site." In a Nov. 28 letter, Proper '
    'states "while we have no objection to your advertising the property as a location for [1 a sports bar], '
    "using the Broncos' name and colors gives the false impression that the bar is or can be affiliated with "
    'the Broncos."'
)


@pytest.mark.parametrize("given", [False, True], ids=["detected", "given"])
@pytest.mark.parametrize(
    ("markup", "link", "reason"),
    [
        (ISRAEL.format(we=2, israel=1), ("israel", "the israelis"), (CONSTRUCTS, "demonym")),
        (
            "[1 pepsi] says it expects to double [2 quaker's] snack food growth rate. after a month-long "
            "courtship, [1 they] agreed to buy quaker oats.",
            ("they", "pepsi"),
            (PRONOUNS, "agreement"),
        ),
        (SPORTS_BAR, ("a sports bar", "a sports bar"), (EXACT, "exact_match")),
        (
            "Iran tested [1 the Shahab 3 ground-ground missile]. "
            "Israel fears [1 the Shahab 3 ground-ground missile].",
            ("the Shahab 3 ground-ground missile", "the Shahab 3 ground-ground missile"),
            (EXACT, "exact_match"),
        ),
        (
            "[1 Israel's Deputy Defense Minister], [1 Ephraim Sneh], said so.",
            ("Ephraim Sneh", "Israel's Deputy Defense Minister"),
            (CONSTRUCTS, "appositive"),
        ),
        (
            "[1 The New York-based College Board] is [1 a nonprofit organization that administers the SATs "
            "and promotes higher education].",
            (
                "a nonprofit organization that administers the SATs and promotes higher education",
                "The New York-based College Board",
            ),
            (CONSTRUCTS, "predicate_nominative"),
        ),
        (
            "He shot [1 [1 actress] Rebecca Schaeffer].",
            ("actress Rebecca Schaeffer", "actress"),
            (CONSTRUCTS, "role_appositive"),
        ),
        (
            "They visited [1 the finance street [1 which] has already formed in the Waitan district].",
            ("which", "the finance street which has already formed in the Waitan district"),
            (CONSTRUCTS, "relative_pronoun"),
        ),
        (
            "[1 Agence France Presse] reported the attack. [1 AFP] gave no source.",
            ("AFP", "Agence France Presse"),
            (CONSTRUCTS, "acronym"),
        ),
        (
            "[1 Israel] closed the border. An [1 Israeli] soldier was hurt.",
            ("Israeli", "Israel"),
            (CONSTRUCTS, "demonym"),
        ),
        (
            "They may intervene in [1 the Florida Supreme Court's] move. It does look like very dramatic "
            "change made by [1 the Florida court].",
            ("the Florida court", "the Florida Supreme Court's"),
            (STRICT_HEAD, "strict_head"),
        ),
        ('"[1 I] voted my conscience," [1 she] said.', ("she", "I"), (PRONOUNS, "agreement")),
    ],
    ids=lambda value: value[0][:30] if isinstance(value, tuple) else "",
)
def test_the_named_pass_makes_the_link(paper, markup, link, reason, given):
    assert reasons(paper(markup, given=given))[link] == reason


def test_the_israelis_would_be_we_without_the_demonym(paper):
    paper(ISRAEL.format(we=1, israel="-"), given=True, passes=[PRONOUNS])


@pytest.mark.parametrize("given", [False, True], ids=["detected", "given"])
@pytest.mark.parametrize(
    "markup",
    [
        "[- Yale University] is old. [- Harvard University] is older.",
        "The pilot had confirmed he had turned onto [- the correct runway] but pilots behind him say he "
        "turned onto [- the wrong runway].",
    ],
)
def test_one_head_with_other_modifiers_is_another_entity(paper, markup, given):
    paper(markup, given=given)


def test_sanders_joins_sauls_by_the_relaxed_head(paper):
    doc = paper(
        "[1 Circuit Judge N. Sanders Sauls] ruled on Monday. [1 Sauls] was tired. [1 The judge] left. "
        "[1 Sanders] said nothing."
    )
    assert [reason for (mention, _), reason in reasons(doc).items() if mention == "Sanders"] == [
        (RELAXED_HEAD, "relaxed_head")
    ]


USAIR = "USAir/NNP/nsubj/{0}/B-ORG grew/VBD/ROOT/{0} ././punct/{0}"
BASED = "Washington/NNP/npadvmod/{0}/B-GPE -/HYPH/punct/{0} based/VBN/amod/{1}"


def test_a_lengthened_name_is_missed(paper):
    parse = f"{USAIR.format(1)} {BASED.format(5, 6)} {USAIR.format(7)}"
    paper("[- USAir] grew . [- Washington - based USAir] grew .", parse=parse)


def test_a_shortened_name_is_found(paper):
    parse = f"{BASED.format(2, 3)} {USAIR.format(4)} {USAIR.format(7)}"
    doc = paper("[1 Washington - based USAir] grew . [1 USAir] grew .", parse=parse)
    assert reasons(doc) == {("USAir", "Washington - based USAir"): (STRICT_HEAD, "strict_head")}


@pytest.mark.parametrize(
    "markup",
    [
        "[- AOL] grew. [- The company] hired.",
        "[- Gitano] grew. [- The company] hired.",
        "The banks signed [- the settlements]. [- The agreements] were secret.",
    ],
)
def test_links_that_need_semantic_knowledge_are_missed(paper, markup):
    paper(markup)


@pytest.mark.parametrize(("gender", "label"), [("masculine", "-"), ("feminine", "1")])
def test_pat_carney_is_missed_if_the_lexicon_has_the_other_gender(paper, gender, label):
    entries = {"first_names": {"pat": gender}, "gender": {"pat": gender}}
    markup = f"[{label} Pat Carney] resigned. [{label} She] was tired."
    paper(markup, settings={"sieve_lexicons": {"entries": entries}})
