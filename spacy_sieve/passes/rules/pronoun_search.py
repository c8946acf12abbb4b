"""Which mentions a third-person pronoun could mean, by agreement and binding."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache

from spacy_sieve.attributes import (
    ANIMAL,
    ANIMATE,
    COLLECTIVE,
    FIRST,
    HUMAN,
    INANIMATE,
    NEUTER,
    NUMERIC,
    PERSONAL_NAME,
    PLACE,
    PLURAL,
    SECOND,
    SINGULAR,
    STATED_FEMININE,
    STATED_GENDER,
    STATED_MASCULINE,
    THIRD,
)
from spacy_sieve.constraints import can_link
from spacy_sieve.english import REFLEXIVES, SUBJECTS, THIRD_PERSON, words
from spacy_sieve.facts.names import name_words
from spacy_sieve.mention import PRONOUN, PROPER, Mention
from spacy_sieve.name_matching import is_institution
from spacy_sieve.passes.rules.companions import people_together
from spacy_sieve.passes.search import SearchPass
from spacy_sieve.state import State
from spacy_sieve.syntax.binding import disjoint_from
from spacy_sieve.syntax.dependency import ancestors

CLAUSAL_MODIFIERS = words("relcl acl appos advcl")
FRONTED = words("prep advcl advmod")


@cache
def fitting_pronouns(attributes: int, is_name: bool) -> tuple[str, ...]:
    """The pronouns that an entity could be called. No occupation and no name rules a gender out."""
    if attributes & (FIRST | SECOND) and not attributes & THIRD and not is_name:
        return ()
    if attributes & PERSONAL_NAME and not attributes & PLACE:  # whatever the entity recogniser says
        attributes = attributes & ~(INANIMATE | COLLECTIVE | PLURAL) | ANIMATE | SINGULAR
    forms = []
    gender = attributes & STATED_GENDER
    if attributes & SINGULAR or not attributes & PLURAL:
        is_thing = attributes & INANIMATE and not attributes & (ANIMATE | ANIMAL)
        # The entity recogniser's label is too often wrong to keep "he" and "she" from a name.
        if gender or not (attributes & NUMERIC or (is_thing and (not is_name or attributes & THIRD))):
            forms += ["he"] * (gender != STATED_FEMININE) + ["she"] * (gender != STATED_MASCULINE)
        is_doubtful_name = attributes & HUMAN and not attributes & PERSONAL_NAME
        is_person = attributes & ANIMATE and not attributes & (ANIMAL | INANIMATE | COLLECTIVE | NEUTER)
        if not gender and (is_doubtful_name or not is_person):
            forms.append("it")
    may_be_plural = attributes & (PLURAL | COLLECTIVE) or not attributes & (SINGULAR | NUMERIC)
    if may_be_plural or (not gender and (attributes & ANIMATE or (is_name and not attributes & NUMERIC))):
        forms.append("they")
    return tuple(forms)


class ThirdPersonSearch(SearchPass):
    """Offers "he", "she", "it" and "they" the nearest mentions that agreement and binding allow."""

    looks_ahead = True

    def tries(self, mention: Mention, state: State) -> bool:
        return mention.form in THIRD_PERSON and state.clusters.is_first(mention)

    def wants(self, mention: Mention, state: State) -> Iterable[Hashable]:
        return (called(mention),)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        if antecedent.form == "relative":
            return ()
        attributes = state.clusters.entities[antecedent.index].attributes
        if antecedent.head in state.speaker_labels:
            attributes |= PERSONAL_NAME
        return fitting_pronouns(attributes, may_name_person(antecedent))


def may_name_person(mention: Mention) -> bool:
    return mention.kind == PROPER and not is_institution(name_words(mention), mention.knowledge)


def called(pronoun: Mention) -> str:
    """The personal pronoun that could stand in its place."""
    if pronoun.form != "demonstrative":
        return pronoun.form
    return "they" if pronoun.attributes & PLURAL else "it"


def allowed_antecedents(pronoun: Mention, earlier: Sequence[Mention], state: State) -> list[Mention]:
    """Nearest first; a subject that the pronoun anticipates comes last."""
    entities, by_head, form, token = state.clusters.entities, state.by_head, called(pronoun), pronoun.head
    excluded = {entities[pronoun.index]}
    if pronoun.word not in REFLEXIVES:
        excluded.update(entities[by_head[t].index] for t in disjoint_from(state.parse, token) if t in by_head)
    if form == "they":  # after "Anna met David", it is not one of them alone
        people = people_together(pronoun, state)
        excluded.update(entities[m.index] for m in people if m.form not in ("indefinite", "quantified"))
    allowed = [
        candidate
        for candidate in (*reversed(earlier), *_anticipated_subject(pronoun, state))
        if (entity := entities[candidate.index]) not in excluded
        and form in fitting_pronouns(entity.attributes, may_name_person(candidate))
        and (not candidate.start <= token < candidate.end or _is_in_aside(pronoun, candidate))
    ]
    if len(entities[pronoun.index].members) > 1:  # it may have a name already: "She is Ann Lee"
        return [candidate for candidate in allowed if can_link(pronoun, candidate, state)]
    return allowed


def _anticipated_subject(pronoun: Mention, state: State) -> list[Mention]:
    """As in "Despite [his] sore ankle, [Oliver] finished the race"."""
    parse, token = state.parse, pronoun.head
    for head in ancestors(parse, token):
        if head > token and parse.deps[token] in FRONTED and (subject := parse.child(head, SUBJECTS)):
            found = map(state.by_head.get, (subject, parse.child(subject, ("poss",)) or -1))
            return [m for m in found if m and m.start > pronoun.head and m.kind != PRONOUN]
        token = head
    return []


def _is_in_aside(pronoun: Mention, phrase: Mention) -> bool:
    """Only there can a pronoun mean the phrase around it: "[a man who loved [his] dog]"."""
    parse = pronoun.parse
    for token in (pronoun.head, *ancestors(parse, pronoun.head)):
        if parse.heads[token] == phrase.head:
            return parse.deps[token] in CLAUSAL_MODIFIERS
    return False
