"""Texts of any length: parsed in pieces, resolved as one Doc."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from spacy_sieve.span_groups import set_turns

T = TypeVar("T")
Turn = tuple[int, int, str]

# en_core_web_sm takes 4 MB for each 1,000 characters that it parses at once, and is no faster beyond this.
PIECE_LENGTH = 25_000
# spaCy's tokenizer takes quadratic time on a run of symbols: 0.1 s for 1,000 of them, 2 s for 4,000.
OVERLONG_WORD = re.compile(r"(?<!\S)\S{1000}(?=\S)")
# Where a piece may end, best first.
ENDS = [
    re.compile(r"(\n[^\S\n]*\n|\r\r|[\f\u2029])\s*"),  # a paragraph
    re.compile(r"\b[a-z]{3,}[.!?][\"'”’)\]]*\s+(?=[\"'“‘(\[]*[A-Z])"),  # a sentence, and not "Mr. Darcy"
    re.compile(r"[.!?…\r\n]\s+|\n"),  # perhaps a sentence
    re.compile(r"\s+"),
]


def resolve_long(nlp: Language, text: str, *, speakers: Iterable[Turn] = ()) -> Doc:
    """As `nlp(text)`, for a text of any length, in a fraction of the memory.

    The components before the sieve see the text in pieces. The sieve and those after it see all of it.
    `speakers` holds the start character, end character and speaker of each turn.
    """
    if not isinstance(text, str):
        raise TypeError(f"resolve_long takes one text as a string, not a {type(text).__name__}.")
    (doc,) = parse_in_pieces(nlp, [text])
    return resolve_parsed(nlp, doc, speakers)


def parse_in_pieces(
    nlp: Language, texts: Sequence[str], on_progress: Callable[[int], object] | None = None
) -> Iterator[Doc]:
    """A Doc for each text, made by the components before the sieve. Progress is told in characters."""
    later = sieve_names(nlp)
    if not later:
        raise ValueError("This pipeline has no sieve. Add one with nlp.add_pipe('sieve_coref').")

    def parse(batch: list[str]) -> Iterator[Doc]:
        for piece, doc in zip(batch, nlp.pipe(batch, disable=later), strict=True):
            if doc.text != piece:
                raise ValueError("This pipeline changes the text, so offsets into it would be false.")
            if on_progress:
                on_progress(len(piece))
            yield doc

    # Half of max_length, since `cut` counts a Windows line end as one character.
    cuts = [list(cut(text, min(PIECE_LENGTH, nlp.max_length // 2))) for text in texts]
    parsed = chain.from_iterable(map(parse, batches(chain.from_iterable(cuts), len)))
    for pieces in cuts:
        yield next(parsed) if len(pieces) == 1 else _join(islice(parsed, len(pieces)))


def resolve_parsed(nlp: Language, doc: Doc, speakers: Iterable[Turn] = ()) -> Doc:
    """Run the sieve and the components after it."""
    set_turns(doc, speakers)
    return nlp(doc, disable=nlp.pipe_names[: -len(sieve_names(nlp))])


def sieve_names(nlp: Language) -> list[str]:
    """The components from the one that finds mentions to the end of the pipeline."""
    for i, name in enumerate(nlp.pipe_names):
        if nlp.get_pipe_meta(name).factory in ("sieve_coref", "sieve_mentions"):
            return nlp.pipe_names[i:]
    return []


def cut(text: str, length: int) -> Iterator[str]:
    """The text in pieces of at most this length, cut at the same places whatever its line ends."""
    characters = re.compile(rf"(?:\r\n|.){{1,{max(length, 1)}}}", re.DOTALL)
    start = 0
    while match := characters.match(text, start):
        piece = match[0]
        if overlong := OVERLONG_WORD.search(piece):
            piece = piece[: overlong.end()]
        elif match.end() < len(text):
            piece = piece[: _last_end(piece)]
        start += len(piece)
        yield piece
    if not text:
        yield text


def batches(items: Iterable[T], length: Callable[[T], int], count: int | None = None) -> Iterator[list[T]]:
    """Runs of at most `count` items that are together no longer than a piece, or a longer one alone."""
    batch: list[T] = []
    total = 0
    for item in items:
        if batch and total + length(item) > PIECE_LENGTH:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += length(item)
        if len(batch) == count:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def _last_end(window: str) -> int:
    for pattern in ENDS:
        # Whitespace that reaches the window's end may go on beyond it.
        if ends := [match.end() for match in pattern.finditer(window) if match.end() < len(window)]:
            return ends[-1]
    return len(window)


def _join(pieces: Iterable[Doc]) -> Doc:
    # Doc-level data cannot be joined, and a transformer's is large, so each piece sheds it at once.
    lean = [Doc.from_docs([piece]) if piece.user_data else piece for piece in pieces]
    return Doc.from_docs(lean, ensure_whitespace=False)
