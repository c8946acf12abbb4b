from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin, Span

from spacy_sieve.formats import CorpusError, read_corpus

STORED = Path(__file__).parents[1] / "fixtures" / "corpus.spacy"


def test_spacy_finds_clusters_and_speakers_as_span_groups():
    doc = next(DocBin().from_disk(STORED).get_docs(spacy.blank("en").vocab))
    assert [span.text for span in doc.spans["coref_clusters_2"]] == ["her passport", "it"]
    assert [span.label_ for span in doc.spans["speakers"]] == ["Ann Lee", "Ann Lee", "Bo"]


def test_a_docbin_made_elsewhere_is_read(tmp_path):
    doc = spacy.blank("en")("Hi Bo \n I left")
    doc.spans["coref_clusters_10"] = [doc[0:1]]
    doc.spans["coref_clusters_9"] = [doc[1:2], doc[3:4]]
    doc.spans["coref_head_clusters_1"] = [doc[4:5]]
    doc.spans["speakers"] = [Span(doc, 3, 5, "Bo")]
    DocBin(docs=[doc]).to_disk(tmp_path / "theirs.spacy")
    [document] = read_corpus(tmp_path / "theirs.spacy")
    assert (document.id, document.clusters) == ("theirs-1", [[(3, 5), (8, 9)], [(0, 2)]])
    assert (document.sentences, document.speakers) == ([(0, 5), (8, 14)], [None, "Bo"])


def test_a_damaged_file_is_an_error(tmp_path):
    (tmp_path / "cut.spacy").write_bytes(STORED.read_bytes()[:-20])
    with pytest.raises(CorpusError, match=r"cut\.spacy: this is damaged"):
        list(read_corpus(tmp_path / "cut.spacy"))


def test_a_newer_file_is_an_error(tmp_path):
    doc = spacy.blank("en")("Hi")
    doc.user_data["spacy_sieve"] = {"version": 2}
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "new.spacy")
    with pytest.raises(CorpusError, match=r"new\.spacy: this was written by a newer"):
        list(read_corpus(tmp_path / "new.spacy"))
