import json
import os
import subprocess
import sys
from functools import cache
from itertools import pairwise

import pytest
import spacy

from spacy_sieve import explain, render, resolve_text, to_json
from spacy_sieve.presets import PRESETS


@pytest.fixture(scope="session")
def blank():
    return spacy.blank("en")


@pytest.fixture(scope="session")
def sieves(blank):
    return {preset: blank.create_pipe("sieve_coref", config={"preset": preset}) for preset in PRESETS}


@pytest.fixture(scope="session")
def component(blank):
    return cache(blank.create_pipe)


@pytest.fixture(scope="session")
def check():
    """`check(doc)` asserts what holds of every resolved Doc, and uses each view of it."""

    def check_doc(doc):
        clusters = [[(span.start, -span.end) for span in cluster] for cluster in doc._.coref_clusters]
        mentions = [mention for cluster in clusters for mention in cluster]
        assert len(set(mentions)) == len(mentions)
        assert all(0 <= start < -end <= len(doc) for start, end in mentions)
        assert all(len(cluster) > 1 and cluster == sorted(cluster) for cluster in clusters)
        assert all(one[0] < other[0] for one, other in pairwise(clusters))
        for cluster in doc._.coref_clusters:
            assert len(cluster.main) > 0
            assert cluster[-1]._.coref_cluster == cluster
            assert cluster in cluster[-1][0]._.coref_clusters
            assert "not a mention" not in explain(cluster[-1])
        assert all(0 <= link.confidence <= 1 for link in doc._.coref_links)
        assert all(link.mention != link.antecedent for link in doc._.coref_links)
        assert json.loads(json.dumps(to_json(doc)))["text"] == doc.text
        assert to_json(doc.copy()) == to_json(doc)
        assert render(doc).count("data-mention=") >= len(mentions)
        everything = resolve_text(doc, nouns=True, first_and_second_person=True, min_confidence=0)
        assert clusters or everything == doc._.coref_resolved == doc.text

    return check_doc


@pytest.fixture
def python(tmp_path):
    """`python(code, *arguments, **environment)` is what the code prints in a new process."""

    def run(code, *arguments, **environment):
        command = [sys.executable, "-c", code, *map(str, arguments)]
        process = subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True
        )
        assert process.returncode == 0, process.stderr
        return process.stdout

    return run
