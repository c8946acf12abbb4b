import pytest
from spacy.tokens import DocBin

TEXT = "Nora lost the passport. She found it."


def groups(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


def test_clusters_survive_a_docbin_without_user_data(english, resolver):
    doc = english.create_pipe("sieve_spans")(resolver(preset="paper")(TEXT))
    [copy] = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(english.vocab)
    assert groups(copy) == {"coref_clusters_1": ["Nora", "She"], "coref_clusters_2": ["the passport", "it"]}


def test_earlier_groups_of_the_prefix_go_and_others_stay(english, resolver):
    doc = resolver(preset="paper")(TEXT)
    doc.spans["ours_7"] = doc.spans["ours_too"] = doc.spans["coref_clusters_1"] = [doc[1:2]]
    english.create_pipe("sieve_spans", config={"prefix": "ours"})(doc)
    assert set(doc.spans) == {"ours_1", "ours_2", "ours_too", "coref_clusters_1"}


def test_it_needs_a_sieve_before_it(english):
    with pytest.raises(ValueError, match="'sieve_spans' needs mentions"):
        english.create_pipe("sieve_spans")(english(TEXT))
