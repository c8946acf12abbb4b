"""Keeps each Doc's State at hand, and rebuilds it from the stored records when the Doc has changed."""

from bisect import bisect
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

from spacy.tokens import Doc

from spacy_sieve import storage
from spacy_sieve.facts.description import describe_mention
from spacy_sieve.leftovers import without_leftovers
from spacy_sieve.mention import PRONOUN, Mention, MentionLink
from spacy_sieve.parse import Parse
from spacy_sieve.state import State
from spacy_sieve.storage import Address, Record, Stored
from spacy_sieve.syntax.reading import fingerprint, read_parse
from spacy_sieve.syntax.tree import Constituent, Tree


class _Entry(NamedTuple):
    state: State | None
    header: object
    length: int
    fingerprint: int
    is_inherited: bool  # the records came from other Docs, through `as_doc` or `from_docs`


_entries: WeakKeyDictionary[Doc, _Entry] = WeakKeyDictionary()


def start_state(doc: Doc, state: State, *, keep_trees: bool = False) -> None:
    """Make this the Doc's state, in place of any earlier one."""
    storage.reset(doc, state.parse.text, state.min_confidence, keep_trees=keep_trees)
    state.unsaved_mentions = state.mentions
    _remember(doc, state)


def save_state(doc: Doc, state: State) -> None:
    if _entries[doc].is_inherited:
        start_state(doc, state, keep_trees=True)
        state.unsaved_links = [
            *state.links,
            *(link for parts in state.parts.values() for link in parts.values()),
        ]
    storage.write_mentions(doc, state.unsaved_mentions)
    storage.write_links(doc, state.unsaved_links)
    if state.unsaved_trees is not None:
        storage.write_trees(doc, state.parse, state.unsaved_trees)
    state.unsaved_mentions, state.unsaved_links, state.unsaved_trees = [], [], None


def find_state(doc: Doc, *, quick: bool = False) -> State | None:
    """The Doc's state, or None if the sieve has not run on it. `quick` trusts a constant-time check."""
    entry = _entries.get(doc)
    is_current = entry is not None and entry.length == len(doc) and entry.header is storage.header(doc)
    if entry and is_current and (quick or entry.fingerprint == fingerprint(doc)):
        return entry.state
    stored = storage.read(doc)
    return _remember(doc, stored and _restore(read_parse(doc), stored))


def open_state(doc: Doc) -> State | None:
    """The Doc's state for code that will not save it: each link is stored as it is made."""
    state, weak_doc = find_state(doc), ref(doc)

    def save(state: State) -> None:
        if (doc := weak_doc()) is not None and find_state(doc, quick=True) is state:
            save_state(doc, state)
        else:
            raise ValueError("The Doc has changed since this state was read. Read doc._.sieve again.")

    if state:
        state.on_link = save
    return state


def require_state(doc: Doc, user: str) -> State:
    state = find_state(doc)
    if state is None:
        raise ValueError(f"'{user}' needs mentions. Add 'sieve_mentions' to the pipeline before it.")
    return state


def _remember(doc: Doc, state: State | None) -> State | None:
    is_inherited = state is not None and not storage.was_written_for(doc, state.parse.text)
    _entries[doc] = _Entry(state, storage.header(doc), len(doc), fingerprint(doc), is_inherited)
    return state


def _restore(parse: Parse, stored: Stored) -> State:
    mentions = _surviving_mentions(parse, stored.records)
    state = State(parse, list(mentions.values()), stored.min_confidence)
    if stored.trees:
        state.use_trees(_surviving_trees(parse, stored.trees))
        state.unsaved_trees = None
    # A mention that no longer fits the tokens still joins those on either side of it.
    stand_ins = _stand_ins(stored.records, mentions)
    for address, record in stored.records.items():
        for link in record.links:
            mention, antecedent = stand_ins.get(address), stand_ins.get(link.antecedent)
            if mention and antecedent:
                state.record(MentionLink(mention, antecedent, *link[1:]))
    return state


def _surviving_mentions(parse: Parse, records: dict[Address, Record]) -> dict[Address, Mention]:
    starts = {char: token for token, char in enumerate(parse.start_chars)}
    ends = {char: token + 1 for token, char in enumerate(parse.end_chars)}
    mentions = {}
    for address in without_leftovers(records, parse):
        start, end, _ = address
        if start in starts and end in ends:
            record = records[address]
            head = bisect(parse.start_chars, record.head_char, starts[start] + 1, ends[end]) - 1
            mention = mentions[address] = describe_mention(parse, starts[start], ends[end], head)
            mention.label, mention.attributes = record.label, record.attributes
            mention.knowledge, mention.listing = record.knowledge, record.listing
            if PRONOUN not in (mention.kind, record.kind):  # a user's entity label may have made it a name
                mention.kind = record.kind
    return mentions


def _surviving_trees(parse: Parse, stored: dict[Address, Tree]) -> list[Tree]:
    """The trees of the sentences that are still whole, less the constituents that a merged token cuts."""
    starts = {char: token for token, char in enumerate(parse.start_chars)}
    ends = {char: token + 1 for token, char in enumerate(parse.end_chars)}
    return [
        [
            Constituent(label, starts[start + first], ends[start + last])
            for label, first, last in tree
            if start + first in starts and start + last in ends
        ]
        for (start, end, checksum), tree in stored.items()
        if start in starts and end in ends and checksum == storage.checksum(parse.text[start:end])
    ]


def _stand_ins(records: dict[Address, Record], mentions: dict[Address, Mention]) -> dict[Address, Mention]:
    """Each surviving mention for itself, and for the lost ones that links lead to from it."""
    neighbours: dict[Address, list[Address]] = {}
    for address, record in records.items():
        for link in record.links:
            if not link.is_part:
                neighbours.setdefault(address, []).append(link.antecedent)
                neighbours.setdefault(link.antecedent, []).append(address)
    stand_ins, queue = dict(mentions), list(mentions)
    for address in queue:
        for neighbour in neighbours.get(address, ()):
            if neighbour not in stand_ins:
                stand_ins[neighbour] = stand_ins[address]
                queue.append(neighbour)
    return stand_ins
