"""Why a mention is in its cluster, in words."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Span

from spacy_sieve import attributes
from spacy_sieve.attributes import GUESSED_FEMININE, GUESSED_MASCULINE, STATED_FEMININE, STATED_MASCULINE
from spacy_sieve.cache import find_state
from spacy_sieve.mention import Mention, MentionLink
from spacy_sieve.state import State
from spacy_sieve.views.chains import Chains
from spacy_sieve.views.listing import Listing, listing_of
from spacy_sieve.views.main_mention import short_form

LINKS_SHOWN = 12  # a chain in a book can have thousands
WORDS_SHOWN = 10
GENDERS = ((STATED_MASCULINE, GUESSED_MASCULINE), (STATED_FEMININE, GUESSED_FEMININE))


def describe_link(link: MentionLink) -> str:
    """One line with the link's rule and pass, the attributes that agreed, its evidence and confidence."""
    parts = [f"{_in_words(link.rule)} ({link.pass_name})"]
    if shared := attributes.describe(_shared(link.mention.attributes, link.antecedent.attributes)):
        parts.append(f"both {', '.join(shared)}")
    if link.evidence:
        parts.append(", ".join(f"{_in_words(key)} = {_value(value)}" for key, value in link.evidence.items()))
    return " ".join("; ".join([*parts, f"confidence {link.confidence:.2f}"]).split())


def explain(span: Span, *, max_links: int | None = LINKS_SHOWN) -> str:
    """The chain of links from a mention to its entity's main mention, one link a line."""
    if not isinstance(span, Span):
        raise TypeError(f"explain takes a Span, such as doc[i : i + 1], not a {type(span).__name__}.")
    if max_links is not None and max_links < 0:
        raise ValueError(f"max_links must be None or at least 0, not {max_links}.")
    state = find_state(span.doc, quick=True)
    if state is None:
        return "The sieve has not run on this Doc."
    routes = _routes_of(state)
    mention = routes.mentions.get((span.start, span.end))
    if mention is None:
        return f"{_quoted(span.text)} is not a mention."
    main = routes.mains.get(mention, mention)
    if mention not in routes.mains:
        lines = [f"{_shown(mention)} is in no cluster."]
    elif main is mention:
        lines = [f"{_shown(mention)} is the main mention of its cluster."]
    else:
        name = short_form(main)
        lines = [f"{_shown(mention)} refers to {_quoted(state.parse.slice(name.start, name.stop))}:"]
        lines += _chain(mention, main, routes.steps, max_links)
    for part, link in state.parts.get(main, {}).items():
        lines.append(f"  {_shown(main)} includes {_shown(part)}: {describe_link(link)}")
    return "\n".join(lines)


class _Step(NamedTuple):
    link: MentionLink
    target: Mention
    remaining: int  # links to the main mention, this one included


class _Routes:
    """Every mention's way to its main mention."""

    def __init__(self, state: State, listing: Listing) -> None:
        self.mentions = dict(state.by_span)
        self.mains: dict[Mention, Mention] = {}
        self.steps: dict[Mention, _Step] = {}
        chains = Chains(state.links)
        for main in map(listing.main, range(len(listing.groups))):
            name = short_form(main)
            self.mentions.setdefault((name.start, name.stop), main)
            self.mains[main] = main
            for mention, link, target in chains.towards(main):
                self.mains[mention] = main
                self.steps[mention] = _Step(
                    link, target, 1 if target is main else self.steps[target].remaining + 1
                )


_routes: WeakKeyDictionary[Listing, _Routes] = WeakKeyDictionary()


def _routes_of(state: State) -> _Routes:
    listing = listing_of(state)
    if listing not in _routes:
        _routes[listing] = _Routes(state, listing)
    return _routes[listing]


def _chain(mention: Mention, main: Mention, steps: dict[Mention, _Step], max_links: int | None) -> list[str]:
    lines: list[str] = []
    while step := steps.get(mention):
        if len(lines) == max_links:
            return [*lines, f"  ... and {step.remaining} more on the way to {_shown(main)}"]
        lines.append(f"  {_shown(mention)} -> {_shown(step.target)}: {describe_link(step.link)}")
        mention = step.target
    return lines


def _shared(one: int, other: int) -> int:
    """The attributes that both have. A stated gender and a guessed one share the guess."""
    shared = one & other
    for stated, guessed in GENDERS:
        if not shared & stated and one & (stated | guessed) and other & (stated | guessed):
            shared |= guessed
    return shared


def _in_words(name: str) -> str:
    return str(name).replace("_", " ")


def _value(value: float | str) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def _shown(mention: Mention) -> str:
    return f"{_quoted(mention.parse.slice(mention.start, mention.end))} (token {mention.start})"


def _quoted(text: str) -> str:
    shown = text.split()
    return f'"{" ".join(shown[:WORDS_SHOWN])}{" ..." * (len(shown) > WORDS_SHOWN)}"'
