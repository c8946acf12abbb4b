"""Repairs of what the tagger and the parser make of rare names and of the subjects they lose."""

from spacy_sieve.english import INDEFINITE_PRONOUNS, NOUN_TAGS, SUBJECTS, words
from spacy_sieve.lexicons import Lexicons
from spacy_sieve.parse import Parse

# A rare name is tagged by its ending: "Molly" as an adverb, "Laming" as a verb.
MISTAKEN_TAGS = words("JJ RB VB VBG VBN VBP MD")
NOUN_DEPS = words("nsubj nsubjpass dobj pobj poss")
NAME_PARTS = words("case compound appos cc conj")
NOT_NAMES = INDEFINITE_PRONOUNS | words("here there now then today")
BEFORE_VERB_DEPS = words("advmod amod compound nmod")
SHIPPED = Lexicons()  # each table loads on first use


def repair_nouns(parse: Parse) -> None:
    tags, deps, spelled = parse.tags, parse.deps, parse.words
    for token in [t for t, tag in enumerate(tags) if tag in MISTAKEN_TAGS and spelled[t].istitle()]:
        if _is_name(parse, token):
            tags[token] = "NNP"
    for verb in [t for t, tag in enumerate(tags) if tag in ("VBD", "VBN", "VBZ") and t]:
        noun = verb - 1
        is_lost = deps[noun] in BEFORE_VERB_DEPS and tags[noun] in NOUN_TAGS and parse.heads[noun] == verb
        if is_lost and parse.child(verb, SUBJECTS) is None:
            deps[noun] = "nsubj"


def _is_name(parse: Parse, token: int) -> bool:
    if parse.labels[token] == "NORP" or parse.lower[token] in NOT_NAMES:
        return False
    if parse.deps[token] in NOUN_DEPS:
        return all(parse.deps[child] in NAME_PARTS for child in parse.children[token])
    return parse.tags[token] == "RB" and parse.lower[token] in SHIPPED.first_names
