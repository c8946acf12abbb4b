"""Tests in inline markup: "[1 Michael] arrived. [2 Richard] glared at [1 him]. [- It] was raining."

Mentions with one number must share a cluster, mentions with different numbers must not, and a mention
marked "-" must be in none. Unmarked mentions are not checked.
"""

import re

from spacy.tokens import Doc

MARK = re.compile(r"\[(\d+|-) |\]")


def read_markup(markup):
    """The plain text, and each marked mention as (label, start, end)."""
    text, position, opened, mentions = "", 0, [], []
    for mark in MARK.finditer(markup):
        text += markup[position : mark.start()]
        position = mark.end()
        if mark[1]:
            opened.append((mark[1], len(text)))
        else:
            mentions.append((*opened.pop(), len(text)))
    return text + markup[position:], sorted(mentions, key=lambda mention: (mention[1], -mention[2]))


def assert_resolves(nlp, markup):
    text, mentions = read_markup(markup)
    assert_clusters(nlp(text), mentions)


def assert_clusters(doc, mentions):
    found = {}
    for label, start, end in mentions:
        span = doc.char_span(start, end)
        assert span is not None, f"{doc.text[start:end]!r} is not made of whole tokens"
        cluster = span._.coref_cluster
        if label == "-":
            assert cluster is None, f"{span.text!r} is linked: {cluster}"
        else:
            found.setdefault(label, []).append(cluster.i if cluster else (start, end))
    summary = f"{doc.text!r} gave {doc._.coref_clusters}"
    assert all(len(set(group)) == 1 for group in found.values()), f"not together: {summary}"
    assert len({group[0] for group in found.values()}) == len(found), f"merged: {summary}"


def fixed_parse(vocab, tokens):
    """A Doc from tokens written as word/TAG/dep/head index, with an optional /B-LABEL or /I-LABEL."""
    fields = [token.split("/") for token in tokens.split()]
    return Doc(
        vocab,
        words=[field[0] for field in fields],
        tags=[field[1] for field in fields],
        deps=[field[2] for field in fields],
        heads=[int(field[3]) for field in fields],
        ents=[field[4] if len(field) > 4 else "O" for field in fields],
    )


def texts(doc):
    return [[mention.text for mention in cluster] for cluster in doc._.coref_clusters]
