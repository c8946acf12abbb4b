"""The stored form of the sieve's state, and the only code that touches `Doc.user_data`.

Each mention has a record of plain data under its character offsets. spaCy moves such keys along in
`Doc.from_docs` and `Span.as_doc`, and retokenising leaves them true.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from spacy.tokens import Doc

from spacy_sieve.mention import Knowledge, Mention, MentionLink
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.tree import Constituent, Tree, is_well_formed

VERSION = 1
HEADER, MENTION, TREE = "sieve_header", "sieve_mention:", "sieve_tree:"
HEADER_KEY = ("._.", HEADER, 0, 0)

# Start character, end character and checksum of the text. Records outlive their text in `Span.as_doc`,
# and the checksum in their key stops `Doc.from_docs` from laying them over other words or their records.
Address = tuple[int, int, int]
Key = tuple[str, str, int, int]  # shaped like the key of a Span extension's value


class StoredLink(NamedTuple):
    antecedent: Address
    pass_name: str
    rule: str
    confidence: float
    evidence: Mapping[str, float | str] | None
    is_part: bool


class Record(NamedTuple):
    head_char: int
    kind: str
    label: str
    attributes: int
    knowledge: Knowledge
    listing: int
    links: list[StoredLink]


class Stored(NamedTuple):
    min_confidence: float
    records: dict[Address, Record]
    trees: dict[Address, Tree]  # in characters from the start of their sentence


def checksum(text: str) -> int:
    return crc32(text.encode())


def address(mention: Mention) -> Address:
    parse = mention.parse
    start, end = parse.start_chars[mention.start], parse.end_chars[mention.end - 1]
    return start, end, checksum(parse.text[start:end])


def _key(mention: Mention) -> Key:
    start, end, check = address(mention)
    return "._.", f"{MENTION}{check}", start, end


def header(doc: Doc) -> object:
    """An object that stays the same for as long as the Doc keeps its stored state."""
    return _data(doc).get(HEADER_KEY)


def holds_value_of(doc: Doc, extension: str) -> bool:
    """Whether a value was ever assigned to this Doc extension. Ours are only computed."""
    return _data(doc).get(("._.", extension, None, None)) is not None


def reset(doc: Doc, min_confidence: float) -> None:
    for key in _keys(doc, (HEADER, MENTION, TREE)):
        del doc.user_data[key]
    _data(doc)[HEADER_KEY] = (VERSION, min_confidence)


def write_mentions(doc: Doc, mentions: Iterable[Mention]) -> None:
    """Store these mentions' facts, keeping the links that they have."""
    user_data = _data(doc)
    for mention in mentions:
        key = _key(mention)
        head = mention.parse.start_chars[mention.head] - key[2]
        links = user_data[key][-1] if key in user_data else ()
        known = tuple(mention.knowledge)
        user_data[key] = (
            head,
            mention.kind,
            mention.label,
            mention.attributes,
            known,
            mention.listing,
            links,
        )


def write_links(doc: Doc, links: Iterable[MentionLink]) -> None:
    """Add each link to its mention's record, with the antecedent's offsets relative to the mention."""
    user_data = _data(doc)
    for link in links:
        key = _key(link.mention)
        start, end, check = address(link.antecedent)
        record = user_data[key]
        user_data[key] = (*record[:-1], (*record[-1], (start - key[2], end - key[2], check, *link[2:])))


def write_trees(doc: Doc, parse: Parse, trees: Iterable[Tree]) -> None:
    """Store each sentence's tree, in place of any earlier trees."""
    for key in _keys(doc, TREE):
        del doc.user_data[key]
    starts, ends = parse.start_chars, parse.end_chars
    for tree in trees:
        start, end = starts[tree[0].start], ends[tree[0].end - 1]
        key = ("._.", f"{TREE}{checksum(parse.text[start:end])}", start, end)
        doc.user_data[key] = tuple((c.label, starts[c.start] - start, ends[c.end - 1] - start) for c in tree)


def read(doc: Doc) -> Stored | None:
    """Every record, whether or not it still fits the Doc's tokens. None if the sieve has not run."""
    headers = [doc.user_data[key] for key in _keys(doc, HEADER)]
    if not headers:
        return None
    try:
        newest = max(header[0] for header in headers)
        if newest <= VERSION:
            records = dict(_decode(key, doc.user_data[key]) for key in _keys(doc, MENTION))
            trees = dict(_decode_tree(*key[1:], doc.user_data[key]) for key in _keys(doc, TREE))
            return Stored(max(float(header[1]) for header in headers), records, trees)
    except (TypeError, ValueError, IndexError, KeyError) as error:
        raise ValueError(
            "This Doc's stored coreference data is damaged. Run the sieve on it again."
        ) from error
    raise ValueError(
        f"This Doc's coreference data has format version {newest}, and this release of spacy-sieve reads "
        f"up to version {VERSION}. Upgrade spacy-sieve."
    )


def _data(doc: Doc) -> dict[Any, Any]:
    return doc.user_data  # spaCy's type hints allow only strings as keys


def _keys(doc: Doc, name: str | tuple[str, ...]) -> list[Any]:
    keys = doc.user_data
    return [key for key in keys if type(key) is tuple and len(key) == 4 and str(key[1]).startswith(name)]


def _decode_tree(name: str, start: int, end: int, record: Sequence[Any]) -> tuple[Address, Tree]:
    tree = [Constituent(str(label), first, last) for label, first, last in record]
    if not is_well_formed(tree) or tree[0][1:] != (0, end - start):
        raise ValueError("a tree's constituents do not nest")
    return (start, end, int(name.removeprefix(TREE))), tree


def _decode(key: Key, record: Sequence[Any]) -> tuple[Address, Record]:
    _, name, start, end = key
    head, kind, label, attributes, knowledge, listing, links = record
    stored_links = [StoredLink((start + link[0], start + link[1], link[2]), *link[3:]) for link in links]
    known = Knowledge(*map(tuple, knowledge))
    decoded = Record(start + head, kind, label, int(attributes), known, listing, stored_links)
    return (start, end, int(name.removeprefix(MENTION))), decoded
