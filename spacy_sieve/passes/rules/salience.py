"""Third-person pronouns, by salience (after Lappin and Leass 1994)."""

from bisect import bisect
from collections.abc import Sequence
from math import log2

from spacy_sieve.attributes import (
    ANIMATE,
    COLLECTIVE,
    HUMAN,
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

# Salience points, tuned on the train splits of OntoGUM, LitBank and GAP.
ROLE = {
    "subject": 12,
    "object": 6,
    "owner": 6,
    "fragment": 6,
    "oblique": 2,
    "other": 0,
    "embedded": -2,
    "conjunct": -8,
    "modifier": -14,
}
MAIN_SUBJECT = 4
SAME_ROLE = 5
SAME_VERB = 9
SAME_PRONOUN = 8
OTHER_PRONOUN = -18
OWN_SUBJECT = -10  # unless the pronoun is a possessive
OWNED_BY_SUBJECT = 8
OBJECT_ABOVE = 3
EARLIER_PARTNER = 6  # "met [the nurse] and thanked [her]"
ESTABLISHED = 2  # each time the cluster doubles, up to 16 mentions
SENTENCES_BACK = -9  # each time the distance doubles
CANDIDATES_BACK = -7  # likewise
ACROSS_QUOTE = -14
ACROSS_PARAGRAPH = -6
ANTICIPATED = -4
UNSPECIFIC = -4  # a bare or quantified noun, a predicate or an appositive
# For "he" and "she".
NAME = 10
SAME_GENDER = 9
NAME_OF_OTHER_GENDER = -16
UNKNOWN_NAME = -3
PERHAPS_A_PERSON = -12
NOT_KNOWN_AS_PERSON = -20
# For "it".
THING_ACTED_ON = 6
CONCRETE = 5
UNLIKELY_THING = -8
# For "they".
PEOPLE = 8
COORDINATION = -6
SOMEBODY = -4  # singular "they" after "a customer"
SINGULAR_THEY = -20
# The least salience that a link needs.
ENOUGH_FOR_PERSON = -16
ENOUGH_FOR_THEY = -2
ENOUGH_FOR_ITS = -2
ENOUGH_FOR_IT = 2
VAGUE_IT = 6  # more, for "it is", "do it" and the like

WINDOW = 12  # agreeing mentions that are weighed
CLEAR_LEAD, SAFE_LEAD = 8, 20  # over the runner-up
LIGHT_VERBS = words("do does did doing done make makes made making get gets got getting")
CONCRETE_CLASSES = words("artifact substance document")


@sieve_pass("sieve_salient_pronouns")
class SalientPronouns(ThirdPersonSearch):
    """The most salient entity that agreement and binding allow: "[Nora] lost [her] passport"."""

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        candidates = allowed_antecedents(mention, earlier[-WINDOW:], state)
        scores, enough = salience(mention, candidates, state), threshold(mention)
        best = max(scores, default=None)
        if best is None or best < enough:
            return None
        antecedent, entities = candidates[scores.index(best)], state.clusters.entities
        winner = entities[antecedent.index]
        rivals = [
            s for s, other in zip(scores, candidates, strict=True) if entities[other.index] is not winner
        ]
        return Proposal(mention, antecedent, _rule_name(mention, lead=best - max([enough, *rivals])))


def _rule_name(pronoun: Mention, lead: float) -> str:
    """The name tells the lead over the runner-up, because precision follows it."""
    degree = "only" if lead >= SAFE_LEAD else "clearly_most" if lead >= CLEAR_LEAD else "most"
    kind = "person" if pronoun.attributes & STATED_GENDER else "thing" if pronoun.form == "it" else "group"
    return f"{degree}_salient_{kind}"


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
    role, around, token = role_of(pronoun), surroundings_of(pronoun), pronoun.head
    verb = parse.lower[parse.heads[token]] if role in ("subject", "object") else None
    paragraph = bisect(state.breaks, token)
    paragraph_start = state.breaks[paragraph - 1] if paragraph else 0
    fit = (
        _fit_for_it if pronoun.form == "it" else _fit_for_they if pronoun.form == "they" else _fit_for_person
    )
    scores = []
    for rank, candidate in enumerate(candidates):
        entity, head, their_role = entities[candidate.index], candidate.head, role_of(candidate)
        score = ROLE[their_role] + fit(pronoun, candidate, entity.attributes)
        score += SENTENCES_BACK * log2(1 + abs(pronoun.sentence - candidate.sentence))
        score += ANTICIPATED if head > token else CANDIDATES_BACK * log2(1 + rank)
        score += ESTABLISHED * log2(min(len(entity.members), 16))
        if their_role == role:
            score += SAME_ROLE + SAME_VERB * (parse.lower[parse.heads[head]] == verb)
        if their_role == "subject" and parse.deps[parse.heads[head]] == "ROOT":
            score += MAIN_SUBJECT
        if candidate.kind == PRONOUN:
            if candidate.form != "demonstrative":
                score += SAME_PRONOUN if candidate.form == pronoun.form else OTHER_PRONOUN
        elif candidate.listing == HIDDEN or (
            candidate.form in ("bare", "quantified") and candidate.kind != PROPER
        ):
            score += UNSPECIFIC
        if head == around.own_subject:
            score += OWNED_BY_SUBJECT if role == "owner" else OWN_SUBJECT
        elif (
            around.earlier_conjunct < head < token
            and entity.attributes & ANIMATE
            and candidate.kind != PRONOUN
        ):
            score += EARLIER_PARTNER
        if head in around.objects:
            score += OBJECT_ABOVE
        if (quote_of[head] < 0) != (quote_of[token] < 0):
            score += ACROSS_QUOTE
        if head < paragraph_start:
            score += ACROSS_PARAGRAPH
        scores.append(score)
    return scores


def _fit_for_person(pronoun: Mention, candidate: Mention, attributes: int) -> float:
    score = NAME * (candidate.kind == PROPER)
    if gender := likely_gender(attributes):
        return score + (SAME_GENDER if gender & pronoun.attributes else NAME_OF_OTHER_GENDER)
    if attributes & (ANIMATE | PERSONAL_NAME):
        return score
    classes = candidate.knowledge.classes
    if candidate.kind == PROPER and candidate.form == "bare" and not classes and not attributes & PLACE:
        return score + UNKNOWN_NAME
    return score + (PERHAPS_A_PERSON if "human" in classes else NOT_KNOWN_AS_PERSON)


def _fit_for_it(pronoun: Mention, candidate: Mention, attributes: int) -> float:
    classes = candidate.knowledge.classes
    score = THING_ACTED_ON * (candidate.parse.deps[candidate.head] in ("dobj", "attr"))
    if attributes & (NUMERIC | PERSONAL_NAME | HUMAN) or "time" in classes:
        return score + UNLIKELY_THING
    return score + CONCRETE * (not CONCRETE_CLASSES.isdisjoint(classes))


def _fit_for_they(pronoun: Mention, candidate: Mention, attributes: int) -> float:
    score = PEOPLE * bool(attributes & (ANIMATE | COLLECTIVE)) + COORDINATION * candidate.is_coordination
    if is_plural(candidate):
        return score
    is_somebody = candidate.form in ("indefinite", "quantified") and attributes & ANIMATE
    return score + (SOMEBODY if is_somebody else SINGULAR_THEY)
