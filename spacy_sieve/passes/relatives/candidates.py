"""Each relative pronoun, with the phrases before it that it could stand for."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from spacy_sieve.attributes import ANIMATE, COLLECTIVE, INANIMATE, PERSONAL_NAME
from spacy_sieve.english import VERB_TAGS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.state import State
from spacy_sieve.syntax.relatives import RelativeClause, relative_clause

PREMODIFIERS = words("compound nmod nummod amod poss")
FINITE_TAGS = words("VBD VBP VBZ MD")
REACH = 45  # tokens searched: it keeps the time linear, and few antecedents lie further back


class Candidate(NamedTuple):
    """A mention, and what lies between its head and the relative clause, asides excepted."""

    mention: Mention
    words_between: int
    verbs_between: int
    is_beyond_clause: bool  # one of those verbs is finite
    commas_between: int
    is_aside: bool


class Relative(NamedTuple):
    pronoun: Mention
    clause: RelativeClause
    candidates: Iterator[Candidate]  # the nearest first, found as they are asked for


def relatives(state: State) -> Iterator[Relative]:
    """The pronouns that open a relative clause and are not yet linked."""
    for pronoun in [mention for mention in state.mentions if mention.form == "relative"]:
        if not state.clusters.is_first(pronoun):
            continue
        clause = relative_clause(state.parse, pronoun.head)
        if clause and clause.is_conjoined:
            clause = _in_place_of_first_conjunct(state, clause)
        if clause:
            yield Relative(pronoun, clause, _candidates(state, clause))


def is_person(mention: Mention) -> bool:
    return bool(mention.attributes & (ANIMATE | PERSONAL_NAME)) or mention.word == "those"


def is_thing(mention: Mention) -> bool:
    return mention.attributes & (INANIMATE | ANIMATE | PERSONAL_NAME | COLLECTIVE) == INANIMATE


def _in_place_of_first_conjunct(state: State, clause: RelativeClause) -> RelativeClause:
    """Conjoined clauses share an antecedent, so the later ones search from where the first stands."""
    for token in _tokens_before(state, clause):
        mention = state.by_head.get(token)
        first = mention and mention.form == "relative" and relative_clause(state.parse, token)
        if first and not first.is_conjoined:
            return clause._replace(start=first.start, anchor=first.anchor, is_set_off=first.is_set_off)
    return clause


def _tokens_before(state: State, clause: RelativeClause) -> range:
    sentences = state.parse.sentences
    opening = bisect_left(sentences, sentences[clause.start], max(clause.start - REACH, 0), clause.start)
    return range(clause.start - 1, opening - 1, -1)


def _candidates(state: State, clause: RelativeClause) -> Iterator[Candidate]:
    parse, by_head = state.parse, state.by_head
    words = verbs = commas = brackets = 0
    is_beyond_clause = False
    tokens = _tokens_before(state, clause)
    aside = _aside_start(parse, clause, tokens)
    for token in tokens:
        word, dep = parse.lower[token], parse.deps[token]
        mention = by_head.get(token)
        is_premodifier = dep in PREMODIFIERS and token < parse.heads[token] < clause.start
        if mention and mention.form != "relative" and not is_premodifier:
            is_aside = brackets > 0 or token > aside
            mention = _before_clause(state, mention, clause)
            yield Candidate(mention, words, verbs, is_beyond_clause, commas, is_aside)
        if token >= aside:
            continue
        if word in (")", "]"):
            brackets += 1
        elif brackets:
            brackets -= word in ("(", "[")
        elif word == ",":
            commas += words > 0
        elif word[0].isalnum():
            words += 1
            verbs += parse.tags[token] in VERB_TAGS and dep != "amod"
            is_beyond_clause |= parse.tags[token] in FINITE_TAGS


def _aside_start(parse: Parse, clause: RelativeClause, tokens: range) -> int:
    """A comma before "that" closes an aside: "a tool, made of steel, that cuts"."""
    if parse.lower[clause.pronoun] == "that" and parse.lower[clause.start - 1] == ",":
        return next((token for token in tokens[1:] if parse.lower[token] == ","), clause.start)
    return clause.start


def _before_clause(state: State, mention: Mention, clause: RelativeClause) -> Mention:
    """In "a man who sang and a boy", the first conjunct and not the coordination."""
    conjunct = state.parse.child(mention.head, ("conj",)) if mention.is_coordination else None
    if conjunct is not None and conjunct > clause.start:
        following = state.mentions[mention.index + 1 : mention.index + 3]
        return next((other for other in following if other.head == mention.head), mention)
    return mention
