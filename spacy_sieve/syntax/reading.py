"""From a Doc to a Parse, in one call to `Doc.to_array`."""

from bisect import bisect
from collections.abc import Mapping
from itertools import compress
from typing import cast

import numpy
from spacy.attrs import DEP, ENT_IOB, ENT_TYPE, HEAD, IDX, LEMMA, LENGTH, ORTH, SENT_START, SPACY, TAG
from spacy.tokens import Doc

from spacy_sieve.parse import Numbers, Parse
from spacy_sieve.syntax.relatives import retag_relatives
from spacy_sieve.syntax.repairs import repair_nouns

SPEAKERS_KEY = "speakers"
BEGINS_ENTITY = 3  # spaCy's code for "B"
MAX_CHILDREN = 100  # on each side of a head: it keeps the time linear, and no parse of the corpora has 40


def fingerprint(doc: Doc) -> int:
    """Changes when the Doc is retokenised or parsed again."""
    return hash(doc.to_array([IDX, HEAD, DEP]).tobytes())


def read_parse(doc: Doc) -> Parse:
    strings = cast(Mapping[int, str], doc.vocab.strings)
    columns = [ORTH, TAG, DEP, ENT_TYPE, LEMMA, SPACY, HEAD, SENT_START, ENT_IOB, IDX, LENGTH]
    table = numpy.asarray(doc.to_array(columns)).T
    orth_ids, tag_ids, dep_ids, label_ids, lemma_ids, spaces = table[:6].tolist()
    head_offsets, sentence_starts, iob, start_chars, lengths = table[6:].astype(numpy.int64)

    spelling = {key: strings[key] for key in {*orth_ids, *tag_ids, *dep_ids, *label_ids}}
    words, tags, deps, labels = (
        list(map(spelling.__getitem__, ids)) for ids in (orth_ids, tag_ids, dep_ids, label_ids)
    )
    # One string for each distinct word, so that its hash is computed once.
    lowered = {key: word.lower() for key, word in spelling.items()}
    whitespace = list(compress(range(len(words)), map(str.isspace, words)))
    for token in whitespace:
        tags[token] = "_SP"
    heads = tuple((head_offsets + numpy.arange(len(doc))).tolist())
    children, left_edges, right_edges = _subtrees(heads, tags)
    parse = Parse(
        text="".join([word + " " if space else word for word, space in zip(words, spaces, strict=True)]),
        words=words,
        lower=list(map(lowered.__getitem__, orth_ids)),
        tags=tags,
        deps=deps,
        heads=heads,
        labels=labels,
        begins_entity=(iob == BEGINS_ENTITY).tolist(),
        sentences=tuple(numpy.cumsum(sentence_starts == 1).tolist()),
        start_chars=tuple(start_chars.tolist()),
        end_chars=tuple((start_chars + lengths).tolist()),
        children=children,
        left_edges=left_edges,
        right_edges=right_edges,
        whitespace=whitespace,
        speakers=sorted((turn.start, turn.end, turn.label_) for turn in doc.spans.get(SPEAKERS_KEY, ())),
        lemma_ids=tuple(lemma_ids),
        strings=strings,
    )
    repair_nouns(parse)
    retag_relatives(parse)
    return parse


def _subtrees(heads: Numbers, tags: list[str]) -> tuple[tuple[Numbers, ...], Numbers, Numbers]:
    """Each token's children, and the first and last token of its subtree."""
    children: list[Numbers] = [()] * len(heads)
    left_edges = list(range(len(heads)))
    right_edges = left_edges.copy()
    right_dependents = []
    for token, head in enumerate(heads):
        if head != token and tags[token] != "_SP":
            siblings = children[head] + (token,)
            children[head] = siblings if len(siblings) <= MAX_CHILDREN else _nearest(siblings, head)
            if head < token:
                right_dependents.append(token)
            elif left_edges[token] < left_edges[head]:
                left_edges[head] = left_edges[token]
    for token in reversed(right_dependents):
        if right_edges[token] > right_edges[heads[token]]:
            right_edges[heads[token]] = right_edges[token]
    return tuple(children), tuple(left_edges), tuple(right_edges)


def _nearest(children: Numbers, head: int) -> Numbers:
    middle = bisect(children, head)
    return children[max(middle - MAX_CHILDREN, 0) : middle + MAX_CHILDREN]
