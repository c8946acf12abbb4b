"""Streaming raw text into a table."""

from collections.abc import Iterable, Iterator, Mapping
from unicodedata import normalize

from spacy.language import Language

from spacy_sieve.books import PIECE_LENGTH, batches, cut, sieve_names
from spacy_sieve.collocations.table import CollocationTable


def count_collocations(
    nlp: Language, texts: Iterable[str], *, classes: Mapping[str, Mapping[str, str]] = {}, lower: bool = False
) -> CollocationTable:
    """Parse and count texts of any length, a few pages at a time. `lower` helps with upper-case text."""
    if isinstance(texts, str):
        raise ValueError("Expected many texts, such as a list, and got one string. Put it in a list.")
    table = CollocationTable(classes)
    for batch in batches(_pieces(texts, lower, min(PIECE_LENGTH, nlp.max_length)), len):
        for doc in nlp.pipe(batch, disable=sieve_names(nlp)):
            table.add(doc)
    return table


def _pieces(texts: Iterable[str], lower: bool, length: int) -> Iterator[str]:
    for text in texts:
        # The parser reads no-break spaces, loose accents, other line ends and outer blank lines as words.
        plain = normalize("NFKC", text.removeprefix("\ufeff"))
        plain = plain.replace("\r\n", "\n").replace("\r", "\n").strip()
        yield from cut(plain.lower() if lower else plain, length)
