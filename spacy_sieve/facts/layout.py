"""Where a text's layout breaks it: between paragraphs, and after headings."""

from spacy_sieve.english import PROPER_TAGS
from spacy_sieve.parse import Parse


def find_breaks(parse: Parse) -> list[int]:
    """The whitespace tokens that end a paragraph, a heading or a turn, as opposed to a wrapped line."""
    return [token for token in parse.whitespace if _is_break(parse, token)]


def _is_break(parse: Parse, token: int) -> bool:
    line_ends = len((parse.words[token] + ".").splitlines()) - 1
    if line_ends != 1 or not 0 < token < len(parse) - 2:
        return line_ends > 0
    following = token + 1
    if parse.lower[following + 1] == ":":
        return True
    opens_sentence = parse.words[following].istitle() and parse.lower[following] != "i"
    return opens_sentence and parse.tags[following] not in PROPER_TAGS and not parse.labels[following]
