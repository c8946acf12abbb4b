"""Model-written cases, one for each kind of fault that users report against other resolvers.

A mention is its words and the number of their earlier occurrences.
"""

import re
from pathlib import Path

import pytest
import srsly

from spacy_sieve.evaluation.heads import head_of

CASES = list(srsly.read_jsonl(Path(__file__).with_name("user_cases.jsonl")))


def cluster_of(doc, words, occurrence):
    """The cluster with a mention that has the head of these words."""
    match = list(re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", doc.text))[occurrence]
    head = head_of(doc, *match.span())
    alike = (c.i for c in doc._.coref_clusters for m in c if head_of(doc, m.start_char, m.end_char) == head)
    return next(alike, None)


@pytest.mark.parametrize("preset", ["rules", "default"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_clusters(resolver, preset, case):
    doc = resolver(preset=preset)(case["text"])
    for group in case["same"]:
        (cluster,) = {cluster_of(doc, *mention) for mention in group}
        assert cluster is not None
    for one, other in case["different"]:
        assert cluster_of(doc, *one) is None or cluster_of(doc, *one) != cluster_of(doc, *other)
    assert [mention for mention in case["unlinked"] if cluster_of(doc, *mention) is not None] == []


@pytest.mark.parametrize("case", [c for c in CASES if "resolved" in c], ids=lambda case: case["kind"])
def test_resolved_text(resolver, case):
    assert resolver()(case["text"])._.coref_resolved == case["resolved"]


@pytest.mark.parametrize("preset", ["rules", "default"])
def test_names_link_across_a_long_report(resolver, preset):
    sections = (f"Section {n}. Valve {n} was opened. No leaks were recorded.\n\n" for n in range(1, 120))
    opening = "Gordon Ellerwick and Diana Thrupwell supervised the test.\n\n"
    doc = resolver(preset=preset)(f"{opening}{''.join(sections)}Thrupwell signed, and she told Ellerwick.")
    assert cluster_of(doc, "Diana Thrupwell", 0) == cluster_of(doc, "she", 0) is not None
    assert cluster_of(doc, "Gordon Ellerwick", 0) == cluster_of(doc, "Ellerwick", 1) is not None
    assert cluster_of(doc, "Valve 1", 0) is None
