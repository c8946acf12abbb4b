"""One Doc's picture: its text with the mentions marked, beside a list of its entities."""

from collections import defaultdict
from collections.abc import Iterator

from spacy.tokens import Doc

from spacy_sieve.cache import require_state
from spacy_sieve.mention import Mention
from spacy_sieve.rendering.markup import Mark, escape, marked_text
from spacy_sieve.state import State
from spacy_sieve.views.explanation import describe_link
from spacy_sieve.views.listing import Listing, listing_of
from spacy_sieve.views.main_mention import short_form

FIRST_HUE, GOLDEN_ANGLE = 250, 137.508  # each hue falls in the widest gap that the earlier ones left
BLOCK_TOKENS = 1000  # a browser lays out only the blocks in view, so a longer paragraph is divided
ENTITIES_PER_BLOCK = 50
STRIP_STEPS = 100
QUOTED_LENGTH = 60


def draw(doc: Doc, title: str = "") -> str:
    state = require_state(doc, "render")
    listing = listing_of(state)
    ranked = sorted(range(len(listing.groups)), key=lambda i: -len(listing.groups[i]))
    colours = {i: f"--hue:{(FIRST_HUE + rank * GOLDEN_ANGLE) % 360:.2f}" for rank, i in enumerate(ranked)}
    rows = [_entity_row(listing, i, colours[i]) for i in ranked]
    blocks = (rows[first : first + ENTITIES_PER_BLOCK] for first in range(0, len(rows), ENTITIES_PER_BLOCK))
    entities = "".join(f"<div>{''.join(block)}</div>" for block in blocks)
    heading = f'<div class="sieve-title" role="heading" aria-level="2">{escape(title)}</div>' if title else ""
    count = f"{len(rows):,} {'entity' if len(rows) == 1 else 'entities'}"
    return (
        f'<div class="sieve">{heading}<div class="sieve-body">'
        f'<div class="sieve-text">{"".join(_paragraphs(state, _marks(state, listing, colours)))}</div>'
        f'<div class="sieve-entities"><div class="sieve-caption">{count}</div>'
        f'<div class="sieve-list" style="--digits:{len(str(len(rows)))}">{entities}</div></div></div></div>\n'
    )


def _entity_row(listing: Listing, i: int, colour: str) -> str:
    """A button with the entity's name, and a strip that shows where in the text it is mentioned."""
    main, mentions = listing.main(i), listing.groups[i]
    tokens = short_form(main)
    steps = sorted({mention.start * STRIP_STEPS // len(main.parse) for mention in mentions})
    return (
        f'<button type="button" class="sieve-entity" data-entity="{i}" style="{colour}">'
        f'<span class="sieve-name">{escape(_shortened(main.parse.slice(tokens.start, tokens.stop)))}</span>'
        f'<span class="sieve-count">{len(mentions):,}</span>'
        f'<svg viewBox="0 0 {STRIP_STEPS} 1" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="{"".join(f"M{step} .5h1" for step in steps)}"/></svg></button>'
    )


def _marks(state: State, listing: Listing, colours: dict[int, str]) -> list[Mark]:
    parse = state.parse
    listed = {mention: i for i, group in enumerate(listing.groups) for mention in group}
    reasons, targets = _reasons(state, listed)
    marks = []
    for mention in sorted(listed, key=lambda mention: (mention.start, -mention.end)):
        i = listed[mention]
        attributes = f'data-entity="{i}" data-mention="{mention.index}" style="{colours[i]}"'
        if mention in targets:
            attributes += f' data-antecedent="{targets[mention].index}"'
        if mention in reasons:
            attributes += f' title="{"&#10;".join(map(escape, reasons[mention]))}"'
        marks.append(Mark(parse.start_chars[mention.start], parse.end_chars[mention.end - 1], attributes))
    return marks


def _reasons(
    state: State, listed: dict[Mention, int]
) -> tuple[dict[Mention, list[str]], dict[Mention, Mention]]:
    """What each listed mention says about its links, and the listed mention that its first link leads to.

    An unlisted mention, such as an appositive, is spoken for by a listed one that links join it to.
    """
    neighbours = defaultdict(list)
    for link in state.links:
        neighbours[link.mention].append(link.antecedent)
        neighbours[link.antecedent].append(link.mention)
    shown_at = {mention: mention for mention in listed}
    queue = list(listed)
    for mention in queue:
        unseen = [neighbour for neighbour in neighbours[mention] if neighbour not in shown_at]
        shown_at.update(dict.fromkeys(unseen, shown_at[mention]))
        queue += unseen

    reasons: dict[Mention, list[str]] = {}
    targets: dict[Mention, Mention] = {}
    for link in state.links:
        if host := shown_at.get(link.mention):
            pair = " → ".join(_quoted(mention) for mention in (link.mention, link.antecedent))
            reasons.setdefault(host, []).extend((pair, " ".join(describe_link(link).split())))
            if shown_at[link.antecedent] is not host:
                targets.setdefault(host, shown_at[link.antecedent])
    return reasons, targets


def _paragraphs(state: State, marks: list[Mark]) -> Iterator[str]:
    """The whole text in blocks, none of which ends inside a mark."""
    text = state.parse.text
    start = first = following = reach = 0
    for end, resume, kind in _block_ends(state):
        while following < len(marks) and marks[following].start < resume:
            reach = max(reach, marks[following].end)
            following += 1
        if reach <= end:
            if start < end:
                yield f'<div class="{kind}">{marked_text(text, start, end, marks[first:following])}</div>'
            yield escape(text[end:resume])
            start, first = resume, following


def _block_ends(state: State) -> Iterator[tuple[int, int, str]]:
    """Where a block may end, where the next would start, and the block's class."""
    parse, breaks, last = state.parse, set(state.breaks), 0
    for token, start in enumerate(parse.start_chars):
        if token in breaks:
            word = parse.words[token]
            lines = word.splitlines(keepends=True)
            indent = lines[-1] if lines[-1].splitlines() == lines[-1:] else ""
            is_spaced = len(lines) - bool(indent) > 1
            yield start, start + len(word) - len(indent), "sieve-paragraph" if is_spaced else "sieve-lines"
            last = token
        elif token - last > BLOCK_TOKENS and parse.sentences[token] != parse.sentences[token - 1]:
            yield start, start, "sieve-lines"
            last = token
    yield len(parse.text), len(parse.text), "sieve-lines"


def _quoted(mention: Mention) -> str:
    return f"“{_shortened(mention.parse.slice(mention.start, mention.end))}”"


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 1] + "…"
