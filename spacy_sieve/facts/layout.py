"""Where a text's layout breaks it: between paragraphs, and after headings."""

from spacy_sieve.english import PROPER_TAGS, words
from spacy_sieve.parse import Parse

MAX_HEADING = 35  # characters; wrapped lines are longer
BULLETS = words("- * • – ·")
OPENING_QUOTES = words("\" “ ‘ '")
LINE_ENDINGS = words(". ! ? \" ” ’ '")


def find_breaks(parse: Parse) -> list[int]:
    """The whitespace tokens that end a paragraph, a heading or a turn, as opposed to a wrapped line."""
    return [token for token in parse.whitespace if _is_break(parse, token)]


def _is_break(parse: Parse, token: int) -> bool:
    line_ends = len((parse.words[token] + ".").splitlines()) - 1
    if line_ends != 1 or not 0 < token < len(parse) - 2:
        return line_ends > 0
    following = token + 1
    if parse.lower[following + 1] == ":" or parse.words[following] in BULLETS:
        return True
    if parse.words[following] in OPENING_QUOTES:  # a line of dialogue
        return parse.words[token - 1] in LINE_ENDINGS
    if not parse.words[following].istitle() or parse.lower[following] == "i":
        return False
    is_name = parse.tags[following] in PROPER_TAGS or parse.labels[following]
    return not is_name or _ends_heading(parse, token)


def _ends_heading(parse: Parse, line_end: int) -> bool:
    end = parse.start_chars[line_end]
    is_short = end < MAX_HEADING or "\n" in parse.text[end - MAX_HEADING : end]
    return is_short and parse.tags[line_end - 1] in ("NN", "NNS", "VBG") and not parse.labels[line_end - 1]
