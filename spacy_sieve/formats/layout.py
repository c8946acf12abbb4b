"""What the token-based formats share in writing: character offsets become words and brackets."""

import re
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cache
from itertools import chain, pairwise

import spacy
from spacy.language import Language

from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.lines import CorpusError
from spacy_sieve.span_groups import Offsets


class Layout:
    """A document as words that hold all of its text but the whitespace.

    Tokens are split at whitespace, and wherever a mention or a sentence starts or ends inside one.
    Sentences and mentions are ranges of words. No mention crosses from one sentence into the next.
    """

    def __init__(self, document: AnnotatedDocument) -> None:
        self.document = document
        tokens, sentences, speakers = document.tokens, document.sentences, document.speakers
        if not tokens:
            doc = segmenter()(document.text)
            tokens = [(token.idx, token.idx + len(token)) for token in doc]
            if not sentences:
                sentences = [(sentence.start_char, sentence.end_char) for sentence in doc.sents]
                speakers = [None] * len(sentences)
        self.words = split(document.text, sorted(set(chain(*tokens, *sentences, *document.mentions))))
        self.starts = [start for start, _ in self.words]
        self.clusters = [
            sorted({self.locate(m) for m in cluster}) for cluster in document.clusters if cluster
        ]
        inside_mentions = {i for first, end in chain(*self.clusters) for i in range(first + 1, end)}
        speaker_at = {0: None} | {
            self.locate(s)[0]: name for s, name in zip(sentences, speakers, strict=True)
        }
        firsts = [i for i in speaker_at if i < len(self.words) and i not in inside_mentions]
        self.sentences = [(range(i, end), speaker_at[i]) for i, end in pairwise([*firsts, len(self.words)])]

    def locate(self, span: Offsets) -> tuple[int, int]:
        return bisect_left(self.starts, span[0]), bisect_left(self.starts, span[1])

    def word(self, i: int) -> str:
        return self.document.text[slice(*self.words[i])]

    def space_before(self, i: int) -> str:
        """The whitespace before a word, or for the index after the last word, at the end of the text."""
        start = self.words[i - 1][1] if i else 0
        return self.document.text[start : self.starts[i] if i < len(self.words) else None]

    def brackets(self, prefix: str = "") -> dict[int, list[str]]:
        """For each word, the marks of the mentions that start or end on it, such as `(1`, `(2)` and `3)`."""
        closing, opening, single = (defaultdict[int, list[str]](list) for _ in range(3))
        for cluster in self.clusters:
            self.check_nesting(cluster)
        mentions = [(*mention, n) for n, cluster in enumerate(self.clusters, 1) for mention in cluster]
        for first, end, n in sorted(mentions, key=lambda m: (m[0], -m[1])):
            if end - first == 1:
                single[first].append(f"({prefix}{n})")
            else:
                opening[first].append(f"({prefix}{n}")
                closing[end - 1].insert(0, f"{prefix}{n})")
        return {
            i: closing[i] + opening[i] + single[i] if opening[i] else single[i] + closing[i]
            for i in {*closing, *opening, *single}
        }

    def check_nesting(self, cluster: list[tuple[int, int]]) -> None:
        ends: list[int] = []
        for first, end in sorted(cluster, key=lambda m: (m[0], -m[1])):
            while ends and ends[-1] <= first + 1:
                ends.pop()
            if ends and end > ends[-1]:
                raise CorpusError(
                    f"Document {self.document.id}: two mentions of one cluster cross at character "
                    f"{self.starts[first]}, which brackets cannot show. Write .jsonl or .spacy."
                )
            ends.append(end)


@cache
def segmenter() -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.max_length = sys.maxsize  # the limit is there for the parser's sake
    return nlp


def split(text: str, cuts: list[int]) -> list[Offsets]:
    """The runs of characters that are not whitespace, divided at the sorted `cuts`."""
    words: list[Offsets] = []
    for run in re.finditer(r"\S+", text):
        start, end = run.span()
        words += pairwise([start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, end)], end])
    return words
