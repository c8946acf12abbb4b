"""People who act together, and so may be called "they"."""

from spacy_sieve.attributes import ANIMATE, COLLECTIVE, FIRST, PERSONAL_NAME, SECOND, SINGULAR
from spacy_sieve.clusters import Entity
from spacy_sieve.facts.roles import role_of
from spacy_sieve.mention import HIDDEN, PROPER, Mention
from spacy_sieve.state import State

WINDOW = 20  # earlier mentions
MAX_PARTS = 3


def people_together(pronoun: Mention, state: State) -> list[Mention]:
    """The two or three individuals who are arguments in the pronoun's sentence, or else in the last."""
    people: dict[Entity, Mention] = {}
    sentence = pronoun.sentence
    for mention in reversed(state.mentions[max(pronoun.index - WINDOW, 0) : pronoun.index]):
        if mention.sentence != sentence and (len(people) > 1 or mention.sentence < pronoun.sentence - 1):
            break
        sentence = mention.sentence
        if _is_individual(mention, state.clusters[mention]):
            people.setdefault(state.clusters[mention], mention)
    return list(people.values())[::-1] if 1 < len(people) <= MAX_PARTS else []


def _is_individual(mention: Mention, entity: Entity) -> bool:
    attributes = entity.attributes
    is_person = attributes & (ANIMATE | PERSONAL_NAME) and not attributes & (FIRST | SECOND)
    is_one = attributes & SINGULAR and (mention.kind == PROPER or not attributes & COLLECTIVE)
    if not (is_person and is_one) or mention.listing == HIDDEN or mention.form in ("quantified", "they"):
        return False
    return role_of(mention) in ("subject", "object", "oblique")
