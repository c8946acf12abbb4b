"""Definite noun phrases that repeat an earlier head noun."""

from collections.abc import Hashable, Iterable, Sequence

from spacy_sieve.constraints import can_link
from spacy_sieve.english import words
from spacy_sieve.mention import NOMINAL, PROPER, Mention, Proposal
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.paper.head_features import content_words, head_words
from spacy_sieve.passes.search import NominalPass
from spacy_sieve.state import State

# In sentences. Beyond these, under a third of such links are right on OntoGUM train.
REACH, REACH_OF_FULLER, REACH_OF_BARE = 60, 12, 5
WINDOW = 12  # earlier phrases with the same head that are tried
NO_REFERENT = words("no any every each which what more")
# Set phrases whose noun refers to nothing: "at the time", "on the other hand".
IDIOM_NOUNS = words("time moment way end hand fact meantime contrary whole rest case point matter sake lot")


class SameHeadPass(NominalPass):
    """Links a noun phrase to the nearest with its head noun and all of its other words."""

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        return head_words(antecedent)

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        near = [m for m in earlier[: -WINDOW - 1 : -1] if mention.sentence - m.sentence <= REACH]
        said = set(content_words(mention) if near else ())
        for antecedent in near:
            if (
                said.issubset(content_words(antecedent))
                and not antecedent.contains(mention)
                and (rule := self.matches(mention, antecedent, state))
                and can_link(mention, antecedent, state)
            ):
                return Proposal(mention, antecedent, str(rule))
        return None


@sieve_pass("sieve_definite_nouns")
class DefiniteNouns(SameHeadPass):
    """The same noun, and nothing new said: "a red car" ... "the car". Bare and indefinite ones stay apart."""

    def tries(self, mention: Mention, state: State) -> bool:
        is_definite = mention.form in ("definite", "demonstrative")
        return is_definite and mention.kind == NOMINAL and mention.word != "one" and not is_idiom(mention)

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool | str:
        if antecedent.parse.lower[antecedent.start] in NO_REFERENT or is_idiom(antecedent):
            return False
        distance = mention.sentence - antecedent.sentence
        if antecedent.form == "bare" and antecedent.kind != PROPER:
            return distance <= REACH_OF_BARE and "after_bare_noun"
        if antecedent.end - antecedent.head == mention.end - mention.head and _same_length(
            mention, antecedent
        ):
            return "same_words"
        return distance <= REACH_OF_FULLER and "fewer_words"


@sieve_pass("sieve_possessions")
class Possessions(SameHeadPass):
    """The same noun with the same owner: "Ann's passport" ... "her passport". It goes after the pronouns."""

    def tries(self, mention: Mention, state: State) -> bool:
        return mention.kind == NOMINAL and mention.form == "possessed"

    def scope(self, state: State) -> Iterable[Mention]:
        return [mention for mention in state.mentions if mention.form == "possessed"]

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        owner, said = owner_of(mention, state), _own_words(mention, state)
        for antecedent in earlier[: -WINDOW - 1 : -1] if owner else ():
            other = owner_of(antecedent, state)
            if (
                owner
                and other
                and state.clusters[owner] is state.clusters[other]
                and said <= _own_words(antecedent, state)
                and not antecedent.contains(mention)
                and can_link(mention, antecedent, state)
            ):
                return Proposal(mention, antecedent, "same_owner")
        return None


def owner_of(mention: Mention, state: State) -> Mention | None:
    owner = mention.parse.child(mention.head, ("poss",))
    return None if owner is None else state.by_head.get(owner)


def _own_words(mention: Mention, state: State) -> set[str]:
    owner = owner_of(mention, state)
    return set(content_words(mention)).difference(content_words(owner) if owner else ())


def _same_length(one: Mention, other: Mention) -> bool:
    return one.head - one.start == other.head - other.start


def is_idiom(mention: Mention) -> bool:
    return mention.word in IDIOM_NOUNS and mention.parse.deps[mention.head] in ("pobj", "npadvmod")
