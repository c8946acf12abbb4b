"""The rule of the paper's Figure 1 and section 4.1, from dependencies and from trees."""

import pytest
from brackets import search_order, with_trees
from markup import fixed_parse

OWNERS = (
    "Owners/NNS/nsubj/3 of/IN/prep/0 dogs/NNS/pobj/1 gave/VBD/ROOT/3 vets/NNS/dative/3 gifts/NNS/dobj/3 "
    "from/IN/prep/5 shops/NNS/pobj/6 ././punct/3 "
)
OWNERS_TREE = (
    "(S (NP (NP Owners) (PP of (NP dogs))) (VP gave (NP vets) (NP (NP gifts) (PP from (NP shops)))) .) "
)
CASES = {
    "the same sentence goes breadth first, left to right": (
        "Owners/NNS/nsubj/3 of/IN/prep/0 dogs/NNS/pobj/1 gave/VBD/ROOT/3 vets/NNS/dative/3 gifts/NNS/dobj/3 "
        "for/IN/prep/3 them/PRP/pobj/6",
        "(S (NP (NP Owners) (PP of (NP dogs))) (VP gave (NP vets) (NP gifts) (PP for (NP them))))",
        ["owners of dogs", "vets", "gifts", "dogs"],
    ),
    "the mention's own clause comes first": (
        "Owners/NNS/nsubj/1 told/VBD/ROOT/1 vets/NNS/dobj/1 that/IN/mark/5 dogs/NNS/nsubj/5 like/VBP/ccomp/1 "
        "them/PRP/dobj/5",
        "(S (NP Owners) (VP told (NP vets) (SBAR that (S (NP dogs) (VP like (NP them))))))",
        ["dogs", "owners", "vets"],
    ),
    "a pronoun reads the sentence before from left to right": (
        OWNERS + "They/PRP/nsubj/10 left/VBD/ROOT/10",
        OWNERS_TREE + "(S (NP They) (VP left))",
        ["owners of dogs", "vets", "gifts from shops", "dogs", "shops"],
    ),
    "a nominal reads the sentence before from right to left": (
        OWNERS + "Cats/NNS/nsubj/10 left/VBD/ROOT/10",
        OWNERS_TREE + "(S (NP Cats) (VP left))",
        ["owners of dogs", "gifts from shops", "vets", "dogs", "shops"],
    ),
    "a possessor lies below what it owns": (
        "Their/PRP$/poss/1 dogs/NNS/nsubj/2 bit/VBD/ROOT/2 them/PRP/dobj/2",
        "(S (NP Their dogs) (VP bit (NP them)))",
        ["their dogs", "their"],
    ),
    "a conjunct lies below its coordination": (
        "Cats/NNS/nsubj/3 and/CC/cc/0 dogs/NNS/conj/0 bit/VBD/ROOT/3 them/PRP/dobj/3",
        "(S (NP Cats and dogs) (VP bit (NP them)))",
        ["cats and dogs", "cats", "dogs"],
    ),
}


@pytest.mark.parametrize("version", ["dependencies", "trees"])
@pytest.mark.parametrize(("tokens", "brackets", "expected"), CASES.values(), ids=CASES)
def test_candidate_order(english, version, tokens, brackets, expected):
    doc = fixed_parse(english.vocab, tokens)
    if version == "trees":
        with_trees(english, brackets, doc)
    else:
        english.create_pipe("sieve_mentions")(doc)
    assert search_order(doc) == expected
