"""On any jumble of words, the resolved text differs from the original only at its edits."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_sieve import find_edits, resolve_text

PIECES = [
    *("Nora", "Tom and Ann", "a dog", "The farmers", "the company", "Acme Inc.", "his mother", "Mr. James"),
    *("he", "She", "her", "its", "They", "them", "their", "I", "you", "He's", "they'd", "THEY'RE"),
    *("said", "gave", "are", "don't", "want", "and", "of", "own", "'s", ".", ".", ",", '"', "\r\n", "🙂"),
]


@pytest.fixture(scope="module")
def resolve(resolver):
    return resolver()


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), min_size=8, max_size=40), st.booleans(), st.booleans())
def test_only_the_edits_differ(resolve, pieces, once, everything):
    doc = resolve(" ".join(pieces))
    options = {"once": once, "nouns": everything, "first_and_second_person": everything, "min_confidence": 0}
    text, limit = doc.text, len(doc.text)
    for edit in reversed(find_edits(doc, **options)):
        assert edit.start_char < edit.end_char <= limit
        assert doc.text[edit.start_char : edit.end_char] == edit.original
        text, limit = text[: edit.start_char] + edit.replacement + text[edit.end_char :], edit.start_char
    assert resolve_text(doc, **options) == text
