"""Noun phrases and leftover names, ranked: whether each refers back at all, and to what."""

from collections.abc import Hashable, Iterable, Iterator

from spacy_sieve.constraints import can_link
from spacy_sieve.learning.learned_pass import LearnedPass, Question
from spacy_sieve.learning.noun_features import NounFeatures
from spacy_sieve.learning.ranker import Choice
from spacy_sieve.mention import HIDDEN, PROPER, Mention
from spacy_sieve.passes.rules.names import is_location
from spacy_sieve.passes.rules.nouns import is_idiom
from spacy_sieve.passes.search import NominalPass
from spacy_sieve.state import State

WINDOW = 5  # the nearest phrases with the same head; on held-out documents, other heads gain nothing
REACH = 200  # mentions; the training documents are not much longer
DEFINITE_FORMS = ("definite", "demonstrative", "possessed")


class LearnedNouns(LearnedPass, NominalPass):
    factory_name = "sieve_learned_nouns"
    weights_file = "nouns.npz"

    def tries(self, mention: Mention, state: State) -> bool:
        may_refer_back = mention.kind == PROPER or mention.form in DEFINITE_FORMS
        is_listed = may_refer_back and mention.listing != HIDDEN
        return is_listed and state.clusters.is_first(mention) and not is_idiom(mention)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        return (antecedent.word,)

    def rule_for(self, mention: Mention) -> str:
        return "likeliest_name" if mention.kind == PROPER else "likeliest_noun"

    def questions(self, state: State) -> Iterator[Question]:
        features = NounFeatures(state)
        for mention, earlier in self.searches(state):
            nearest = [m for m in earlier[: -WINDOW - 1 : -1] if mention.index - m.index <= REACH]
            candidates = [
                other
                for other in nearest
                if not (
                    other.contains(mention)
                    or features.contrast(mention, other)
                    or _are_person_and_place(mention, other)
                )
                and can_link(mention, other, state)
            ]
            if candidates:
                priors = [0.0] * (len(candidates) + 1)
                yield mention, candidates, Choice(*features.of(mention, candidates), priors)


def _are_person_and_place(one: Mention, other: Mention) -> bool:
    return (one.label == "PERSON" and is_location(other)) or (other.label == "PERSON" and is_location(one))
