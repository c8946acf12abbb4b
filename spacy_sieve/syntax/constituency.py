"""The paper's questions about constituents, answered from Penn Treebank trees."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from spacy_sieve.english import COPULAS, NOUN_TAGS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.dependency import NOUN_MODIFIERS, DependencySyntax, ancestors
from spacy_sieve.syntax.tree import Phrase, Tree, link_phrases

NOUN_PHRASES = words("NP NML NX WHNP")
HEAD_TAGS = NOUN_TAGS | words("PRP")
NEGATIONS = words("not n't n’t never")
TRANSPARENT_TAGS = words("_SP `` '' POS")  # these neither head a phrase nor keep two phrases apart


class ConstituencySyntax:
    """A mention whose sentence has no tree is left to the dependency parse."""

    def __init__(self, parse: Parse, trees: Iterable[Tree]) -> None:
        self.parse = parse
        self._fallback = DependencySyntax(parse)
        self._lowest: dict[int, Phrase] = {}  # by token
        self._phrases: dict[int, Phrase | None] = {}  # by mention index
        for tree in trees:
            for phrase in reversed(link_phrases(tree)):
                self._lowest.update(dict.fromkeys(phrase.words, phrase))
                phrase.words = [word for word in phrase.words if parse.tags[word] not in TRANSPARENT_TAGS]
                if phrase.label in NOUN_PHRASES:
                    phrase.head = _find_head(parse, phrase)

    def depth(self, mention: Mention) -> int:
        if mention.head not in self._lowest:
            return self._fallback.depth(mention)
        phrase = self._phrase(mention)
        return phrase.depth if phrase else self._lowest[mention.head].depth + 1

    def clauses(self, mention: Mention) -> Iterable[range]:
        if mention.head not in self._lowest:
            return self._fallback.clauses(mention)
        return [phrase.tokens for phrase in self._lowest[mention.head].upwards() if _is_clause(phrase)]

    def i_within_i(self, one: Mention, other: Mention) -> bool:
        ours, theirs = self._tokens(one), self._tokens(other)
        return (ours[0] in theirs and ours[-1] in theirs) or (theirs[0] in ours and theirs[-1] in ours)

    def appositive_anchor(self, mention: Mention) -> int | None:
        """The first of "NP , NP" at the start of a noun phrase that is no coordination."""
        if mention.head not in self._lowest:
            return self._fallback.appositive_anchor(mention)
        phrase = self._widest(mention)
        if not (phrase and phrase.parent and phrase.before is phrase.parent.parts[0]):
            return None
        anchor, parent = phrase.parent.parts[0], phrase.parent
        between = [self.parse.tags[word] for word in parent.words if word < phrase.tokens.start]
        is_apposition = anchor.label == parent.label == "NP" and between == [","]
        return anchor.head if is_apposition and self._last_conjunction(parent) < 0 else None

    def copula_subject(self, mention: Mention) -> int | None:
        if mention.head not in self._lowest:
            return self._fallback.copula_subject(mention)
        phrase, lower = self._widest(mention), self.parse.lower
        if not (phrase and phrase.parent) or _noun_phrase_before(phrase):
            return None
        verb_phrases = list(takewhile(lambda above: above.label == "VP", phrase.parent.upwards()))
        if not verb_phrases or not any(lower[word] in COPULAS for word in verb_phrases[0].words):
            return None
        if any(self._is_negated(below) for below in (phrase, *verb_phrases)):
            return None
        clause = verb_phrases[-1].parent
        subject = _noun_phrase_before(verb_phrases[-1])
        if not subject and clause and clause.before and clause.before.label == "WHNP":
            subject = clause.before
        return subject.head if subject else None

    def modifiers(self, mention: Mention) -> Iterable[int]:
        if mention.head not in self._lowest:
            return self._fallback.modifiers(mention)
        tags, nouns = self.parse.tags, []
        for phrase in self._projections(mention):
            nouns += phrase.words + [part.head for part in phrase.parts if tags[part.tokens[-1]] != "POS"]
        return sorted(t for t in set(nouns) if mention.start <= t < mention.head and tags[t] in NOUN_TAGS)

    def relative_anchor(self, mention: Mention) -> int | None:
        if mention.head not in self._lowest:
            return self._fallback.relative_anchor(mention)
        for clause in self._lowest[mention.head].upwards():
            if clause.label == "SBAR" and clause.parent and clause.parent.label != "SBAR":
                if clause.parent.label not in NOUN_PHRASES:
                    return None
                return (_noun_phrase_before(clause) or clause.parent).head
        return None

    def _projections(self, mention: Mention) -> Iterator[Phrase]:
        """The noun phrases that the mention's head is the head of, smallest first."""
        return (phrase for phrase in self._lowest[mention.head].upwards() if phrase.head == mention.head)

    def _widest(self, mention: Mention) -> Phrase | None:
        return _highest(self._projections(mention))

    def _phrase(self, mention: Mention) -> Phrase | None:
        """The widest noun phrase that adds no conjunct to the mention. A modifier may have none."""
        if mention.index not in self._phrases:
            own = takewhile(lambda p: self._last_conjunction(p) < mention.end, self._projections(mention))
            self._phrases[mention.index] = _highest(own)
        return self._phrases[mention.index]

    def _tokens(self, mention: Mention) -> range:
        phrase = self._phrase(mention) if mention.head in self._lowest else None
        return phrase.tokens if phrase else range(mention.start, mention.end)

    def _last_conjunction(self, phrase: Phrase) -> int:
        """The token, or -1 if the phrase is no coordination."""
        simple = [word for word in phrase.words if self.parse.tags[word] == "CC"]
        return max(simple + [part.tokens.start for part in phrase.parts if part.label == "CONJP"], default=-1)

    def _is_negated(self, phrase: Phrase) -> bool:
        """Whether "not" or "never" comes before the phrase, inside its parent."""
        adverbs = [word for sister in phrase.leftwards() if sister.label == "ADVP" for word in sister.words]
        before = [word for word in phrase.parent.words if word < phrase.tokens.start] if phrase.parent else []
        return any(self.parse.lower[word] in NEGATIONS for word in adverbs + before)


def _highest(phrases: Iterable[Phrase]) -> Phrase | None:
    return min(phrases, key=lambda phrase: phrase.depth, default=None)


def _is_clause(phrase: Phrase) -> bool:
    return phrase.label.startswith("S")


def _noun_phrase_before(phrase: Phrase) -> Phrase | None:
    return next((sister for sister in phrase.leftwards() if sister.label in NOUN_PHRASES), None)


def _find_head(parse: Parse, phrase: Phrase) -> int:
    """Its last noun, or else the head of its first noun phrase.

    Among the words of a flat phrase or a compound, the dependency parse decides, as it did for the mentions.
    """
    nouns = [word for word in phrase.words if parse.tags[word] in HEAD_TAGS]
    inner = [part for part in phrase.parts if part.label in NOUN_PHRASES]
    owned = [part.head for part in inner if parse.tags[part.tokens[-1]] != "POS"]
    token = (nouns[-1:] or owned or phrase.words[-1:] or [phrase.tokens[-1]])[0]
    for head in ancestors(parse, token):
        is_modifier = parse.deps[token] in NOUN_MODIFIERS and head in phrase.tokens
        if not is_modifier and not (token in phrase.words and head in phrase.words):
            break
        token = head
    return token
