import json
from pathlib import Path

import numpy
import pytest
from spacy.tokens import Doc

from spacy_sieve import to_json
from spacy_sieve.mention import MentionLink

FIXTURE = Path(__file__).parents[1] / "fixtures" / "clusters.json"


def place(span):
    return {"start": span.start_char, "end": span.end_char, "text": span.text}


def test_it_holds_what_the_extensions_show(resolver):
    doc = resolver()("😀 Nora Whitfield, a teacher, lost her passport.\r\nShe found it later.")
    data = json.loads(json.dumps(to_json(doc)))
    assert data["text"] == doc.text
    assert data["clusters"] == [
        {"main": place(cluster.main), "mentions": list(map(place, cluster))}
        for cluster in doc._.coref_clusters
    ]
    assert data["links"] == [
        vars(link) | {"mention": place(link.mention), "antecedent": place(link.antecedent)}
        for link in doc._.coref_links
    ]
    assert data["links"]


def test_version_1_keeps_its_shape(resolver):
    stored = json.loads(FIXTURE.read_text(encoding="utf-8"))
    data = to_json(resolver(preset="paper")(stored["text"]))
    data["links"][0]["confidence"] = stored["links"][0]["confidence"]  # measured anew for each release
    assert data == stored


def test_a_stored_doc_gives_the_same(resolver):
    doc = resolver()("Nora smiled. She left.")
    assert to_json(Doc(doc.vocab).from_bytes(doc.to_bytes())) == to_json(doc)


def test_evidence_is_strict_json(resolver):
    doc = resolver(passes=[])("Nora smiled. She left.")
    evidence = {"t": numpy.float32(2.5), "ratio": float("inf"), "count": 3, "verb": "smile"}
    doc._.sieve.link(MentionLink(*doc._.sieve.mentions[::-1], "mine", "rule", numpy.float32(1), evidence))
    (link,) = json.loads(json.dumps(to_json(doc), allow_nan=False))["links"]
    assert link["evidence"] == {"t": 2.5, "ratio": None, "count": 3, "verb": "smile"}


def test_a_doc_that_was_never_resolved_is_an_error(english):
    with pytest.raises(ValueError, match="sieve"):
        to_json(english("Nora smiled."))


def test_split_antecedents_are_listed_apart_from_the_links(resolver):
    data = to_json(resolver(passes=["sieve_split_antecedents"])("Anna met David. They left."))
    pairs = [(link["mention"]["text"], link["antecedent"]["text"]) for link in data["split_antecedents"]]
    assert (pairs, data["links"]) == ([("They", "Anna"), ("They", "David")], [])
