"""The attributes under `doc._`, `span._` and `token._`, and other packages' use of their names."""

import pytest
from markup import texts
from spacy.tokens import Doc

from spacy_sieve import MentionLink, register_extensions


@pytest.fixture
def doc(resolver):
    return resolver(preset="paper")("Nora lost her passport. She found it later.")


def test_a_cluster_is_a_sequence_of_spans(doc):
    nora, passport = doc._.coref_clusters
    assert (nora.i, passport.i, len(nora), nora.main) == (0, 1, 3, doc[0:1])
    assert nora.mentions == list(nora) == nora[:] == [doc[0:1], doc[2:3], doc[5:6]]
    assert nora[-1] == doc[5:6]
    assert doc[2:3] in nora and doc[2:3] not in passport and "her" not in nora
    assert len({nora, passport, *doc._.coref_clusters}) == 2
    assert repr(nora) == "Nora: [Nora, her, She]"


def test_a_span_has_the_cluster_that_it_is_a_mention_of(doc):
    assert [doc[2:3]._.coref_cluster, doc[2:4]._.coref_cluster] == doc._.coref_clusters
    assert doc[3:4]._.coref_cluster is None


def test_a_token_has_the_clusters_that_cover_it(doc):
    assert [[cluster.i for cluster in token._.coref_clusters] for token in doc[:4]] == [[0], [], [0, 1], [1]]


def test_a_link_says_what_made_it(doc):
    link = doc._.coref_links[0]
    assert (link.mention, link.antecedent) == (doc[2:3], doc[0:1])
    assert (link.pass_name, link.rule) == ("sieve_pronouns", "agreement")
    assert 0 < link.confidence <= 1


def test_the_views_agree_with_each_other(resolve, story):
    doc = resolve(story)
    clusters = doc._.coref_clusters
    assert [cluster[0].start for cluster in clusters] == sorted(cluster[0].start for cluster in clusters)
    for cluster in clusters:
        assert [mention.start for mention in cluster] == sorted(mention.start for mention in cluster)
        for mention in cluster:
            assert mention._.coref_cluster == cluster
            assert all(cluster in token._.coref_clusters for token in mention)


def test_a_doc_that_the_sieve_has_not_seen_has_nothing(english, doc):
    other = english(doc.text)
    assert other._.coref_clusters == other._.coref_links == other[0]._.coref_clusters == []
    assert other._.sieve is other[:1]._.coref_cluster is None


def test_a_state_from_before_a_second_run_takes_no_links(resolver, doc):
    state = doc._.sieve
    resolver(preset="paper")(doc)
    with pytest.raises(ValueError, match=r"Read doc._.sieve again"):
        state.link(MentionLink(state.mentions[-1], state.mentions[0], "by_hand", "ends", 1.0, None))
    assert len(doc._.coref_clusters) == 2


@pytest.fixture
def foreign_extension():
    Doc.set_extension("coref_clusters", default=None, force=True)
    yield
    register_extensions(force=True)


def test_another_packages_extension_is_not_replaced_unasked(english, foreign_extension):
    with pytest.raises(ValueError, match=r"Another package has registered Doc._.coref_clusters.*force=True"):
        english.create_pipe("sieve_coref")
    assert english("Nora")._.coref_clusters is None


def test_another_packages_extension_is_replaced_on_request(resolver, foreign_extension):
    register_extensions(force=True)
    assert texts(resolver()("Nora blamed herself.")) == [["Nora", "herself"]]


def test_another_package_cannot_set_a_value_that_ours_would_hide(doc):
    with pytest.raises(ValueError, match=r"Doc._.coref_clusters is spacy-sieve's"):
        doc._.coref_clusters = [[(0, 4), (10, 13)]]


def test_another_packages_stored_value_is_not_taken_for_no_clusters(english, foreign_extension):
    doc = english("Nora lost her passport.")
    doc._.coref_clusters = [[(0, 4), (10, 13)]]
    register_extensions(force=True)
    with pytest.raises(ValueError, match="holds another package's"):
        texts(doc)
