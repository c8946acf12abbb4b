"""Trees in brackets, without part-of-speech tags: "(S (NP Ann) (VP left) .)"."""

import re

from spacy.tokens import Doc

from spacy_sieve.cache import require_state, save_state
from spacy_sieve.syntax.order import in_search_order
from spacy_sieve.syntax.tree import Constituent

PIECE = re.compile(r"\(\w+|\)|[^\s()]+")


def read_brackets(brackets):
    """The words, and a tree for each outermost bracket. Words outside all brackets have no tree."""
    words, trees, opened = [], [], []
    for piece in PIECE.findall(brackets):
        if piece.startswith("("):
            if not opened:
                trees.append([])
            opened.append(len(trees[-1]))
            trees[-1].append(Constituent(piece[1:], len(words), 0))
        elif piece == ")":
            index = opened.pop()
            trees[-1][index] = trees[-1][index]._replace(end=len(words))
        else:
            words.append(piece)
    return words, trees


def with_trees(nlp, brackets, doc=None):
    """A Doc with its mentions, its lexical facts and these trees. `nlp` parses it, unless it is given."""
    words, trees = read_brackets(brackets)
    doc = doc or nlp(Doc(nlp.vocab, words))
    assert [token.text for token in doc] == words
    doc = nlp.create_pipe("sieve_lexicons")(nlp.create_pipe("sieve_mentions")(doc))
    state = require_state(doc, "the test")
    state.use_trees(trees)
    save_state(doc, state)
    return doc


def search_order(doc):
    """The candidates of the Doc's last mention, in the order that a pass tries them."""
    state = doc._.sieve
    *earlier, last = state.mentions
    return [mention.text for mention in in_search_order(last, earlier, state.syntax)]
