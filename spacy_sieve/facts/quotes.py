"""Quotations: which tokens lie between quotation marks."""

from collections.abc import Iterator

from spacy_sieve.english import words
from spacy_sieve.parse import Parse

DOUBLE_MARKS = words("\" “ ” „ « » `` ''")
SINGLE_MARKS = words("' ‘ ’ `")
OPENING_MARKS = words("“ „ « `` ‘ `")
CLOSING_MARKS = words("” » '' ’")
MARKS = DOUBLE_MARKS | SINGLE_MARKS


def find_quotes(parse: Parse, breaks: list[int]) -> list[range]:
    """The outermost quotations, marks included. One that is never closed ends with its paragraph."""
    return list(_quotes(parse, breaks))


def _quotes(parse: Parse, breaks: list[int]) -> Iterator[range]:
    marks = [token for token, word in enumerate(parse.words) if word in MARKS]
    opened = None
    for token in sorted(marks + breaks):
        word = parse.words[token]
        if word not in MARKS:
            if opened is not None and _ends_paragraph(parse, token):
                yield range(opened, token)
                opened = None
        elif opened is None:
            opened = token if _opens(parse, token) else None
        elif (word in DOUBLE_MARKS) == (parse.words[opened] in DOUBLE_MARKS):
            if _opens(parse, token):
                yield range(opened, token)
                opened = token
            elif word in DOUBLE_MARKS or not _is_apostrophe(parse, token):
                yield range(opened, token + 1)
                opened = None
    if opened is not None:
        yield range(opened, len(parse))


def _ends_paragraph(parse: Parse, token: int) -> bool:
    return len(parse.words[token].splitlines()) > 1 or parse.tags[token - 1] not in (".", ",")


def _opens(parse: Parse, token: int) -> bool:
    word, start, end = parse.words[token], parse.start_chars[token], parse.end_chars[token]
    if word in OPENING_MARKS or word in CLOSING_MARKS:
        return word in OPENING_MARKS
    before, after = parse.text[max(start - 1, 0) : start], parse.text[end : end + 1]
    follows_gap, precedes_gap = not before.strip("([—–-").strip(), not after.strip()
    if follows_gap and precedes_gap:  # tokenised text: only the tagger can tell
        return parse.tags[token] == "``"
    return follows_gap and after not in ",.;)"


def _is_apostrophe(parse: Parse, token: int) -> bool:
    """As in "the farmers' fields" and "goin' home", where no punctuation comes before the mark."""
    after_letter = parse.words[token - 1][-1:].isalpha()
    return after_letter and (parse.tags[token] == "POS" or parse.lower[token - 1].endswith("in"))
