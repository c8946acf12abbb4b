"""Third-person pronouns and demonstratives, ranked."""

from collections.abc import Iterator

from spacy_sieve.clusters import Entity
from spacy_sieve.english import THIRD_PERSON
from spacy_sieve.facts.roles import surroundings_of
from spacy_sieve.learning.learned_pass import LearnedPass, Question
from spacy_sieve.learning.pronoun_features import PronounFeatures
from spacy_sieve.learning.ranker import Choice
from spacy_sieve.mention import PRONOUN, Mention
from spacy_sieve.passes.rules.pronoun_search import ThirdPersonSearch, allowed_antecedents
from spacy_sieve.passes.rules.salience import salience, threshold
from spacy_sieve.state import State

# Chosen on held-out documents: more candidates cost time and gain nothing.
WINDOW, SHORTLIST, PER_ENTITY = 16, 6, 2
POINTS_PER_LOG_ODDS = 8  # the scale of salience
HOPELESS = 32  # points behind the best
FOR_DEMONSTRATIVE = 8  # more points needed: most of them mean a whole clause
FORMS = THIRD_PERSON | {"demonstrative"}


class LearnedPronouns(LearnedPass, ThirdPersonSearch):
    """The network corrects the salience of the most salient candidates."""

    factory_name = "sieve_learned_pronouns"
    weights_file = "pronouns.npz"

    def tries(self, mention: Mention, state: State) -> bool:
        return mention.kind == PRONOUN and mention.form in FORMS and state.clusters.is_first(mention)

    def rule_for(self, mention: Mention) -> str:
        return "likeliest_antecedent"

    def questions(self, state: State) -> Iterator[Question]:
        features = PronounFeatures(state)
        for pronoun, earlier in self.searches(state):
            if allowed := allowed_antecedents(pronoun, earlier[-WINDOW:], state):
                around = surroundings_of(pronoun)
                scores = salience(pronoun, around, allowed, state)
                kept = _shortlist(allowed, scores, state)
                candidates = [allowed[i] for i in kept]
                enough = threshold(pronoun) + FOR_DEMONSTRATIVE * (pronoun.form == "demonstrative")
                priors = [points / POINTS_PER_LOG_ODDS for points in (*(scores[i] for i in kept), enough)]
                yield pronoun, candidates, Choice(*features.of(pronoun, around, candidates), priors)


def _shortlist(candidates: list[Mention], scores: list[float], state: State) -> list[int]:
    counts: dict[Entity, int] = {}
    kept: list[int] = []
    least = max(scores) - HOPELESS
    for i in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
        if len(kept) == SHORTLIST or scores[i] < least:
            break
        entity = state.clusters.entities[candidates[i].index]
        counts[entity] = counts.get(entity, 0) + 1
        if counts[entity] <= PER_ENTITY:
            kept.append(i)
    return sorted(kept)
