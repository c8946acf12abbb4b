"""The search loop: each mention takes the first earlier mention that matches (section 4.1)."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar

from spacy_sieve.english import INDEFINITE_ARTICLES, INDEFINITE_PRONOUNS
from spacy_sieve.mention import PRONOUN, Mention, Proposal
from spacy_sieve.passes.base import Pass
from spacy_sieve.state import State
from spacy_sieve.syntax.order import in_search_order

INDEFINITE_WORDS = INDEFINITE_ARTICLES | INDEFINITE_PRONOUNS
ANY_MENTION = (None,)


class SearchPass(Pass):
    """Says which mentions it tries and what matches.

    By default the candidates are the nearest mentions. A pass that files antecedents under keys, and
    names the keys that a mention wants, sees only those, and so reaches across a whole book.
    """

    rule: ClassVar[str] = "match"
    max_candidates: ClassVar[int] = 100  # per key; keeps the time linear however often a word recurs
    looks_ahead: ClassVar[bool] = False  # whether to try a mention that has no earlier candidate

    def tries(self, mention: Mention, state: State) -> bool:
        """The paper's choice: the first mention of each cluster, unless it is indefinite."""
        return state.clusters.is_first(mention) and not is_indefinite(mention)

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool | str:
        """Whether to link the two. A string says yes, and names the rule."""
        raise NotImplementedError

    def scope(self, state: State) -> Iterable[Mention]:
        """The mentions that this pass deals with at all, in text order."""
        return state.mentions

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        return ANY_MENTION

    def wants(self, mention: Mention, state: State) -> Iterable[Hashable]:
        return self.filed_under(mention, state)

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        entities = state.clusters.entities
        for antecedent in in_search_order(mention, earlier, state.syntax):
            if entities[antecedent.index] is not entities[mention.index] and (
                rule := self.matches(mention, antecedent, state)
            ):
                return Proposal(mention, antecedent, rule if isinstance(rule, str) else self.rule)
        return None

    def propose(self, state: State) -> Iterator[Proposal]:
        for mention, earlier in self.searches(state):
            if proposal := self.choose(mention, earlier, state):
                yield proposal

    def searches(self, state: State) -> Iterator[tuple[Mention, Sequence[Mention]]]:
        """Each mention that the pass tries, with its candidates in text order."""
        files: dict[Hashable, list[Mention]] = defaultdict(list)
        tries, filed_under, most = self.tries, self.filed_under, self.max_candidates
        for mention in self.scope(state):
            if tries(mention, state):
                found = [files[key][-most:] for key in self.wants(mention, state) if key in files]
                if len(found) == 1:
                    yield mention, found[0]
                elif found or self.looks_ahead:
                    indices = sorted({candidate.index for candidates in found for candidate in candidates})
                    yield mention, [state.mentions[index] for index in indices]
            for key in filed_under(mention, state):
                files[key].append(mention)


class NominalPass(SearchPass):
    """Links names and noun phrases to each other."""

    def scope(self, state: State) -> Iterable[Mention]:
        return [mention for mention in state.mentions if mention.kind != PRONOUN]


class PronounPass(SearchPass):
    """Links pronouns to any earlier mention."""

    def tries(self, mention: Mention, state: State) -> bool:
        return mention.kind == PRONOUN and state.clusters.is_first(mention)


def is_indefinite(mention: Mention) -> bool:
    return mention.parse.lower[mention.start].partition(" ")[0] in INDEFINITE_WORDS
