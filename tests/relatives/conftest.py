from collections import Counter

import pytest

from spacy_sieve.collocations import CollocationTable, Noun


@pytest.fixture
def table():
    """People are killed, bombs explode, reports are read, and problems are; much else is seen."""
    objects = {
        "kill": {"priest": 9, "soldier": 9},
        "read": {"report": 9},
        "hurt": {"driver": 2},
        "see": {"thing": 200, "army": 20},
    }
    subjects = {"explode": {"bomb": 9}, "be": {"problem": 9}, "kill": {"bomb": 9}, "see": {"thing": 200}}
    table = CollocationTable()
    table.verbs.update(kill=18, read=9, hurt=2, explode=9, be=9, die=9, see=244)  # 300 clauses
    places = {"die": {"attack": 9}}
    for role, verbs in (("object", objects), ("subject", subjects), ("in", places)):
        table.pairs[role] = {v: Counter({Noun(w): n for w, n in nouns.items()}) for v, nouns in verbs.items()}
    return table


@pytest.fixture
def link(english):
    """`link(text, name, table, **settings)` is the last link that one pass makes, or None."""

    def link(text, name="sieve_relative_pronouns", table=None, scheme="ace", **settings):
        config = {"passes": [name], "scheme": scheme, "settings": {name: settings}}
        sieve = english.create_pipe("sieve_coref", config=config)
        sieve.get(name).initialize(table=table)
        links = sieve(english(text) if isinstance(text, str) else text)._.coref_links
        return links[-1] if links else None

    return link
