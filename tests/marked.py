"""Docs whose clusters are fixed by markup, so that a test does not depend on what a preset links."""

from functools import cache
from typing import ClassVar

import spacy
from markup import read_markup

from spacy_sieve import Pass, Proposal, sieve_pass


@sieve_pass("test_marked_mentions")
class MarkedMentions(Pass):
    """Links each marked mention to the one before it with the same number."""

    marks: ClassVar[dict] = {}
    confidences: ClassVar[dict] = {}

    def propose(self, state):
        latest = {}
        for mention in state.mentions:
            label = self.marks[mention.start, mention.end]
            if label in latest and label != "-":
                confidence = self.confidences.get(mention.index, 1.0)
                yield Proposal(mention, latest[label], "same_number", confidence)
            latest[label] = mention


@cache
def _pipeline():
    nlp = spacy.load("en_core_web_sm")
    config = {"passes": ["test_marked_mentions"], "mentions_key": "marked", "min_confidence": 0.0}
    return nlp, nlp.create_pipe("sieve_coref", config=config)


def marked(markup, confidences=None):
    """The resolved Doc. `confidences` gives that of a mention's link, by the mention's position."""
    nlp, sieve = _pipeline()
    text, mentions = read_markup(markup)
    doc = nlp(text)
    spans = doc.spans["marked"] = [doc.char_span(start, end, label) for label, start, end in mentions]
    MarkedMentions.marks = {(span.start, span.end): span.label_ for span in spans}
    MarkedMentions.confidences = confidences or {}
    return sieve(doc)
