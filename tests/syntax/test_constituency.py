import pytest
from brackets import search_order, with_trees
from markup import fixed_parse


def constructs(english, brackets):
    doc = english.create_pipe("sieve_precise_constructs")(with_trees(english, brackets))
    return [(link.rule, link.mention.root.text, link.antecedent.root.text) for link in doc._.coref_links]


@pytest.mark.parametrize(
    ("brackets", "link"),
    [
        ("(S (NP (NP The minister) , (NP Ephraim Sneh) ,) (VP spoke) .)", "appositive Sneh minister"),
        (
            "(S (NP (NP (NP Israel 's) minister) , (NP (NP a friend) (PP of (NP farmers))) ,) (VP spoke) .)",
            "appositive friend minister",
        ),
        ("(S (NP The board) (VP is (NP a charity)) .)", "predicate_nominative charity board"),
        ("(S (NP She) (VP has (VP been (NP a judge))) .)", "predicate_nominative judge She"),
        (
            "(S (NP Ann) (VP (VP did not (VP study)) but (VP is (NP a judge))) .)",
            "predicate_nominative judge Ann",
        ),
        ("(S (NP Ann) (VP is (NP a judge) , not (NP a clerk)) .)", "predicate_nominative judge Ann"),
        ("(S (NP We) (VP met (NP actress Rebecca Schaeffer)) .)", "role_appositive Schaeffer actress"),
        ("(S (NP We) (VP met (NP (NML actress) Rebecca Schaeffer)) .)", "role_appositive Schaeffer actress"),
        (
            "(S (NP We) (VP met (NP (NP actress) (NP Rebecca Schaeffer))) .)",
            "role_appositive Schaeffer actress",
        ),
        (
            "(S (NP We) (VP saw (NP (NP the street) (SBAR (WHNP which) (S (VP flooded))))) .)",
            "relative_pronoun which street",
        ),
        (
            "(NP (NP The house) (SBAR (WHPP in (WHNP which)) (S (NP we) (VP live))) .)",
            "relative_pronoun which house",
        ),
        (
            "(NP (NP The son) (PP of (NP (NP the judge) (SBAR (WHNP who) (S (VP resigned))))) .)",
            "relative_pronoun who judge",
        ),
        (
            "(NP (NP (NP The son) (PP of (NP the judge))) (SBAR (WHNP who) (S (VP resigned))) .)",
            "relative_pronoun who son",
        ),
    ],
)
def test_the_tree_shows_a_construct(english, brackets, link):
    assert constructs(english, brackets) == [tuple(link.split())]


def test_a_relative_pronoun_is_the_subject_of_its_clause(english):
    brackets = "(NP (NP The woman) (SBAR (WHNP who) (S (VP is (NP a judge)))) .)"
    assert ("predicate_nominative", "judge", "who") in constructs(english, brackets)


@pytest.mark.parametrize(
    "brackets",
    [
        "(S (NP (NP The minister) , (NP a judge) and (NP a clerk)) (VP spoke) .)",
        "(S (NP (NP The minister) , (NP a judge) , (CONJP as well as) (NP a clerk)) (VP spoke) .)",
        "(S (PP After (NP the vote)) , (NP a judge) (VP spoke) .)",
        "(S (NP The board) (VP is not (NP a charity)) .)",
        "(S (NP The board) (VP will not (VP be (NP a charity))) .)",
        "(S (NP The board) (VP was (ADVP never) (NP a charity)) .)",
        "(S (NP The board) (ADVP never) (VP was (NP a charity)) .)",
        "(S (NP The board) (VP is (VP funding (NP a charity))) .)",
        "(S (NP The board) (VP is (PP in (NP a crisis))) .)",
        "(S (NP We) (VP met (NP (NP the actress 's) Rebecca)) .)",
        "(S (NP The judge) (VP asked (SBAR (WHNP who) (S (VP left)))) .)",
        "(S (NP Ann) (VP sold (NP the house) , (SBAR (WHNP which) (S (VP was (ADJP unwise))))) .)",
    ],
)
def test_the_tree_shows_no_construct(english, brackets):
    assert constructs(english, brackets) == []


ATTACHED = (
    "Ann/NNP/nsubj/1 saw/VBD/ROOT/1 men/NNS/dobj/1 of/IN/prep/{} dogs/NNS/pobj/3 near/IN/prep/1 "
    "them/PRP/pobj/5"
)
HIGH = "(S (NP Ann) (VP saw (NP men) (PP of (NP dogs)) (PP near (NP them))))"
LOW = "(S (NP Ann) (VP saw (NP (NP men) (PP of (NP dogs))) (PP near (NP them))))"


@pytest.mark.parametrize(("attachment", "brackets", "expected"), [(1, LOW, True), (2, HIGH, False)])
def test_the_tree_overrules_the_dependencies_on_i_within_i(english, attachment, brackets, expected):
    doc = with_trees(english, brackets, fixed_parse(english.vocab, ATTACHED.format(attachment)))
    state = doc._.sieve
    men, dogs = state.by_head[2], state.by_head[4]
    assert men.contains(dogs) != expected
    assert state.syntax.i_within_i(men, dogs) == state.syntax.i_within_i(dogs, men) == expected


def test_the_tree_overrules_the_dependencies_on_order(english):
    doc = fixed_parse(english.vocab, ATTACHED.format(1))
    with_trees(english, "(S (S (S (NP Ann) (VP saw))) (NP men) of (NP dogs) near (NP them))", doc)
    assert search_order(doc) == ["men", "dogs", "ann"]


def test_a_sentence_without_a_tree_is_left_to_the_dependencies(english):
    brackets = "The board is a charity . (S (NP Ann) (VP is (NP a judge)) .)"
    assert [link[1:] for link in constructs(english, brackets)] == [("charity", "board"), ("judge", "Ann")]


def test_a_tree_thousands_of_levels_deep(english):
    depth = 3000
    doc = fixed_parse(english.vocab, "Ann/NNP/nsubj/1 saw/VBD/ROOT/1 it/PRP/dobj/1")
    with_trees(english, f"(S {'(S ' * depth}(NP Ann){')' * depth} (VP saw (NP it)))", doc)
    assert doc._.sieve.syntax.depth(doc._.sieve.mentions[0]) == depth + 1
