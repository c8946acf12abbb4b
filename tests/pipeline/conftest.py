import subprocess
import sys
from pathlib import Path

import pytest
import spacy

from spacy_sieve.presets import PRESETS


@pytest.fixture(scope="session", params=PRESETS)
def preset(request):
    return request.param


@pytest.fixture(scope="session")
def resolve(resolver, preset):
    """A function from a text, or a parsed Doc, to a resolved Doc. Its tests run once for each preset."""
    return resolver(preset=preset)


@pytest.fixture(scope="session")
def story():
    """A text with work for every kind of pass."""
    return (Path(__file__).parents[1] / "fixtures" / "story.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def pipeline(english):
    """`pipeline(exclude=...)` is a new pipeline of en_core_web_sm's components, quicker than loading it."""

    def build(exclude=()):
        nlp = spacy.blank("en", vocab=english.vocab)
        nlp.tokenizer = english.tokenizer
        for name in english.pipe_names:
            if name not in exclude:
                nlp.add_pipe(name, source=english)
        return nlp

    return build


@pytest.fixture
def separate_passes(english, preset):
    """The components of a preset, each made by its own factory."""
    chosen = PRESETS[preset]
    settings = {"scheme": chosen.scheme, "min_confidence": chosen.min_confidence}
    passes = [english.create_pipe(name) for name in ("sieve_lexicons", *chosen.passes)]
    return [english.create_pipe("sieve_mentions", config=settings), *passes]


@pytest.fixture
def python(tmp_path):
    """`python(code)` runs code in a new process in `tmp_path`, and returns what it prints."""

    def run(code, **options):
        process = subprocess.run(
            [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, **options
        )
        assert process.returncode == 0, process.stderr
        return process.stdout.strip()

    return run
