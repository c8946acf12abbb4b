"""Who speaks each stretch of a text outside quotations: labelled speakers, a transcript's, or a narrator."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from spacy_sieve.english import PARADIGM_OF
from spacy_sieve.parse import Parse

MAX_LABEL_TOKENS = 5  # "Prof. Mary Ann Lee:"
MAX_LABEL = 100  # characters, with a time and a stage direction
LABEL = re.compile(
    r"(?:[\[(]?\d+:\d[\d:. apmAPM]*?[\])]? +)?"  # a time
    r"(?:(?P<letter>[QA])\. |(?P<name>[^\W\d][^:(\[\n]*?) ?(?:[(\[][^:\n]*[)\]])? ?:)"
    r"\s*(?P<next>\S)"
)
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
    label: int | None = None  # the last token of a transcript's "Name:"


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
    """Turns that begin with "Name:", where a name recurs or most lines have one."""
    line_starts = [0, *(token + 1 for token in parse.whitespace if "\n" in parse.words[token])]
    labels = [
        label for start in sorted({*line_starts, *_capital_labels(parse)}) if (label := _label(parse, start))
    ]
    names = [" ".join(parse.lower[label.start : label.stop]).rstrip(".") for label in labels]
    counts = Counter(names)
    if len(counts) < 2 or (len(labels) * 2 <= len(line_starts) and len(labels) < len(counts) + 2):
        return []
    voices: dict[str, Voice] = {}
    turns = []
    for label, name, end in zip(
        labels, names, [*(label.start for label in labels[1:]), len(parse)], strict=True
    ):
        voice = voices.setdefault(name, Voice("transcript", label[-1] if len(name) > 1 else None))
        turns.append(Turn(label.start, end, voice, label=label[-1]))
    return turns


def _capital_labels(parse: Parse) -> list[int]:
    """Within a line, only a word in capitals after a sentence counts: "... today. GUEST: Thanks"."""
    words = parse.words
    colons = (
        [token for token, word in enumerate(words) if word == ":" and token > 1] if ":" in parse.text else []
    )
    return [colon - 1 for colon in colons if words[colon - 1].isupper() and words[colon - 2] in ".?!"]


def _label(parse: Parse, start: int) -> range | None:
    """The name in "Ann:", "[10:02] Ann:", "ANN (laughing):" or "Q."."""
    if start == len(parse):
        return None
    offset = parse.start_chars[start]
    match = LABEL.match(parse.text, offset, offset + MAX_LABEL)
    if match is None:
        return None
    first, last = (
        bisect_left(parse.start_chars, char) for char in match.span("name" if match["name"] else "letter")
    )
    words = parse.words[first:last]
    is_capitalised = all(not word[0].islower() for word in words) or match["next"].islower()
    return range(first, last) if is_capitalised and 0 < len(words) <= MAX_LABEL_TOKENS else None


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
