from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_sieve.evaluation.errors import unmatched_pairs


def test_an_error_is_counted_under_the_later_mention_then_the_earlier():
    nora, nurse, she = (0, 4), (9, 18), (20, 23)
    kinds = {nora: "proper", nurse: "nominal", she: "pronoun"}
    assert unmatched_pairs([[she, nora, nurse]], [[nurse, she]], kinds) == {
        ("nominal", "proper"): 1,
        ("pronoun", "proper"): 1,
    }


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), st.sampled_from("abc")), max_size=20))
def test_counting_agrees_with_listing_every_pair(labels):
    ours, theirs = (
        [[(m, m + 1) for m, label in enumerate(labels) if label[side] == c] for c in range(3)]
        for side in (0, 1)
    )
    kinds = {(m, m + 1): label[2] for m, label in enumerate(labels)}
    pairs, agreed = ({p for c in side for p in combinations(c, 2)} for side in (ours, theirs))
    assert unmatched_pairs(ours, theirs, kinds) == Counter((kinds[b], kinds[a]) for a, b in pairs - agreed)
