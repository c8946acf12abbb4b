"""What the noun ranker sees. Slots are positional: stored weights rely on their order."""

from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from spacy_sieve.clusters import Entity
from spacy_sieve.learning.mention_features import bucket, describe, form_of, sort_of, word_at
from spacy_sieve.learning.ranker import Features
from spacy_sieve.mention import NOMINAL, Mention
from spacy_sieve.passes.paper.head_features import content_words
from spacy_sieve.passes.rules.nouns import owner_of
from spacy_sieve.state import State

MODIFIER_INITIALS = "NJCV"  # of the tags of nouns, adjectives, numbers and participles


class Phrase(NamedTuple):
    features: Features
    words: set[str]
    premodifiers: set[str]
    owner: Mention | None


class NounFeatures:
    def __init__(self, state: State) -> None:
        self.state = state
        self._phrases: dict[Mention, Phrase] = {}

    def of(self, mention: Mention, candidates: list[Mention]) -> tuple[Features, list[Features]]:
        """The features of the mention, and those of each candidate, which come nearest first."""
        parse, phrase = self.state.parse, self._phrase(mention)
        own = (
            *phrase.features,
            mention.word if mention.kind == NOMINAL else "",
            word_at(parse, mention.head - 1) if mention.head - mention.start > 1 else "",
            word_at(parse, mention.head + 1),
            bucket(len(phrase.words)),
            bucket(self.state.recurrence(mention)),
            len(candidates),
            len(self.state.clusters[mention].members) > 1,
        )
        return own, list(self._compare(mention, candidates))

    def contrast(self, one: Mention, other: Mention) -> bool:
        """As "the first invoice" and "the second invoice": each has a modifier that the other lacks."""
        ours, theirs = self._phrase(one), self._phrase(other)
        return bool(ours.premodifiers - theirs.words and theirs.premodifiers - ours.words)

    def _phrase(self, mention: Mention) -> Phrase:
        phrase = self._phrases.get(mention)
        if phrase is None:
            parse, start = mention.parse, mention.start
            owner = owner_of(mention, self.state) if mention.form == "possessed" else None
            before = range(owner.end if owner else start, mention.head)
            said = set(content_words(mention))
            phrase = self._phrases[mention] = Phrase(
                (*describe(mention), parse.lower[start] if parse.tags[start] == "DT" else ""),
                said,
                said.intersection([parse.lower[t] for t in before if parse.tags[t][:1] in MODIFIER_INITIALS]),
                owner,
            )
        return phrase

    def _compare(self, mention: Mention, candidates: list[Mention]) -> Iterator[Features]:
        state, parse, entities = self.state, self.state.parse, self.state.clusters.entities
        own, said, before, owner = self._phrase(mention)
        paragraph = bisect(state.breaks, mention.head)
        seen: set[Entity] = set()
        for rank, candidate in enumerate(candidates):
            theirs, their_words, their_before, their_owner = self._phrase(candidate)
            entity = entities[candidate.index]
            yield (
                *theirs,
                mention.text == candidate.text,
                bucket(len(said - their_words)),
                bucket(len(their_words - said)),
                bucket(len(said & their_words)),
                bool(their_before - before)
                + 2 * bool(before - their_before)
                + 4 * bool(before & their_before),
                bucket(mention.sentence - candidate.sentence),
                bucket(mention.index - candidate.index),
                bucket(paragraph - bisect(state.breaks, candidate.head)),
                rank,
                entity in seen,
                bucket(len(entity.members)),
                sort_of(entity.attributes),
                form_of(entity.first),
                own[0] == theirs[0],
                mention.is_coordination == candidate.is_coordination,
                entities[owner.index] is entities[their_owner.index] if owner and their_owner else "",
                parse.lower[parse.heads[mention.head]] == parse.lower[parse.heads[candidate.head]],
            )
            seen.add(entity)
