"""How a noun phrase is repeated: "a dog" comes back as "the dog", and "no dog" does not come back."""

from typing import NamedTuple

from spacy_sieve.english import INDEFINITE_ARTICLES, INDEFINITE_PRONOUNS, NOUN_TAGS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.tokens import following, word_after

# These pick out nobody in particular, so that a pronoun after them is a variable and has no name.
BINDING = words("every each no any either neither all most few such what which whatever whichever whose")
# These bind a pronoun in their own sentence, and name a group for later ones.
EXISTENTIAL = words("some several many numerous various certain both")
QUANTITY_NOUNS = words(
    "lot lots number couple majority minority handful bunch dozen dozens hundreds thousands millions "
    "percent % half third quarter plenty kind sort type"
)
PLACEHOLDERS = INDEFINITE_PRONOUNS | words("ones whoever")


class Repetition(NamedTuple):
    """What to write in place of a phrase's tokens before `rest`."""

    article: str
    rest: int
    is_new: bool = False  # the phrase introduces its entity, so nothing before it can use its name
    binds: bool = False


def repetition(parse: Parse, start: int, head: int) -> Repetition | None:
    """The definite form of the noun phrase that opens at `start`. None if it has none."""
    first, second = parse.lower[start], following(parse, start)
    if start == head or second is None:
        return Repetition("", start)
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


def has_noun(mention: Mention) -> bool:
    """Unlike "someone", "one of the boys" and "a lot of people"."""
    parse, head = mention.parse, mention.head
    if mention.word in PLACEHOLDERS or (mention.word in QUANTITY_NOUNS and _is_measure(mention)):
        return False
    return parse.tags[head] in NOUN_TAGS or (parse.tags[head] == "JJ" and mention.form == "definite")


def _is_measure(mention: Mention) -> bool:
    return mention.form != "definite" and word_after(mention.parse, mention.head) == "of"
