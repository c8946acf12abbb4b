"""The stored form of the sieve's state, and the only code that touches `Doc.user_data`.

Each mention has a record of plain data under its character offsets. spaCy moves such keys along in
`Doc.from_docs` and `Span.as_doc`, and retokenising leaves them true.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from spacy.tokens import Doc

from spacy_sieve.mention import Knowledge, Mention, MentionLink

VERSION = 1
HEADER, MENTION = "sieve_header", "sieve_mention"
HEADER_KEY = ("._.", HEADER, 0, 0)

# Start character, end character and checksum of the text. Records outlive their text in `Span.as_doc`,
# and the checksum stops `Doc.from_docs` from reviving them over other words.
Address = tuple[int, int, int]


class StoredLink(NamedTuple):
    antecedent: Address
    pass_name: str
    rule: str
    confidence: float
    evidence: Mapping[str, float | str] | None


class Record(NamedTuple):
    head_char: int
    label: str
    attributes: int
    knowledge: Knowledge
    listing: int
    links: list[StoredLink]


class Stored(NamedTuple):
    min_confidence: float
    records: dict[Address, Record]


def checksum(text: str) -> int:
    return crc32(text.encode())


def address(mention: Mention) -> Address:
    parse = mention.parse
    start, end = parse.start_chars[mention.start], parse.end_chars[mention.end - 1]
    return start, end, checksum(parse.text[start:end])


def header(doc: Doc) -> object:
    """An object that stays the same for as long as the Doc keeps its stored state."""
    return doc.user_data.get(HEADER_KEY)


def reset(doc: Doc, min_confidence: float) -> None:
    for key in _keys(doc, HEADER) + _keys(doc, MENTION):
        del doc.user_data[key]
    doc.user_data[HEADER_KEY] = (VERSION, min_confidence)


def write_mentions(doc: Doc, mentions: Iterable[Mention]) -> None:
    """Store these mentions' facts, keeping the links that they have."""
    user_data = doc.user_data
    for mention in mentions:
        start, end, check = address(mention)
        key = ("._.", MENTION, start, end)
        head = mention.parse.start_chars[mention.head] - start
        links = user_data[key][-1] if key in user_data else ()
        knowledge = tuple(mention.knowledge)
        user_data[key] = (check, head, mention.label, mention.attributes, knowledge, mention.listing, links)


def write_links(doc: Doc, links: Iterable[MentionLink]) -> None:
    """Add each link to its mention's record, with the antecedent's offsets relative to the mention."""
    user_data = doc.user_data
    for mention, antecedent, pass_name, rule, confidence, evidence in links:
        parse = mention.parse
        start = parse.start_chars[mention.start]
        key = ("._.", MENTION, start, parse.end_chars[mention.end - 1])
        target_start, target_end, check = address(antecedent)
        link = (target_start - start, target_end - start, check, pass_name, rule, confidence, evidence)
        record = user_data[key]
        user_data[key] = (*record[:-1], (*record[-1], link))


def read(doc: Doc) -> Stored | None:
    """Every record, whether or not it still fits the Doc's tokens. None if the sieve has not run."""
    headers = [doc.user_data[key] for key in _keys(doc, HEADER)]
    if not headers:
        return None
    try:
        newest = max(header[0] for header in headers)
        if newest <= VERSION:
            records = dict(_decode(key[2], key[3], doc.user_data[key]) for key in _keys(doc, MENTION))
            return Stored(max(float(header[1]) for header in headers), records)
    except (TypeError, ValueError, IndexError, KeyError) as error:
        raise ValueError(
            "This Doc's stored coreference data is damaged. Run the sieve on it again."
        ) from error
    raise ValueError(
        f"This Doc's coreference data has format version {newest}, and this release of spacy-sieve reads "
        f"up to version {VERSION}. Upgrade spacy-sieve."
    )


def _keys(doc: Doc, name: str) -> list[Any]:
    return [key for key in doc.user_data if type(key) is tuple and len(key) == 4 and key[1] == name]


def _decode(start: int, end: int, record: Sequence[Any]) -> tuple[Address, Record]:
    check, head, label, attributes, knowledge, listing, links = record
    stored_links = [StoredLink((start + link[0], start + link[1], link[2]), *link[3:]) for link in links]
    known = Knowledge(*map(tuple, knowledge))
    return (start, end, check), Record(start + head, label, int(attributes), known, listing, stored_links)
