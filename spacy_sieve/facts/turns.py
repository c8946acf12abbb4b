"""Who speaks each stretch of a text outside quotations: labelled speakers, a transcript's, or a narrator."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from spacy_sieve.english import PARADIGM_OF
from spacy_sieve.parse import Parse

MAX_LABEL_TOKENS = 5  # "Prof. Mary Ann Lee:"
MIN_QUESTIONS = 2  # paragraphs that ask "you" something, before a text counts as an interview


@dataclass(eq=False, slots=True)
class Voice:
    """One speaker. `token` heads the phrase that names them, if the text has one."""

    source: str
    token: int | None = None
    name: str = ""


@dataclass(slots=True)
class Turn:
    start: int
    end: int
    speaker: Voice
    hearer: Voice | None = None


def find_turns(parse: Parse, breaks: list[int]) -> list[Turn]:
    """Turns in text order. What they do not cover is the narrator's."""
    turns = _labelled_turns(parse) or _transcript_turns(parse) or _interview_turns(parse, breaks)
    for earlier, later in pairwise(turns):
        later.hearer = earlier.hearer if later.speaker is earlier.speaker else earlier.speaker
    for later, earlier in pairwise(reversed(turns)):
        earlier.hearer = earlier.hearer or (
            later.hearer if later.speaker is earlier.speaker else later.speaker
        )
    return turns


def _labelled_turns(parse: Parse) -> list[Turn]:
    voices = {name: Voice("labelled_turn", name=name) for _, _, name in parse.speakers}
    return [Turn(start, end, voices[name]) for start, end, name in parse.speakers]


def _transcript_turns(parse: Parse) -> list[Turn]:
    """Lines that begin with "Name:", where a name recurs or most lines have one."""
    line_starts = [0, *(token + 1 for token in parse.whitespace if "\n" in parse.words[token])]
    labels = [(start, colon) for start in line_starts if (colon := _label_end(parse, start))]
    names = [" ".join(parse.lower[start:colon]) for start, colon in labels]
    counts = Counter(names)
    if len(counts) < 2 or (len(labels) * 2 <= len(line_starts) and len(labels) < len(counts) + 2):
        return []
    voices: dict[str, Voice] = {}
    turns = []
    for (start, colon), name, (end, _) in zip(labels, names, [*labels[1:], (len(parse), 0)], strict=True):
        voice = voices.setdefault(name, Voice("transcript", colon - 1 if len(name) > 1 else None))
        turns.append(Turn(start, end, voice))
    return turns


def _label_end(parse: Parse, start: int) -> int | None:
    words = parse.words[start : start + MAX_LABEL_TOKENS + 2]
    if ":" not in words[1:-1]:
        return None
    length = words.index(":", 1)
    is_capitalised = all(not word[0].islower() for word in words[:length]) or words[length + 1].islower()
    is_label = words[0][0].isalpha() and is_capitalised and "\n" not in "".join(words[:length])
    return start + length if is_label else None


def _interview_turns(parse: Parse, breaks: list[int]) -> list[Turn]:
    """Questions and answers in paragraphs of their own, with no names."""
    paragraphs = [
        range(before + 1, end) for before, end in pairwise([-1, *breaks, len(parse)]) if end > before + 1
    ]
    asks = [parse.words[paragraph.stop - 1] == "?" for paragraph in paragraphs]
    exchanges = sum(
        is_question and _uses(parse, question, "you") and _uses(parse, answer, "i")
        for is_question, (question, answer) in zip(asks, pairwise(paragraphs), strict=False)
    )
    if exchanges < MIN_QUESTIONS:
        return []
    asker, answerer = Voice("interview"), Voice("interview")
    return [
        Turn(p.start, p.stop, asker if ask else answerer) for p, ask in zip(paragraphs, asks, strict=True)
    ]


def _uses(parse: Parse, tokens: range, pronoun: str) -> bool:
    return pronoun in map(PARADIGM_OF.get, parse.lower[tokens.start : tokens.stop])
