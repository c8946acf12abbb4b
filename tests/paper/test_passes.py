"""Section 4.2: each condition of each pass, met and not met."""

import pytest
from links import reasons

from spacy_sieve.presets import PAPER

EXACT, CONSTRUCTS, STRICT_HEAD, WORD_INCLUSION, MODIFIERS, RELAXED_HEAD, PRONOUNS = PAPER


@pytest.mark.parametrize(
    "markup",
    [
        "[1 The red car] stopped. I washed [1 the red car].",
        "[- The red car] stopped. I washed [- the car].",
        "[- A red car] stopped. I washed [- the red car].",
        "[- She] stopped. [- She] waved.",
    ],
)
def test_exact_match_needs_the_whole_extent_of_a_nominal(paper, markup):
    paper(markup, passes=[EXACT])


@pytest.mark.parametrize(
    "markup",
    [
        "[1 She] is [1 a pilot].",
        "[- She] is not [- a pilot].",
        "[- She] met [- a pilot].",
        "I met [1 the pilot [1 who] landed the plane].",
        "[1 AFP] reported the attack. [1 Agence France Presse] gave no source.",
        "[- Agence France Presse] reported the attack. [- APF] gave no source.",
        "[1 The Texans] voted. [1 Texas] changed.",
        "[- The Israelis] voted. [- Egypt] changed.",
    ],
)
def test_precise_constructs(paper, markup):
    paper(markup, passes=[CONSTRUCTS])


@pytest.mark.parametrize(
    ("role", "label", "animacy", "gender", "mark"),
    [
        pytest.param("zorp", "PERSON", "animate", "", "1", id="all three"),
        pytest.param("zorp", "ORG", "animate", "", "-", id="not a person"),
        pytest.param("zorp", "PERSON", "inanimate", "", "-", id="not animate"),
        pytest.param("zorp", "PERSON", "animate", "neuter", "-", id="neuter"),
    ],
)
def test_a_role_appositive_needs_a_person_and_an_animate_role(paper, role, label, animacy, gender, mark):
    entries = {"animacy": {role: animacy}, "gender": {role: gender}}
    paper(
        f"[{mark} [{mark} {role}] Vrrk] left",
        parse=f"{role}/NN/compound/1 Vrrk/NNP/nsubj/2/B-{label} left/VBD/ROOT/2",
        given=True,
        settings={"sieve_lexicons": {"entries": entries}},
    )


@pytest.mark.parametrize(
    ("markup", "mention", "pass_name"),
    [
        ("[1 The old red car] stopped. [1 The red car] honked.", "The red car", STRICT_HEAD),
        # The head may be in one mention of the cluster and the modifiers in another.
        ("[1 The car] is [1 a red wreck]. [1 The red car] honked.", "The red car", STRICT_HEAD),
        (
            "[1 The old car] is [1 a red wreck]. [1 The old red car] honked.",
            "The old red car",
            WORD_INCLUSION,
        ),
        # A verb is a new word, but no modifier.
        ("[1 The car] stopped. [1 The car that honked] left.", "The car that honked", MODIFIERS),
    ],
)
def test_the_strictest_head_match_that_fits_makes_the_link(paper, markup, mention, pass_name):
    made = {name for (text, _), (name, _) in reasons(paper(markup, given=True)).items() if text == mention}
    assert made == {pass_name}


def test_titles_are_stop_words(paper):
    paper("[1 John Smith] spoke. [1 Dr. Smith] left.", passes=[WORD_INCLUSION])


@pytest.mark.parametrize("pass_name", [STRICT_HEAD, WORD_INCLUSION, MODIFIERS])
@pytest.mark.parametrize(
    "markup",
    [
        "I met [- the friend of [- the friend]].",
        "[1 [2 Tom Smith] and Ann Jones] came. [2 Smith] left.",
    ],
)
def test_head_match_joins_no_phrase_to_a_part_of_it(paper, markup, pass_name):
    paper(markup, passes=[pass_name])


@pytest.mark.parametrize(
    ("first", "second", "mark"),
    [("PERSON", "PERSON", "1"), ("PERSON", "ORG", "-"), ("PERSON", None, "-"), (None, None, "-")],
)
def test_relaxed_head_needs_two_entities_of_one_type(paper, first, second, mark):
    b, i, other = (
        f"/{iob}-{label}" if label else "" for iob, label in zip("BIB", [first, first, second], strict=True)
    )
    parse = f"Sanders/NNP/compound/1{b} Sauls/NNP/nsubj/2{i} met/VBD/ROOT/2 Sanders/NNP/dobj/2{other}"
    paper(f"[{mark} Sanders Sauls] met [{mark} Sanders]", parse=parse, given=True)


def test_relaxed_head_needs_word_inclusion(paper):
    paper("[- Tom Sanders Sauls] ruled. [- Bernie Sanders] objected.")


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param("[2 The boys] met [1 a boy]. [1 He] waved.", id="number by tag"),
        pytest.param("[2 France] fed [1 the horses]. [1 They] ran.", id="a name is singular"),
        pytest.param("[1 Microsoft] grew. [1 It] hired.", id="an organisation is singular"),
        pytest.param("[1 Microsoft] grew. [1 They] hired.", id="an organisation is plural"),
        pytest.param("[2 John] met [1 Mary]. [1 She] waved.", id="gender of names"),
        pytest.param("[2 The queen] met [1 the king]. [1 He] waved.", id="gender of nouns"),
        pytest.param("[- I] came. [- You] left.", id="person"),
        pytest.param("[- I] voted my conscience, [- she] said.", id="person without quotation marks"),
        pytest.param("[2 The tables] hid [1 the soldiers]. [1 We] left.", id="animacy by lexicon"),
        pytest.param("[2 Mary] saw [1 France]. [1 It] was warm.", id="animacy by entity label"),
        pytest.param("[1 The zorp] came. [1 She] waved.", id="unknown matches she"),
        pytest.param("[1 The zorp] came. [1 It] waved.", id="unknown matches it"),
    ],
)
def test_a_pronoun_agrees_with_its_antecedent(paper, markup):
    paper(markup, given=True)


@pytest.mark.parametrize(("label", "mark"), [("GPE", "1"), ("ORG", "2")])
def test_a_pronoun_whose_cluster_has_an_entity_label_agrees_in_that_too(paper, label, mark):
    parse = "Vrrk/NNP/nsubj/1/B-GPE grew/VBD/ROOT/1 It/PRP/nsubj/3 is/VBZ/ROOT/3 Xqz/NNP/attr/3/B-" + label
    paper(f"[1 Vrrk] grew [{mark} It] is [{mark} Xqz]", parse=parse)


@pytest.mark.parametrize("passes", [PAPER, ["sieve_single_pass"]], ids=["sieve", "single pass"])
@pytest.mark.parametrize(
    "markup",
    [
        "[1 John] came. [2 [1 His] father] waved.",
        "[1 The towns] grew. [2 All [1 their] roads] filled.",
        "[- [- My] father] waved.",
        "[1 The man who lost [1 his] hat] waved.",
    ],
)
def test_a_phrase_is_a_candidate_only_for_pronouns_after_its_head(paper, markup, passes):
    paper(markup, given=True, passes=list(passes))


def test_a_single_pass_lets_a_weak_feature_go_first(paper):
    text = "They attacked [1 the israelis]. [{} we] checked the security of [1 israel]."
    paper(text.format(2), given=True)
    paper(text.format(1), given=True, passes=["sieve_single_pass"])
