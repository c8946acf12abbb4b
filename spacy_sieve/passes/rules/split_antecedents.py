"""A "they" that means several entities at once."""

from collections.abc import Iterator

from spacy_sieve.attributes import ANIMATE, COLLECTIVE, FIRST, PERSONAL_NAME, SECOND, SINGULAR
from spacy_sieve.clusters import Entity
from spacy_sieve.facts.roles import role_of
from spacy_sieve.mention import HIDDEN, PROPER, Mention, Proposal
from spacy_sieve.passes.base import Pass, sieve_pass
from spacy_sieve.state import State

WINDOW = 20  # earlier mentions
MAX_PARTS = 3


@sieve_pass("sieve_split_antecedents")
class SplitAntecedents(Pass):
    """A "they" with no antecedent, after people who act together: "[Anna] met [David]. [They] left"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        for mention in state.mentions:
            if mention.form == "they" and state.clusters.is_first(mention):
                for part in people_together(mention, state):
                    yield Proposal(mention, part, "people_of_one_sentence", is_part=True)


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
    is_argument = role_of(mention) in ("subject", "object", "oblique") and mention.listing != HIDDEN
    return bool(is_person and is_one) and is_argument and mention.form != "quantified"
