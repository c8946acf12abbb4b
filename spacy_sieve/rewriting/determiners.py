"""How a noun phrase is repeated: "a dog" comes back as "the dog", and "no dog" does not come back."""

from collections.abc import Iterator
from typing import NamedTuple

from spacy_sieve.english import INDEFINITE_ARTICLES, INDEFINITE_PRONOUNS, NOUN_TAGS, PLURAL_TAGS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.roles import is_partitive
from spacy_sieve.rewriting.tokens import BYTE_ORDER_MARK, following, word_after
from spacy_sieve.views.main_mention import COURTESY_TITLES, is_name

# These pick out nobody in particular, so that a pronoun after them is a variable and has no name.
BINDING = words("every each no any either neither all most few such what which whatever whichever whose")
# These bind a pronoun in their own sentence, and name a group for later ones.
EXISTENTIAL = words("some several many numerous various certain both")
QUANTIFIERS = BINDING | EXISTENTIAL
QUANTITY_NOUNS = words(
    "lot lots number couple majority minority handful bunch dozen dozens hundreds thousands millions "
    "percent % half third quarter plenty kind sort type"
)
FINITE_TAGS = words("VBZ VBP MD WDT WP")
PLACEHOLDERS = INDEFINITE_PRONOUNS | words("ones whoever")


class Repetition(NamedTuple):
    """What to write in place of a phrase's tokens before `rest`."""

    article: str
    rest: int
    is_new: bool = False  # the phrase introduces its entity, so nothing before it can use its name
    binds: bool = False


def definite_openings(main: Mention, tokens: range, site: Mention) -> dict[int, Repetition] | None:
    """How the phrase and each of its conjuncts open when repeated at the site. None if they cannot be."""
    parse = main.parse
    if main.is_coordination and "appos" in parse.deps[tokens.start : tokens.stop]:  # "Tom, 42, and Ann"
        return None
    if is_name(main):
        is_office = main.head == tokens.start and main.word in main.knowledge.titles  # "Duke of York"
        return {tokens.start: Repetition("the" if is_office and len(tokens) > 1 else "", tokens.start)}
    if main.contains(site) or not _is_plain_noun_phrase(main, tokens):
        return None
    openings = {}
    for start, head in _conjuncts(main, tokens):
        opening = _repetition(parse, start, head)
        if opening is None or (opening.is_new and site.start < main.start):
            return None
        if opening.binds and site.sentence == main.sentence:
            return None
        openings[start] = opening
    if not openings[tokens.start].article and _needs_article(main, tokens, site):
        openings[tokens.start] = Repetition("the", tokens.start)
    return openings


def _conjuncts(main: Mention, tokens: range) -> Iterator[tuple[int, int]]:
    """The first token and the head of each noun phrase that the mention joins."""
    parse, head = main.parse, main.head
    yield tokens.start, head
    for token in range(head + 1, tokens.stop):
        if parse.deps[token] == "conj" and parse.heads[token] == head:
            head = token
            yield parse.left_edges[token], token


def _needs_article(main: Mention, tokens: range, site: Mention) -> bool:
    """Of a bare noun: "students who cheat" are not all students, and "some of students" is not English."""
    parse = main.parse
    if main.form != "bare" or main.is_coordination or parse.tags[tokens.start] in ("DT", "PRP$"):
        return False
    if parse.tags[main.head] not in PLURAL_TAGS:  # "poor boy", but not "mother"
        return (
            site.form in ("he", "she")
            and parse.tags[tokens.start] == "JJ"
            and parse.words[main.head].islower()
        )
    is_restricted = tokens.stop < main.end and parse.lower[tokens.stop] not in (",", "(", "'", "’")
    return is_restricted or is_partitive(parse, site.head)


def _repetition(parse: Parse, start: int, head: int) -> Repetition | None:
    """The definite form of the noun phrase that opens at `start`. None if it has none."""
    first, second = parse.lower[start].lstrip(BYTE_ORDER_MARK), following(parse, start)
    if start == head or second is None:
        return Repetition("", start)
    if parse.tags[start] == "RB" and (parse.tags[second] == "DT" or parse.lower[second] in QUANTIFIERS):
        # "almost any path", "so many people", "only a boy"
        return _repetition(parse, second, head)
    if first == "all" and parse.tags[second] in ("DT", "PRP$"):
        return Repetition("", second, binds=True)
    if first in BINDING or (first == "many" and parse.lower[second] in INDEFINITE_ARTICLES):
        return None
    if first in INDEFINITE_ARTICLES:
        is_amount = parse.lower[second] == "few" and second < head
        return Repetition("the", second + is_amount, is_new=True, binds=is_amount)
    if first == "another":
        return Repetition("the other", second, is_new=True)
    if first in EXISTENTIAL or (first == "one" and parse.tags[second] != "HYPH"):
        article = "" if parse.tags[second] in ("DT", "PRP$") else "the"
        return Repetition(article, second, is_new=True, binds=first != "one")
    number = parse.child(head, ("nummod",))
    if number is not None and parse.left_edges[number] == start:
        is_exact = all(parse.tags[token] in ("CD", "HYPH") for token in range(start, number))
        return Repetition("the", start if is_exact else number + 1, is_new=True)  # "about 40 people"
    return Repetition("the", start, is_new=True) if first == "other" else Repetition("", start)


def _is_plain_noun_phrase(main: Mention, tokens: range) -> bool:
    """Unlike "someone", "one of the boys", "a lot of people", "tea or coffee" and a parser's slips."""
    parse, head = main.parse, main.head
    if parse.tags[tokens.start] == "WRB" or any(parse.tags[token] in FINITE_TAGS for token in tokens):
        return False
    if main.is_coordination:
        return {"or", "nor", "/"}.isdisjoint(parse.lower[head : tokens.stop])
    is_amount = main.word in QUANTITY_NOUNS and main.form != "definite" and word_after(parse, head) == "of"
    if is_amount or main.word in PLACEHOLDERS or main.word.rstrip(".") in COURTESY_TITLES:
        return False
    if parse.tags[head] == "JJ":  # "the poor", or a name that looks like an adjective
        return main.form == "definite" or (len(tokens) == 1 and parse.words[head].istitle())
    return parse.tags[head] in NOUN_TAGS
