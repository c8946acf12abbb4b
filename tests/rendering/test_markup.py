from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_sieve.rendering.markup import Mark, marked_text

TEXT = '<a&b> "c\'d"\r\n'
SPANS = st.tuples(st.integers(0, len(TEXT)), st.integers(0, len(TEXT))).filter(lambda span: span[0] < span[1])


def mark(spans):
    spans = sorted(spans, key=lambda span: (span[0], -span[1]))
    marks = [Mark(start, end, f'id="{start}:{end}"') for start, end in spans]
    return ElementTree.fromstring(f"<div>{marked_text(TEXT, 0, len(TEXT), marks)}</div>")


@settings(derandomize=True, deadline=None, database=None)
@given(st.sets(SPANS, max_size=8))
def test_any_marks_cover_exactly_their_own_text(spans):
    root = mark(spans)
    assert "".join(root.itertext()) == TEXT
    for start, end in spans:
        parts = root.findall(f".//span[@id='{start}:{end}']")
        assert "".join(text for part in parts for text in part.itertext()) == TEXT[start:end]


def test_nested_marks_stay_whole_and_the_outer_ones_grow():
    assert [(span.get("id"), span.get("class")) for span in mark([(0, 6), (0, 3), (1, 2)]).iter("span")] == [
        ("0:6", "sieve-mention sieve-layers-2"),
        ("0:3", "sieve-mention sieve-layers-1"),
        ("1:2", "sieve-mention"),
    ]


def test_a_crossing_mark_is_cut_and_resumed():
    parts = mark([(0, 4), (2, 6)]).findall(".//span[@id='2:6']")
    assert [part.get("class") for part in parts] == ["sieve-mention sieve-cut", "sieve-mention sieve-resumed"]
