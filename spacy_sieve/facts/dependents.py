"""Mentions that only describe another: appositives, roles, predicates and relative pronouns."""

from spacy_sieve.english import ARGUMENT_DEPS, MODIFIER_DEPS, REFLEXIVES
from spacy_sieve.mention import HIDDEN, Mention
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.dependency import copula_subject


def is_role(parse: Parse, token: int) -> bool:
    is_abbreviation = parse.words[token].endswith(".") or len(parse.words[token]) < 4
    return not parse.labels[token] and parse.labels[parse.heads[token]] == "PERSON" and not is_abbreviation


def hide_dependent_mentions(parse: Parse, mentions: list[Mention]) -> None:
    """OntoNotes lists no appositive, role, predicate nominative or relative pronoun on its own."""
    outermost = {mention.head: mention for mention in reversed(mentions)}
    for mention in mentions:
        head, dep = mention.head, parse.deps[mention.head]
        if mention.word in REFLEXIVES:
            hidden = head - 1 in outermost and dep not in ARGUMENT_DEPS - {"appos"}  # "the king himself"
        elif dep == "appos":
            anchor = outermost.get(parse.heads[head])
            hidden = anchor is not None and anchor.contains(mention) and not is_address(parse, head)
        elif dep == "attr":
            hidden = copula_subject(parse, head) in outermost
        else:
            hidden = mention.form == "relative" or (dep in MODIFIER_DEPS and is_role(parse, head))
        if hidden and (outermost[head] is mention or dep not in ("appos", "attr")):
            mention.listing = HIDDEN


def is_address(parse: Parse, appositive: int) -> bool:
    """Whether an apparent apposition is a place within a place, as in "Irving, Texas"."""
    return parse.labels[appositive] == "GPE" and parse.labels[parse.heads[appositive]] in (
        "GPE",
        "FAC",
        "ORG",
    )
