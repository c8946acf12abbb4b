"""Definite descriptions that name the kind of an earlier entity."""

from collections.abc import Hashable, Iterable, Sequence

from spacy_sieve.attributes import ANIMATE, PERSONAL_NAME, SINGULAR
from spacy_sieve.constraints import can_link
from spacy_sieve.english import words
from spacy_sieve.facts.roles import is_main_subject, role_of
from spacy_sieve.mention import NOMINAL, PROPER, Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.search import NominalPass
from spacy_sieve.state import State

# The nouns that stand for a name of each type, whatever the name is.
LABEL_OF_NOUN = {
    **dict.fromkeys(
        words(
            "company firm corporation business organization organisation agency group club charity startup "
            "retailer manufacturer maker airline bank carrier publisher studio giant"
        ),
        "ORG",
    ),
    **dict.fromkeys(words("city town village country nation province county island capital"), "GPE"),
    **dict.fromkeys(words("river lake sea ocean mountain desert valley"), "LOC"),
    **dict.fromkeys(words("book novel film movie song album play poem painting series"), "WORK_OF_ART"),
}
# Semantic classes whose own name can stand for a member: "a truck" ... "the vehicle".
SUPERORDINATES = words("vehicle aircraft ship weapon animal device drug disease document")
UNLABELLED_MAY_BE = ("ORG", "LOC")  # a name with no entity label, if it is a sentence's subject
REACH = 3  # sentences


@sieve_pass("sieve_descriptions")
class Descriptions(NominalPass):
    """A name or a noun, then its kind: "Acme Inc." ... "the company"; "a truck" ... "the vehicle"."""

    def tries(self, mention: Mention, state: State) -> bool:
        if mention.end - mention.start != 2 or not (_label_of(mention) or mention.word in SUPERORDINATES):
            return False
        is_plain = mention.text in (f"the {mention.word}", f"this {mention.word}")
        return is_plain and mention.kind == NOMINAL and state.clusters.is_first(mention)

    def wants(self, mention: Mention, state: State) -> Iterable[Hashable]:
        return (_label_of(mention) or mention.word,)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        if not antecedent.attributes & SINGULAR:
            return ()
        kinds = SUPERORDINATES.intersection(antecedent.knowledge.classes)
        if antecedent.kind != PROPER:
            return kinds
        if antecedent.label or antecedent.attributes & (ANIMATE | PERSONAL_NAME):
            return (antecedent.label, *kinds)
        is_actor = antecedent.parse.deps[antecedent.head] == "nsubj" and is_main_subject(antecedent)
        return UNLABELLED_MAY_BE if is_actor else ()

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        """The latest subject, or else the entity with the most mentions."""
        near = [
            antecedent
            for antecedent in earlier[:-10:-1]
            if mention.sentence - antecedent.sentence <= REACH
            and not antecedent.contains(mention)
            and not _are_arguments_of_one_verb(mention, antecedent)
            and can_link(mention, antecedent, state)
        ]
        if not near:
            return None
        best = max(near, key=lambda m: (role_of(m) == "subject", len(state.clusters[m].members)))
        return Proposal(mention, best, "kind_of_name" if _label_of(mention) else "kind_of_noun")


def _label_of(noun: Mention) -> str | None:
    is_company = "company" in noun.knowledge.classes and "human" not in noun.knowledge.classes
    return "ORG" if is_company else LABEL_OF_NOUN.get(noun.word)


def _are_arguments_of_one_verb(one: Mention, other: Mention) -> bool:
    return one.parse.heads[one.head] == one.parse.heads[other.head]
