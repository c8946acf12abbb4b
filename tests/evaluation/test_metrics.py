import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

from spacy_sieve.evaluation.metrics import conll, score_clusters
from spacy_sieve.formats import read_corpus

# The worked example of Pradhan et al. (2014) and of Moosavi and Strube (2016).
KEY, RESPONSE = ["abc", "defg"], ["ab", "cd", "fghi"]


@pytest.mark.parametrize(
    ("metric", "precision", "recall"),
    [
        ("muc", 2 / 5, 2 / 5),
        ("b3", 4 / 8, (5 / 3 + 5 / 4) / 7),
        ("ceafe", 1.3 / 3, 1.3 / 2),
        ("lea", (2 + 4 / 6) / 8, (1 + 4 / 6) / 7),
        ("pairwise", 2 / 8, 2 / 9),
        ("mentions", 6 / 8, 6 / 7),
    ],
)
def test_the_worked_example(metric, precision, recall):
    score = score_clusters(KEY, RESPONSE)[metric]
    assert (score.precision, score.recall) == pytest.approx((precision, recall))


def test_the_conll_figure_is_the_mean_of_three():
    assert conll(score_clusters(KEY, RESPONSE)) == pytest.approx((0.4 + 5 / 11 + 0.52) / 3)


@pytest.mark.parametrize(("response", "recall"), [(["a"], 1), (["ab"], 0), (["b"], 0)])
def test_lea_finds_a_singleton_only_as_a_singleton(response, recall):
    assert score_clusters(["a"], response)["lea"].recall == recall


@pytest.mark.parametrize(("key", "response"), [([], []), (KEY, []), ([], RESPONSE), ([""], [""])])
def test_nothing_scores_zero(key, response):
    assert {score.f1 for score in score_clusters(key, response).values()} == {0}


def test_a_repeated_mention_counts_where_it_first_stands():
    assert score_clusters(KEY, ["aab", "cd", "fghia", "c"]) == score_clusters(KEY, RESPONSE)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), min_size=1, max_size=40))
def test_the_sparse_alignment_is_as_good_as_a_dense_one(labels):
    key, response = (
        [[m for m, label in enumerate(side) if label == cluster] for cluster in set(side)]
        for side in zip(*labels, strict=True)
    )
    similarity = [[2 * len({*k} & {*r}) / (len(k) + len(r)) for r in response] for k in key]
    best = sum(similarity[i][j] for i, j in zip(*linear_sum_assignment(similarity, True), strict=True))
    assert score_clusters(key, response)["ceafe"].right == pytest.approx(best)


def test_a_book_whose_clusters_all_overlap_in_one_chain():
    """A dense matrix of these clusters would take 3 GB."""
    key, response = ([(m, m + 1) for m in range(first, 40_000, 2)] for first in (0, 1))
    assert score_clusters(key, response)["ceafe"].f1 == pytest.approx(0.5)


def test_the_reference_scorers_cases(corpora):
    folder = corpora / "scorer-cases"
    ours, theirs = {}, {}
    for row in csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"):
        [key], [response] = (read_corpus(folder / row[side], "conll") for side in ("key", "response"))
        score = score_clusters(in_tokens(key), in_tokens(response))[row["metric"].replace("bcub", "b3")]
        for figure in "recall", "precision", "f1":
            ours[row["response"], row["metric"], figure] = 100 * getattr(score, figure)
            theirs[row["response"], row["metric"], figure] = float(row[figure])
    assert theirs and ours == pytest.approx(theirs, abs=0.0101)  # it truncates to two decimals


def in_tokens(document):
    """A key and its response spell some words differently."""
    starts, ends = ({token[side]: i for i, token in enumerate(document.tokens)} for side in (0, 1))
    return [[(starts[start], ends[end]) for start, end in cluster] for cluster in document.clusters]
