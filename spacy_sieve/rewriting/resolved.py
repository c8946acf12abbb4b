"""The resolved text of a Doc or Span, and the edits that make it."""

from spacy.tokens import Doc, Span

from spacy_sieve.cache import find_state
from spacy_sieve.english import REFLEXIVES
from spacy_sieve.mention import PRONOUN
from spacy_sieve.rewriting.edit import Edit, apply_edits
from spacy_sieve.views.listing import listing_of
from spacy_sieve.views.main_mention import short_form

MIN_CONFIDENCE = 0.5


def find_edits(
    text: Doc | Span,
    *,
    once: bool = False,
    first_and_second_person: bool = False,
    nouns: bool = False,
    min_confidence: float = MIN_CONFIDENCE,
) -> list[Edit]:
    span = text[:]
    state = find_state(span.doc, quick=True)
    if state is None:
        return []
    listing, parse, edits = listing_of(state), state.parse, []
    for token in range(span.start, span.end):
        i = listing.by_span.get((token, token + 1))
        mention = state.by_head.get(token)
        if i is None or not mention or mention.form not in ("he", "she", "it", "they"):
            continue
        if mention.word not in REFLEXIVES and listing.main(i).kind != PRONOUN:
            tokens = short_form(listing.main(i))
            name = parse.slice(tokens.start, tokens.stop) + "'s" * (parse.tags[token] == "PRP$")
            start, end = parse.start_chars[token], parse.end_chars[token]
            edits.append(Edit(start, end, parse.words[token], name, "mention", i, 0.5))
    return edits


def resolve_text(
    text: Doc | Span,
    *,
    once: bool = False,
    first_and_second_person: bool = False,
    nouns: bool = False,
    min_confidence: float = MIN_CONFIDENCE,
) -> str:
    whole = text.doc.text
    start, end = (text.start_char, text.end_char) if isinstance(text, Span) else (0, len(whole))
    return apply_edits(whole, find_edits(text), start, end)
