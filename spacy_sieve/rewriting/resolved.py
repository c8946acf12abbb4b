"""The resolved text of a Doc or Span, and the edits that make it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span

from spacy_sieve.cache import find_state
from spacy_sieve.rewriting.edit import Edit, apply_edits
from spacy_sieve.rewriting.plan import Options, Site, plan
from spacy_sieve.state import State
from spacy_sieve.views.listing import Listing, listing_of

MIN_CONFIDENCE = 0.5  # a weaker link is more likely wrong than right; see benchmarks/replacements.py

_plans: WeakKeyDictionary[Listing, dict[Options, list[Site]]] = WeakKeyDictionary()


def find_edits(
    text: Doc | Span,
    *,
    once: bool = False,
    first_and_second_person: bool = False,
    nouns: bool = False,
    min_confidence: float = MIN_CONFIDENCE,
) -> list[Edit]:
    """The changes that resolve a Doc or a Span, in text order, with offsets into the Doc's text.

    once: replace a mention only if its entity has not yet been named in this Doc or Span.
    first_and_second_person: also replace "I", "we" and "you".
    nouns: also give the full name for "the company" or a surname.
    min_confidence: follow no link that is less certain than this.
    """
    if not isinstance(text, Doc | Span):
        raise TypeError(f"Expected a Doc or a Span, such as nlp(text), not a {type(text).__name__}.")
    if not 0 <= min_confidence <= 1:
        raise ValueError(f"min_confidence must be between 0 and 1, not {min_confidence}.")
    state = find_state(text.doc, quick=isinstance(text, Span))
    if state is None or not len(text):
        return []
    sites = _plan_of(state, Options(first_and_second_person, nouns, min_confidence))
    return sorted(_select(sites, *_bounds(text, state), once=once))


def resolve_text(
    text: Doc | Span,
    *,
    once: bool = False,
    first_and_second_person: bool = False,
    nouns: bool = False,
    min_confidence: float = MIN_CONFIDENCE,
) -> str:
    """The text with its third-person pronouns replaced by names. `find_edits` describes the options."""
    edits = find_edits(
        text,
        once=once,
        first_and_second_person=first_and_second_person,
        nouns=nouns,
        min_confidence=min_confidence,
    )
    state = find_state(text.doc, quick=True)
    if state is None or not len(text):
        return text.text
    return apply_edits(state.parse.text, edits, *_bounds(text, state))


def _bounds(text: Doc | Span, state: State) -> tuple[int, int]:
    return (text.start_char, text.end_char) if isinstance(text, Span) else (0, len(state.parse.text))


def _plan_of(state: State, options: Options) -> list[Site]:
    plans = _plans.setdefault(listing_of(state), {})
    if options not in plans:
        plans[options] = plan(state, options)
    return plans[options]


def _select(sites: Sequence[Site], start: int, end: int, *, once: bool) -> Iterator[Edit]:
    """The edits of the sites between two offsets. Of nested sites, the outer is taken."""
    first, stop = (bisect_left(sites, offset, key=attrgetter("start_char")) for offset in (start, end))
    named, changed, position = set(), set(), start
    for site in sites[first:stop]:
        if site.start_char < position or site.end_char > end or (once and site.entity in named):
            continue
        named.add(site.entity)
        for edit in site.edits:
            position = site.end_char
            if start <= edit.start_char < end and edit.start_char not in changed:
                changed.add(edit.start_char)
                yield edit
