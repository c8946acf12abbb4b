"""One Doc's picture: its text with the mentions marked, beside a list of its entities."""

from collections.abc import Iterable, Iterator

from spacy.tokens import Doc

from spacy_sieve.cache import require_state
from spacy_sieve.mention import Mention, MentionLink
from spacy_sieve.rendering.markup import Mark, escape, marked_text
from spacy_sieve.state import State
from spacy_sieve.views.chains import Chains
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
    """The listed mentions, and without an entity's number those that only split antecedents involve."""
    parse = state.parse
    listed = {mention: i for i, group in enumerate(listing.groups) for mention in group}
    shown_at = _stand_ins(state, listed)
    part_links = [link for parts in state.parts.values() for link in parts.values()]
    for link in part_links:
        for mention in link.mention, link.antecedent:
            shown_at.setdefault(mention, mention)
    links_at: dict[Mention, list[MentionLink]] = {mention: [] for mention in shown_at.values()}
    for link in state.links + part_links:
        if link.mention in shown_at:
            links_at[shown_at[link.mention]].append(link)

    marks = []
    for mention in sorted(links_at, key=lambda mention: (mention.start, -mention.end)):
        i, links = listed.get(mention), links_at[mention]
        attributes = 'data-entity=""' if i is None else f'data-entity="{i}" style="{colours[i]}"'
        attributes += f' data-mention="{mention.index}"'
        if links:
            targets = {shown_at.get(link.antecedent, mention).index for link in links} - {mention.index}
            attributes += f' data-antecedents="{" ".join(map(str, sorted(targets)))}"'
            attributes += f' title="{"&#10;".join(map(_reason, links))}"'
        marks.append(Mark(parse.start_chars[mention.start], parse.end_chars[mention.end - 1], attributes))
    return marks


def _stand_ins(state: State, listed: Iterable[Mention]) -> dict[Mention, Mention]:
    """Each listed mention for itself, and for the unlisted ones, such as appositives, that it leads to."""
    stand_ins = {mention: mention for mention in listed}
    chains = Chains(state.links)
    for first in {state.clusters[mention]: mention for mention in reversed(stand_ins)}.values():
        for mention, _, nearer in chains.towards(first):
            stand_ins.setdefault(mention, stand_ins[nearer])
    return stand_ins


def _reason(link: MentionLink) -> str:
    """Two lines: the link, and why it was made."""
    pair = f"{_quoted(link.mention)} {'includes' if link.is_part else '→'} {_quoted(link.antecedent)}"
    return f"{escape(pair)}&#10;{escape(describe_link(link))}"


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
