"""Third-person pronouns, by salience (after Lappin and Leass 1994)."""

from collections.abc import Sequence
from math import log2

from spacy_sieve.attributes import (
    ANIMATE,
    COLLECTIVE,
    NUMERIC,
    PERSONAL_NAME,
    PLACE,
    STATED_GENDER,
    likely_gender,
)
from spacy_sieve.english import COPULAS, words
from spacy_sieve.facts.roles import is_plural, role_of, surroundings_of
from spacy_sieve.mention import HIDDEN, PRONOUN, PROPER, Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.rules.pronoun_search import ThirdPersonSearch, allowed_antecedents
from spacy_sieve.state import State

# Salience points, rounded from what did best on the train splits of OntoGUM, LitBank and GAP.
ROLE = {
    "subject": 12,
    "object": 8,
    "owner": 5,
    "oblique": 1,
    "other": 0,
    "embedded": -2,
    "conjunct": -6,
    "modifier": -12,
}
MAIN_SUBJECT = 5
SAME_ROLE = 7
SAME_PRONOUN = 7
OTHER_PRONOUN = -8
OWNED_BY_SUBJECT = 8
OBJECT_ABOVE = 5
ESTABLISHED = 2  # each time the cluster doubles, up to 16 mentions
SENTENCES_BACK = -11  # each time the distance doubles
CANDIDATES_BACK = -6  # likewise
ACROSS_QUOTE = -12
ANTICIPATED = -2
UNSPECIFIC = -5  # a bare or quantified noun, a predicate or an appositive
NAME = 14
SAME_GENDER = 7
NAME_OF_OTHER_GENDER = -20
NOT_KNOWN_AS_PERSON = -20
UNKNOWN_NAME = -4
NOT_A_THING = -6
PEOPLE = 5
SINGULAR_THEY = -16
NAMED_SINGULAR_THEY = -24
# The least salience that a link needs.
ENOUGH_FOR_PERSON = -25
ENOUGH_FOR_IT = -3
ENOUGH_FOR_THEY = -8
VAGUE_IT = 6  # more, for "it is", "do it" and the like
ENOUGH_FOR_ITS = -8

WINDOW = 12  # agreeing mentions that are weighed
LIGHT_VERBS = words("do does did doing done make makes made making get gets got getting")


@sieve_pass("sieve_salient_pronouns")
class SalientPronouns(ThirdPersonSearch):
    """The most salient entity that agreement and binding allow: "[Nora] lost [her] passport"."""

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        candidates = allowed_antecedents(mention, earlier[-WINDOW:], state)
        if not candidates:
            return None
        scores = salience(mention, candidates, state)
        best = max(scores)
        if best < threshold(mention):
            return None
        antecedent = candidates[scores.index(best)]
        entities = state.clusters.entities
        winner = entities[antecedent.index]
        rivals = [
            s for s, rival in zip(scores, candidates, strict=True) if entities[rival.index] is not winner
        ]
        lead = best - max([threshold(mention), *rivals])
        kind = (
            "person" if mention.attributes & STATED_GENDER else "thing" if mention.form == "it" else "group"
        )
        return Proposal(mention, antecedent, f"{_degree(lead)}_salient_{kind}")


def _degree(lead: float) -> str:
    """Rules are named by their lead over the runner-up, since their precision follows it."""
    return "only" if lead >= 20 else "clearly_most" if lead >= 8 else "most"


def threshold(pronoun: Mention) -> float:
    if pronoun.form != "it":
        return ENOUGH_FOR_THEY if pronoun.form == "they" else ENOUGH_FOR_PERSON
    if pronoun.word != "it":
        return ENOUGH_FOR_ITS
    parse = pronoun.parse
    verb = parse.lower[parse.heads[pronoun.head]]
    is_vague = verb in (LIGHT_VERBS if parse.deps[pronoun.head] == "dobj" else COPULAS)
    return ENOUGH_FOR_IT + VAGUE_IT * is_vague


def salience(pronoun: Mention, candidates: list[Mention], state: State) -> list[float]:
    parse, entities, quote_of = state.parse, state.clusters.entities, state.quote_of
    role, around = role_of(pronoun), surroundings_of(pronoun)
    is_quoted = quote_of[pronoun.head] >= 0
    fit = {"it": _fit_for_it, "they": _fit_for_they}.get(pronoun.form, _fit_for_person)
    scores = []
    for rank, candidate in enumerate(candidates):
        entity, head, their_role = entities[candidate.index], candidate.head, role_of(candidate)
        score = ROLE[their_role] + fit(pronoun, candidate, entity.attributes)
        score += SENTENCES_BACK * log2(1 + abs(pronoun.sentence - candidate.sentence))
        score += ANTICIPATED if head > pronoun.head else CANDIDATES_BACK * log2(1 + rank)
        score += ESTABLISHED * log2(min(len(entity.members), 16))
        if their_role == role:
            score += SAME_ROLE
        if their_role == "subject" and parse.deps[parse.heads[head]] == "ROOT":
            score += MAIN_SUBJECT
        if candidate.kind == PRONOUN:
            score += SAME_PRONOUN if candidate.form == pronoun.form else OTHER_PRONOUN
        elif candidate.listing == HIDDEN or (
            candidate.form in ("bare", "quantified") and candidate.kind != PROPER
        ):
            score += UNSPECIFIC
        if head == around.own_subject and role == "owner":
            score += OWNED_BY_SUBJECT
        elif head in around.objects:
            score += OBJECT_ABOVE
        if (quote_of[head] >= 0) != is_quoted:
            score += ACROSS_QUOTE
        scores.append(score)
    return scores


def _fit_for_person(pronoun: Mention, candidate: Mention, attributes: int) -> int:
    score = NAME if candidate.kind == PROPER else 0
    if gender := likely_gender(attributes):
        score += SAME_GENDER if gender & pronoun.attributes else NAME_OF_OTHER_GENDER
    if not attributes & (ANIMATE | PERSONAL_NAME) and "human" not in candidate.knowledge.classes:
        is_unknown_name = (
            candidate.kind == PROPER and candidate.form == "bare" and not candidate.knowledge.classes
        )
        score += UNKNOWN_NAME if is_unknown_name and not attributes & PLACE else NOT_KNOWN_AS_PERSON
    return score


def _fit_for_it(pronoun: Mention, candidate: Mention, attributes: int) -> int:
    is_odd = attributes & (NUMERIC | PERSONAL_NAME) or "time" in candidate.knowledge.classes
    return NOT_A_THING if is_odd else 0


def _fit_for_they(pronoun: Mention, candidate: Mention, attributes: int) -> int:
    score = NOT_A_THING if attributes & NUMERIC else PEOPLE if attributes & (ANIMATE | COLLECTIVE) else 0
    if not is_plural(candidate):
        is_one_person = candidate.kind == PROPER and not attributes & COLLECTIVE
        score += NAMED_SINGULAR_THEY if is_one_person else SINGULAR_THEY
    return score
