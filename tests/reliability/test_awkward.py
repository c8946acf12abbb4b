"""Small versions of the inputs that benchmarks/awkward.py times."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from spacy_sieve import resolve_text
from spacy_sieve.passes.search import SearchPass
from spacy_sieve.presets import PRESETS
from spacy_sieve.syntax.reading import MAX_CHILDREN, read_parse

awkward = SimpleNamespace(**runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "awkward_inputs.py"))
PAST_EVERY_BOUND = SearchPass.max_candidates + 20


@pytest.mark.parametrize("name", awkward.INPUTS)
def test_awkward_input(blank, sieves, check, name):
    doc = awkward.build(blank.vocab, getattr(awkward, name)(PAST_EVERY_BOUND))
    for sieve in sieves.values():
        check(sieve(doc))


@pytest.mark.parametrize("name", ["nested_clauses", "nested_possessives", "conjuncts_in_a_chain"])
def test_a_parse_deeper_than_pythons_stack(blank, sieves, check, name):
    doc = awkward.build(blank.vocab, getattr(awkward, name)(sys.getrecursionlimit() + 100))
    for preset in "paper", "default":
        check(sieves[preset](doc))


def test_resolved_text_repeats_no_huge_token(blank, sieves):
    doc = sieves["paper"](awkward.build(blank.vocab, awkward.one_long_token(20)))
    assert len(doc[:1]._.coref_cluster) > 1
    assert resolve_text(doc, min_confidence=0) == doc.text


def test_a_head_keeps_its_nearest_children(blank):
    parse = read_parse(awkward.build(blank.vocab, awkward.one_verb_with_many_arguments(3 * MAX_CHILDREN)))
    assert parse.children[1] == (0, *range(2, 2 + MAX_CHILDREN))
    assert parse.right_edges[1] == len(parse) - 1


@pytest.mark.parametrize("preset", PRESETS)
def test_one_name_many_times_is_one_cluster(blank, sieves, preset):
    (cluster,) = sieves[preset](awkward.build(blank.vocab, awkward.one_name(500)))._.coref_clusters
    assert len(cluster) == 500


@pytest.mark.parametrize("preset", PRESETS)
def test_different_names_with_one_last_word_stay_apart(blank, sieves, preset):
    assert not sieves[preset](awkward.build(blank.vocab, awkward.names_with_one_last_word(150)))._.coref_links


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("between", ["names_with_one_last_word", "nouns_with_one_head", "a_dialogue"])
def test_a_name_links_across_a_book(blank, sieves, preset, between):
    """Even past hundreds of other Smiths."""
    name = "Edith/NNP/compound/1/PERSON Smith/NNP/nsubj/1/+ left/VBD/ROOT/0 ././punct/-1"
    doc = awkward.build(blank.vocab, [name, *getattr(awkward, between)(3 * SearchPass.max_candidates), name])
    assert doc[-4:-2] in sieves[preset](doc)[:2]._.coref_cluster
