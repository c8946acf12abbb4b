"""How salient each candidate is for a third-person pronoun (after Lappin and Leass 1994)."""

from bisect import bisect
from math import log2

from spacy_sieve.attributes import (
    ANIMATE,
    COLLECTIVE,
    HUMAN,
    INANIMATE,
    NUMERIC,
    PERSONAL_NAME,
    PLACE,
    likely_gender,
)
from spacy_sieve.english import COPULAS, words
from spacy_sieve.facts.roles import Surroundings, is_conjunct, is_main_subject, is_plural, role_of
from spacy_sieve.mention import HIDDEN, PRONOUN, PROPER, Mention
from spacy_sieve.state import State

# Points: eight times the log odds on the train splits of GAP, LitBank and OntoGUM, then rounded and tuned.
SUBJECT = 5
OBJECT = 6
OWNER = 6
OBLIQUE = -1
EMBEDDED = -2
CONJUNCT = -9
MODIFIER = -11
EARLIER_MAIN_SUBJECT = 6
SAME_ROLE = 5
SAME_VERB = 7
SAME_PRONOUN = 11
OTHER_PRONOUN = -16
OWN_SUBJECT = -10  # unless the pronoun is a possessive
OWNED_BY_SUBJECT = 9
SUBJECT_ABOVE = 4  # "[Ann] said that [she] would"
FIRST_CONJUNCT = 17  # "[Ann] and [her] brother"
EARLIER_PARTNER = 8  # "met [the nurse] and thanked [her]"
ESTABLISHED = 2  # each time the cluster doubles, up to 16 mentions
TOPICAL = 2  # each time the head word's count in the passage doubles
SENTENCES_BACK = -10  # each time the distance doubles
CANDIDATES_BACK = -5  # likewise
ACROSS_QUOTE = -10
ACROSS_PARAGRAPH = -8
ANTICIPATED = -1
UNSPECIFIC = -4  # a bare or quantified noun, a predicate or an appositive
# For "he" and "she".
PERSON_AS_SUBJECT = 4
NAME = 8
PRONOUN_FOR_PERSON = -4  # it also has the points for its gender
SAME_GENDER = 7
NAME_OF_OTHER_GENDER = -18
WORD_OF_OTHER_GENDER = -11  # it may be a surname
PLACE_NAME = -28
UNKNOWN_NAME = -2
NOT_KNOWN_AS_PERSON = -17
# For "it".
THING_SENTENCES_BACK = 3
THING_ACTED_ON = 2
CONCRETE = 4
UNLIKELY_THING = -4
# For "they".
PEOPLE = 10
LIST_OF_THINGS = -7
SOMEBODY = -8  # singular "they" after "a customer"
GROUP = -17
SINGULAR_THEY = -23
# The least salience that a link needs.
ENOUGH_FOR_PERSON = -18
ENOUGH_FOR_THEY = -1
ENOUGH_FOR_ITS = -1
ENOUGH_FOR_IT = 4
VAGUE_IT = 6  # more, for "it is", "do it" and the like
NEAR_START = -7  # no antecedent can lie further back; set by hand, since the corpora are excerpts
FIRST_MENTIONS = 12

ROLES = {
    "subject": SUBJECT,
    "object": OBJECT,
    "owner": OWNER,
    "oblique": OBLIQUE,
    "other": 0,
    "embedded": EMBEDDED,
    "modifier": MODIFIER,
}
UNSPECIFIC_FORMS = ("bare", "quantified")
LIGHT_VERBS = words("do does did doing done make makes made making get gets got getting")
CONCRETE_CLASSES = words("artifact substance document")
# What one does with another's things and deeds, and seldom with one's own.
OTHER_DIRECTED_VERBS = words("""
    accept admire appreciate arrest await betray borrow buy capture confiscate copy covet criticise criticize
    decline demand deserve earn envy forgive grant hate hear ignore imitate inherit interrupt kidnap obey
    oppose praise question refuse reject request respect seek seize solicit steal trust understand want
    welcome
""")


def threshold(pronoun: Mention) -> float:
    """The least salience that a link needs."""
    return _usual_threshold(pronoun) + NEAR_START * (pronoun.index < FIRST_MENTIONS)


def _usual_threshold(pronoun: Mention) -> float:
    if not pronoun.attributes & INANIMATE:
        return ENOUGH_FOR_PERSON if pronoun.attributes & ANIMATE else ENOUGH_FOR_THEY
    if pronoun.word in ("its", "itself"):
        return ENOUGH_FOR_ITS
    parse = pronoun.parse
    verb = parse.lower[parse.heads[pronoun.head]]
    is_vague = verb in (LIGHT_VERBS if parse.deps[pronoun.head] == "dobj" else COPULAS)
    return ENOUGH_FOR_IT + VAGUE_IT * is_vague


