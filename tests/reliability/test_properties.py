"""Whatever the text, the parse and the passes, the result is a set of valid clusters."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_sieve.presets import PRESETS

SCALE = int(os.environ.get("SIEVE_FUZZ", "1"))  # multiplies the number of examples
STORY = (Path(__file__).parents[1] / "fixtures" / "story.txt").read_text(encoding="utf-8")
PASSES = sorted(
    {name for preset in PRESETS.values() for name in preset.passes}
    | {"sieve_lexicons", "sieve_relative_ttest", "sieve_single_pass"}
)

# Words with their likely tag, dependency and entity label.
WORDS = [
    *((word, "PRP", "nsubj", "") for word in "I you he She it we They THEY".split()),
    *((word, "PRP", "dobj", "") for word in "me him her it us them himself herself themselves 's".split()),
    *((word, "PRP$", "poss", "") for word in "my your his her its our their".split()),
    *((word, "NNP", "nsubj", "PERSON") for word in "Nora Tom Lee Lee Mr. Mrs. Jr. J. Dear".split()),
    *((word, "NNP", "pobj", "ORG") for word in "Acme Inc. IBM US Oslo Danish & Bank".split()),
    *((word, "NN", "dobj", "") for word in "dog company mother man guys all other one home".split()),
    *((word, "NNS", "conj", "") for word in "dogs people farmers".split()),
    *((word, "DT", "det", "") for word in "the The a this that these both each no".split()),
    *((word, "WP", "nsubj", "") for word in "who which that whose whom".split()),
    *((word, "VBD", "ccomp", "") for word in "said told is was are gave seems 're do n't".split()),
    *((word, "IN", "prep", "") for word in "of to with that by".split()),
    *((word, "CC", "cc", "") for word in ("and", "or")),
    *((word, "POS", "case", "") for word in ("'s", "'", "’s")),
    *((word, word, "punct", "") for word in ",.:"),
    *((word, "``", "punct", "") for word in '"“”‘()?-'),
    *((word, "_SP", "dep", "") for word in ("\n", "\n\n", " ", "\r\n", "\xa0", "\u2028")),
    *((word, "NNP", "appos", "PERSON") for word in ("🙂", "彼女", "\0", "İ", "ß", "...", "'s 's", "of of ")),
    ("1999", "CD", "nummod", "DATE"),
]
ODD_TEXT = [
    "👩‍👩‍👧",
    "彼女は",
    "\u202eהיא",
    "\0",
    "\x1b[0m",
    "\x85",
    "\ufeff",
    "e\u0301",
    "\U0010ffff",
    "<b>",
]


def seeded(examples):
    return settings(derandomize=True, deadline=None, database=None, max_examples=examples * SCALE)


def random_parse(english, random):
    """Any forest, projective or not, over words whose tags and labels are more or less garbled."""
    length, noise = random.randint(1, 40), random.choice([0, 0.3, 1])
    words, tags, deps, labels = zip(*random.choices(WORDS, k=length), strict=True)

    def garbled(values, component):
        known = ["", *english.get_pipe(component).labels]
        return [random.choice(known) if random.random() < noise else value for value in values]

    tags, deps, labels = garbled(tags, "tagger"), garbled(deps, "parser"), garbled(labels, "ner")
    heads, start = list(range(length)), 0
    while start < length:
        end = random.randint(start + 1, length)
        order = random.sample(range(start, end), end - start)
        for i, token in enumerate(order[1:], 1):
            nearest = min(order[:i], key=lambda other: abs(other - token))
            heads[token] = random.choice(order[:i]) if random.random() < noise else nearest
        deps[order[0]], start = "ROOT", end
    entities = [
        f"{random.choice('BII') if label == before else 'B'}-{label}" if label else "O"
        for label, before in zip(labels, ["", *labels], strict=False)
    ]
    spaces = [random.random() < 0.8 for _ in words]
    tags, deps = [tag or "XX" for tag in tags], [dep or "dep" for dep in deps]
    return Doc(english.vocab, list(words), spaces, tags=tags, deps=deps, heads=heads, ents=entities)


@seeded(100)
@given(st.lists(st.text(max_size=6) | st.sampled_from([*ODD_TEXT, *(word for word, *_ in WORDS)])))
def test_any_text(english, sieves, check, pieces):
    doc = english(f"Nora met {' '.join(pieces)} and she{''.join(pieces[:3])}")
    for sieve in sieves.values():
        check(sieve(doc))


@pytest.mark.parametrize("text", ["", " ", "\n\n", ".", '"', "it", *ODD_TEXT])
def test_a_text_with_next_to_nothing(english, sieves, check, text):
    for sieve in sieves.values():
        check(sieve(english(text)))


@seeded(300)
@given(st.randoms(use_true_random=True))
def test_any_parse(english, sieves, check, random):
    doc = random_parse(english, random)
    for sieve in sieves.values():
        check(sieve(doc))


@pytest.fixture(scope="module")
def given_mentions(blank):
    configs = ({"preset": preset, "mentions_key": "given"} for preset in PRESETS)
    return [blank.create_pipe("sieve_coref", config=config) for config in configs]


@seeded(150)
@given(st.randoms(use_true_random=True))
def test_any_given_mentions_and_speakers(english, given_mentions, check, random):
    doc = random_parse(english, random)
    for key, count, longest in ("given", 20, 5), ("speakers", random.randint(0, 3), 20):
        starts = random.choices(range(len(doc)), k=count)
        doc.spans[key] = [doc[start : start + random.randint(1, longest)] for start in starts]
    doc.spans["speakers"] = [
        doc.char_span(turn.start_char, turn.end_char, random.choice(["Nora", "Tom Lee", "", "."]))
        for turn in doc.spans["speakers"]
    ]
    for sieve in given_mentions:
        check(sieve(doc))


@pytest.mark.parametrize("word", [" ", "of of ", "'s 's"])
def test_a_name_with_no_word_in_it(english, given_mentions, check, word):
    annotation = {"tags": ["NNP"] * 3, "deps": ["ROOT"] * 3, "heads": [0, 1, 2], "ents": ["B-PERSON"] * 3}
    doc = Doc(english.vocab, [word, "Nora", word], **annotation)
    doc.spans["given"] = [doc[0:1], doc[1:2], doc[2:3]]
    for sieve in given_mentions:
        check(sieve(doc))


@pytest.fixture(scope="module")
def story(english):
    return english(STORY)


@seeded(60)
@given(st.lists(st.sampled_from(PASSES), max_size=len(PASSES)), st.randoms(use_true_random=True))
def test_any_passes_in_any_order(english, story, component, check, passes, random):
    for doc in story.copy(), random_parse(english, random):
        for name in "sieve_mentions", *passes:
            doc = component(name)(doc)
        check(doc)
        assert {link.pass_name for link in doc._.coref_links} <= set(passes)
