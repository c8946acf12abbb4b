"""The faults that users report against other resolvers' rewrites, one model-written case of each kind."""
# ruff: noqa: E501

import pytest
from marked import marked

CASES = [
    (
        "After lunch, [1 the museum] closed [1 its] doors.",
        "After lunch, the museum closed the museum's doors.",
    ),
    (
        "When the bell rang, [1 the children] grabbed [1 their] coats.",
        "When the bell rang, the children grabbed the children's coats.",
    ),
    (
        "[1 Nora] forgot [1 her] leather bag, so Peter phoned [1 her] from the other office.",
        "Nora forgot Nora's leather bag, so Peter phoned Nora from the other office.",
    ),
    (
        "[1 Laura] lost [2 [1 her] passport]. Luckily, [1 she] found [2 it] an hour later.",
        "Laura lost Laura's passport. Luckily, Laura found Laura's passport an hour later.",
    ),
    (
        "[1 Victor Ashgrove] trained as a cook. [1 His] favourite dish was risotto, and [1 he] cooked every night.",
        "Victor Ashgrove trained as a cook. Victor Ashgrove's favourite dish was risotto, and Victor Ashgrove cooked every night.",
    ),
    (
        "[1 Their] train was late, so [1 they] walked. The rain soaked [1 them].",
        "Their train was late, so they walked. The rain soaked them.",
    ),
    (
        "[1 The waitress] apologised because [1 she] had dropped a tray.",
        "The waitress apologised because the waitress had dropped a tray.",
    ),
    (
        "[1 The tenants] called this morning. [1 They]'re worried about the roof.",
        "The tenants called this morning. The tenants are worried about the roof.",
    ),
    (
        "Despite [1 his] sore ankle, [1 Oliver] finished the race.",
        "Despite Oliver's sore ankle, Oliver finished the race.",
    ),
    (
        "[1 Henry Oakhollow], a retired pilot from the coast, keeps bees. [1 He] sells honey on Fridays.",
        "Henry Oakhollow, a retired pilot from the coast, keeps bees. Henry Oakhollow sells honey on Fridays.",
    ),
    (
        "[1 The parcel] arrived while it was snowing. It seems that nobody signed for [1 it].",
        "The parcel arrived while it was snowing. It seems that nobody signed for the parcel.",
    ),
    (
        "[1 Edward] told [2 Alice], “[1 I] have found [2 your] umbrella.” [2 She] smiled.",
        "Edward told Alice, “I have found your umbrella.” Alice smiled.",
    ),
    (
        "We invited [1 the doctor and the vicar], but [1 they] never replied.",
        "We invited the doctor and the vicar, but the doctor and the vicar never replied.",
    ),
    (
        "[1 Lucy] and [2 Frank] share a flat. [1 She] cooks and [2 he] washes up.",
        "Lucy and Frank share a flat. Lucy cooks and Frank washes up.",
    ),
    (
        "The first invoice was paid on time, but [1 the second invoice] was not. We reissued [1 the second invoice] today.",
        "The first invoice was paid on time, but the second invoice was not. We reissued the second invoice today.",
    ),
    (
        "It",
        "It",
    ),
    (
        "[1 The butcher] opened early. [1 He] sharpened a knife. Across town, [2 the postman] overslept. [2 He] skipped breakfast.",
        "The butcher opened early. The butcher sharpened a knife. Across town, the postman overslept. The postman skipped breakfast.",
    ),
    (
        "[1 Gloria] resigned on Friday. The decision surprised everyone, but [1 she] seemed calm.",
        "Gloria resigned on Friday. The decision surprised everyone, but Gloria seemed calm.",
    ),
    (
        "[1 Oluwaseun] repaired the radio, and [1 she] charged nothing for [1 her] time.",
        "Oluwaseun repaired the radio, and Oluwaseun charged nothing for Oluwaseun's time.",
    ),
]


@pytest.mark.parametrize(("markup", "resolved"), CASES)
def test_resolved_text(markup, resolved):
    assert marked(markup)._.coref_resolved == resolved
