"""A token's neighbours."""

from spacy_sieve.parse import Parse

BYTE_ORDER_MARK = "\ufeff"  # spaCy leaves it on a text's first word


def following(parse: Parse, token: int) -> int | None:
    """The next token that is not whitespace."""
    return next((t for t in range(token + 1, len(parse)) if parse.tags[t] != "_SP"), None)


def preceding(parse: Parse, token: int) -> int | None:
    return next((t for t in range(token - 1, -1, -1) if parse.tags[t] != "_SP"), None)


def word_after(parse: Parse, token: int) -> str:
    neighbour = following(parse, token)
    return "" if neighbour is None else parse.lower[neighbour]


def word_before(parse: Parse, token: int) -> str:
    neighbour = preceding(parse, token)
    return "" if neighbour is None else parse.lower[neighbour]


def is_glued(parse: Parse, token: int) -> bool:
    """Whether the next token follows with no space."""
    if not 0 <= token < len(parse) - 1 or "_SP" in parse.tags[token : token + 2]:
        return False
    return parse.end_chars[token] == parse.start_chars[token + 1]