def salience(pronoun: Mention, around: Surroundings, candidates: list[Mention], state: State) -> list[float]:
    parse, entities, quote_of = state.parse, state.clusters.entities, state.quote_of
    role, token, is_quoted = role_of(pronoun), pronoun.head, quote_of[pronoun.head] >= 0
    verb = parse.lower[parse.heads[token]] if role in ("subject", "object") else None
    paragraph = 0 if state.turns else bisect(state.breaks, token)  # a new turn is no new topic
    paragraph_start = state.breaks[paragraph - 1] if paragraph else 0
    placed, fit = _points_by_place(pronoun, around), FITS[pronoun.attributes & (ANIMATE | INANIMATE)]
    per_distance = SENTENCES_BACK + THING_SENTENCES_BACK * (fit is _fit_for_it)
    scores = []
    for rank, candidate in enumerate(candidates):
        entity, head, their_role = entities[candidate.index], candidate.head, role_of(candidate)
        score = (
            ROLES[their_role] + CONJUNCT * is_conjunct(candidate) + fit(pronoun, candidate, entity.attributes)
        )
        score += ANTICIPATED if head > token else CANDIDATES_BACK * log2(1 + rank)
        if len(entity.members) > 1:
            score += ESTABLISHED * log2(min(len(entity.members), 16))
        if their_role == role:
            score += SAME_ROLE + SAME_VERB * (parse.lower[parse.heads[head]] == verb)
        if candidate.kind == PRONOUN:
            if candidate.form != "demonstrative":
                score += SAME_PRONOUN if candidate.form == pronoun.form else OTHER_PRONOUN
        elif candidate.listing == HIDDEN or (candidate.kind != PROPER and candidate.form in UNSPECIFIC_FORMS):
            score += UNSPECIFIC
        if candidate.kind != PRONOUN and fit is not _fit_for_person:
            score += TOPICAL * log2(min(state.recurrence(candidate), 16))
        if candidate.sentence < pronoun.sentence:
            score += per_distance * log2(1 + pronoun.sentence - candidate.sentence)
            if their_role == "subject" and is_main_subject(candidate):
                score += EARLIER_MAIN_SUBJECT
        elif head in placed:
            score += placed[head]
        elif around.earlier_conjunct < head < token and entity.attributes & ANIMATE:
            score += EARLIER_PARTNER
        if (quote_of[head] >= 0) != is_quoted:
            score += ACROSS_QUOTE
        if head < paragraph_start:
            score += ACROSS_PARAGRAPH
        scores.append(score)
    return scores


def _points_by_place(pronoun: Mention, around: Surroundings) -> dict[int | None, float]:
    """For the heads of the phrases that syntax ties to the pronoun."""
    parse = pronoun.parse
    points: dict[int | None, float] = dict.fromkeys(around.subjects_above, SUBJECT_ABOVE)
    points[around.own_subject] = OWN_SUBJECT
    if parse.deps[pronoun.head] == "poss":
        owned = parse.heads[pronoun.head]
        governor, dep = parse.heads[owned], parse.deps[owned]
        if dep != "dobj" or parse.lemma(governor) not in OTHER_DIRECTED_VERBS:
            points[around.own_subject] = OWNED_BY_SUBJECT
        if dep == "conj":
            points[governor] = points.get(governor, 0) + FIRST_CONJUNCT
    return points


def is_person(candidate: Mention, attributes: int) -> bool:
    may_be = not attributes & INANIMATE and "human" in candidate.knowledge.classes
    return may_be or bool(attributes & (ANIMATE | PERSONAL_NAME))


def _fit_for_person(pronoun: Mention, candidate: Mention, attributes: int) -> float:
    score = NAME * (candidate.kind == PROPER) + PERSON_AS_SUBJECT * (role_of(candidate) == "subject")
    if candidate.kind == PRONOUN:
        score += PRONOUN_FOR_PERSON
    if gender := likely_gender(attributes):
        if gender & pronoun.attributes:
            return score + SAME_GENDER
        return score + (NAME_OF_OTHER_GENDER if candidate.head > candidate.start else WORD_OF_OTHER_GENDER)
    if is_person(candidate, attributes):
        return score
    if candidate.kind != PROPER or candidate.form != "bare":
        return score + NOT_KNOWN_AS_PERSON
    if attributes & PLACE and role_of(candidate) not in ("subject", "owner"):
        return score + PLACE_NAME
    is_thing = candidate.knowledge.classes or candidate.parse.words[candidate.head].isupper()
    return score + (NOT_KNOWN_AS_PERSON if is_thing else UNKNOWN_NAME)


def _fit_for_it(pronoun: Mention, candidate: Mention, attributes: int) -> float:
    classes = candidate.knowledge.classes
    score = THING_ACTED_ON * (candidate.parse.deps[candidate.head] in ("dobj", "attr"))
    if attributes & (NUMERIC | PERSONAL_NAME | HUMAN) or "time" in classes or "human" in classes:
        return score + UNLIKELY_THING
    return score + CONCRETE * (not CONCRETE_CLASSES.isdisjoint(classes))


def _fit_for_they(pronoun: Mention, candidate: Mention, attributes: int) -> float:
    score = PEOPLE if attributes & (ANIMATE | COLLECTIVE) else LIST_OF_THINGS * candidate.is_coordination
    if is_plural(candidate):
        return score
    if candidate.form in ("indefinite", "quantified") and attributes & ANIMATE:
        return score + SOMEBODY
    return score + (GROUP if attributes & COLLECTIVE else SINGULAR_THEY)


FITS = {ANIMATE: _fit_for_person, INANIMATE: _fit_for_it, 0: _fit_for_they}
