"""What the learned passes share. Rules say which candidates are possible, and a ranker how likely each is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from math import inf
from typing import ClassVar

from spacy_sieve.clusters import Entity
from spacy_sieve.learning.gold import Gold
from spacy_sieve.learning.ranker import Choice, Lesson, Ranker
from spacy_sieve.mention import Mention, Proposal
from spacy_sieve.passes.search import SearchPass
from spacy_sieve.state import State

Question = tuple[Mention, list[Mention], Choice]  # a mention, its candidates, and their features


@dataclass(eq=False)
class LearnedPass(SearchPass):
    """Links a mention to the likeliest entity, if its probability reaches the threshold."""

    weights_file: ClassVar[str]
    threshold: float

    def __post_init__(self) -> None:
        if isinstance(self.threshold, str) or not 0 <= self.threshold <= 1:
            raise ValueError(f"threshold must be a number from 0 to 1, not {self.threshold!r}.")

    @cached_property
    def ranker(self) -> Ranker:
        return Ranker.from_bytes(files(__package__).joinpath(self.weights_file).read_bytes())

    def questions(self, state: State) -> Iterator[Question]:
        raise NotImplementedError

    def rule_for(self, mention: Mention) -> str:
        raise NotImplementedError

    def propose(self, state: State) -> Iterator[Proposal]:
        return filter(None, (self._answer(*question, state) for question in self.questions(state)))

    def lessons(self, state: State, gold: Gold, weight: float = 1.0) -> Iterator[Lesson]:
        """The choices that the pass meets as it goes its own way through a copy of the state."""
        state = state.copy()
        for mention, candidates, choice in self.questions(state):
            if is_right := gold.judge(mention, candidates, state):
                # Partial labels never say "no antecedent", so that option must learn nothing from them.
                priors = [*choice.priors[:-1], -inf if gold.partial else choice.priors[-1]]
                yield Lesson(choice._replace(priors=priors), is_right, weight)
            proposal = self._answer(mention, candidates, choice, state)
            if proposal and (proposal.confidence or 0) >= state.min_confidence:
                state.clusters.merge(mention, proposal.antecedent)

    def _answer(
        self, mention: Mention, candidates: list[Mention], choice: Choice, state: State
    ) -> Proposal | None:
        probabilities, entities = self.ranker.probabilities(choice), state.clusters.entities
        if sum(probabilities) < self.threshold:
            return None
        totals: dict[Entity, float] = {}
        likeliest: dict[Entity, Mention] = {}
        for i in sorted(range(len(candidates)), key=probabilities.__getitem__):
            entity = entities[candidates[i].index]
            totals[entity], likeliest[entity] = totals.get(entity, 0) + probabilities[i], candidates[i]
        best = max(totals, key=totals.__getitem__)
        if totals[best] < self.threshold:
            return None
        return Proposal(mention, likeliest[best], self.rule_for(mention), round(totals[best], 3))
