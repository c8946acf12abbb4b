"""Third-person pronouns, by salience."""

from collections.abc import Sequence

from spacy_sieve.attributes import STATED_GENDER
from spacy_sieve.facts.roles import surroundings_of
from spacy_sieve.mention import Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.rules.pronoun_search import ThirdPersonSearch, allowed_antecedents
from spacy_sieve.passes.rules.salience import salience, threshold
from spacy_sieve.state import State

WINDOW = 12  # agreeing mentions that are weighed
CLEAR_LEAD, SAFE_LEAD = 8, 20  # points over the runner-up


@sieve_pass("sieve_salient_pronouns")
class SalientPronouns(ThirdPersonSearch):
    """The most salient entity that agreement and binding allow: "[Nora] lost [her] passport"."""

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        candidates = allowed_antecedents(mention, earlier[-WINDOW:], state)
        scores, enough = salience(mention, surroundings_of(mention), candidates, state), threshold(mention)
        best = max(scores, default=None)
        if best is None or best < enough:
            return None
        antecedent, entities = candidates[scores.index(best)], state.clusters.entities
        winner = entities[antecedent.index]
        rivals = [s for s, m in zip(scores, candidates, strict=True) if entities[m.index] is not winner]
        return Proposal(mention, antecedent, _rule_name(mention, lead=best - max([enough, *rivals])))


def _rule_name(pronoun: Mention, lead: float) -> str:
    """The name tells the lead over the runner-up, because precision follows it."""
    degree = "only" if lead >= SAFE_LEAD else "clearly_most" if lead >= CLEAR_LEAD else "most"
    kind = "person" if pronoun.attributes & STATED_GENDER else "thing" if pronoun.form == "it" else "group"
    return f"{degree}_salient_{kind}"
