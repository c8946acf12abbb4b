"""The stored form of the sieve's state, and the only code that touches `Doc.user_data`.

Each mention has a record of plain data under its character offsets. spaCy moves such keys along in
`Doc.from_docs` and `Span.as_doc`, and retokenising leaves them true.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from spacy.tokens import Doc

from spacy_sieve.mention import (
    ALWAYS,
    HIDDEN,
    IF_LINKED,
    NOMINAL,
    PRONOUN,
    PROPER,
    Knowledge,
    Mention,
    MentionLink,
)
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.tree import Constituent, Tree, is_well_formed
from spacy_sieve.versions import NewerFormatError

VERSION = 1
HEADER, MENTION, TREE = "sieve_header", "sieve_mention:", "sieve_tree:"
HEADER_KEY = ("._.", HEADER, 0, 0)

# Start character, end character and source. A mention's source is the checksum of the text that the sieve
# ran on, less how far the record has moved since. Links stay within one source, and the source is part of
# the key, so `Doc.from_docs` cannot mix the records of two. A tree's source is the checksum of its sentence.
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
    checksum: int  # of the mention's text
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


def _key(mention: Mention, source: int) -> Key:
    parse = mention.parse
    start = parse.start_chars[mention.start]
    return "._.", f"{MENTION}{source + start}", start, parse.end_chars[mention.end - 1]


def header(doc: Doc) -> object:
    """An object that stays the same for as long as the Doc keeps its stored state."""
    return _data(doc).get(HEADER_KEY)


def holds_value_of(doc: Doc, extension: str) -> bool:
    """Whether a value was ever assigned to this Doc extension. Ours are only computed."""
    return _data(doc).get(("._.", extension, None, None)) is not None


def was_written_for(doc: Doc, text: str) -> bool:
    """False for a Doc that was cut from another or joined from several. Reset it before writing to it."""
    return tuple(_data(doc).get(HEADER_KEY, ()))[2:] == (checksum(text),)


def reset(doc: Doc, text: str, min_confidence: float, *, keep_trees: bool = False) -> None:
    for key in _keys(doc, (HEADER, MENTION) if keep_trees else (HEADER, MENTION, TREE)):
        del doc.user_data[key]
    _data(doc)[HEADER_KEY] = (VERSION, min_confidence, checksum(text))


def write_mentions(doc: Doc, mentions: Iterable[Mention]) -> None:
    """Store these mentions' facts, keeping the links that they have."""
    user_data = _data(doc)
    source = user_data[HEADER_KEY][2]
    plain = cache(tuple)  # many mentions know the same, and can share one tuple
    for mention in mentions:
        key = _, _, start, end = _key(mention, source)
        user_data[key] = (
            checksum(mention.parse.text[start:end]),
            mention.parse.start_chars[mention.head] - start,
            mention.kind,
            mention.label,
            mention.attributes,
            plain(mention.knowledge),
            mention.listing,
            user_data[key][-1] if key in user_data else (),
        )


def write_links(doc: Doc, links: Iterable[MentionLink]) -> None:
    """Add each link to its mention's record, with the antecedent's offsets relative to the mention."""
    user_data = _data(doc)
    source = user_data[HEADER_KEY][2]
    for link in links:
        key, parse = _key(link.mention, source), link.mention.parse
        start, end = parse.start_chars[link.antecedent.start], parse.end_chars[link.antecedent.end - 1]
        record = user_data[key]
        user_data[key] = (*record[:-1], (*record[-1], (start - key[2], end - key[2], *link[2:])))


def write_trees(doc: Doc, parse: Parse, trees: Iterable[Tree]) -> None:
    """Store each sentence's tree, in place of any earlier trees."""
    for key in _keys(doc, TREE):
        del doc.user_data[key]
    starts, ends = parse.start_chars, parse.end_chars
    for tree in trees:
        start, end = starts[tree[0].start], ends[tree[0].end - 1]
        key = ("._.", f"{TREE}{checksum(parse.text[start:end])}", start, end)
        _data(doc)[key] = tuple((c.label, starts[c.start] - start, ends[c.end - 1] - start) for c in tree)


def read(doc: Doc) -> Stored | None:
    """Every record, whether or not it still fits the Doc's tokens. None if the sieve has not run."""
    headers = [doc.user_data[key] for key in _keys(doc, HEADER)]
    if not headers:
        return None
    try:
        newest = max(header[0] for header in headers)
        if newest <= VERSION:
            records = dict(_decode(key, doc.user_data[key]) for key in _keys(doc, MENTION))
            trees = dict(_decode_tree(key, doc.user_data[key]) for key in _keys(doc, TREE))
            return Stored(max(float(header[1]) for header in headers), records, trees)
    except (TypeError, ValueError, IndexError, KeyError) as error:
        raise ValueError(
            "This Doc's stored coreference data is damaged. Run the sieve on it again."
        ) from error
    raise NewerFormatError("This Doc's coreference data", newest, VERSION)


def _data(doc: Doc) -> dict[Any, Any]:
    return doc.user_data  # spaCy's type hints allow only strings as keys


def _keys(doc: Doc, name: str | tuple[str, ...]) -> list[Any]:
    keys = doc.user_data
    return [key for key in keys if type(key) is tuple and len(key) == 4 and str(key[1]).startswith(name)]


def _decode_tree(key: Key, record: Sequence[Any]) -> tuple[Address, Tree]:
    _, name, start, end = key
    tree = [Constituent(str(label), first, last) for label, first, last in record]
    if not is_well_formed(tree) or tree[0][1:] != (0, end - start):
        raise ValueError("a tree's constituents do not nest")
    return (start, end, int(name.removeprefix(TREE))), tree


def _decode(key: Key, record: Sequence[Any]) -> tuple[Address, Record]:
    _, name, start, end = key
    source = int(name.removeprefix(MENTION)) - start
    check, head, kind, label, attributes, knowledge, listing, links = record
    if kind not in (PRONOUN, NOMINAL, PROPER) or listing not in (HIDDEN, IF_LINKED, ALWAYS):
        raise ValueError("a mention is of no known kind")
    stored_links = [_decode_link(link, start, source) for link in links]
    known = Knowledge(*[tuple(map(str, words)) for words in knowledge])
    decoded = Record(check, start + head, kind, str(label), int(attributes), known, listing, stored_links)
    return (start, end, source), decoded


def _decode_link(link: Sequence[Any], origin: int, source: int) -> StoredLink:
    start, end, pass_name, rule, confidence, evidence, is_part = link
    antecedent = (origin + start, origin + end, source)
    return StoredLink(antecedent, pass_name, rule, float(confidence), evidence and dict(evidence), is_part)
