import os
from functools import cache
from pathlib import Path

import pytest
import spacy

pytest.register_assert_rewrite("markup")


@pytest.fixture(scope="session")
def english():
    """en_core_web_sm with no sieve. It is shared: never add to it."""
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def resolver(english):
    """`resolver(**config)` is a function from a text, or a parsed Doc, to a resolved Doc."""
    parse = cache(english)

    def build(**config):
        sieve = english.create_pipe("sieve_coref", config=config)
        return lambda text: sieve(parse(text).copy() if isinstance(text, str) else text)

    return build


@pytest.fixture(scope="session")
def corpora():
    if "SIEVE_CORPORA" not in os.environ:
        pytest.skip("set SIEVE_CORPORA to the folder of the corpora")
    return Path(os.environ["SIEVE_CORPORA"])
