"""Passes 3 to 6 (sections 4.2.3 to 4.2.5)."""

from collections.abc import Hashable, Iterable

from spacy_sieve.clusters import Feature
from spacy_sieve.mention import PROPER, Mention
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.paper.head_features import (
    cluster_head_match,
    compatible_modifiers,
    content_words,
    head_words,
    relaxed_cluster_head_match,
    word_inclusion,
)
from spacy_sieve.passes.search import NominalPass
from spacy_sieve.state import State

MAX_CLUSTER_KEYS = (
    50  # keeps the time linear: in a cluster with more words, only the first mention offers all
)


class HeadPass(NominalPass):
    max_candidates = 10  # with the same head; ten times as many move no score by 0.1

    def wants(self, mention: Mention, state: State) -> Iterable[Hashable]:
        return head_words(mention)

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        return _with_cluster(head_words, antecedent, state)


@sieve_pass("sieve_strict_head")
class StrictHead(HeadPass):
    """Same head, and nothing new said: "the Florida Supreme Court" ... "the Florida court"."""

    rule = "strict_head"

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        return (
            cluster_head_match(mention, antecedent, state)
            and word_inclusion(mention, antecedent, state)
            and compatible_modifiers(mention, antecedent)
            and not state.syntax.i_within_i(mention, antecedent)
        )


@sieve_pass("sieve_head_word_inclusion")
class HeadWordInclusion(HeadPass):
    """Same head, and no word that the antecedent's whole cluster lacks."""

    rule = "word_inclusion"

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        return (
            cluster_head_match(mention, antecedent, state)
            and word_inclusion(mention, antecedent, state)
            and not state.syntax.i_within_i(mention, antecedent)
        )


@sieve_pass("sieve_head_modifiers")
class HeadModifiers(HeadPass):
    """Same head, and no noun or adjective that the antecedent lacks."""

    rule = "compatible_modifiers"

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        return (
            cluster_head_match(mention, antecedent, state)
            and compatible_modifiers(mention, antecedent)
            and not state.syntax.i_within_i(mention, antecedent)
        )


@sieve_pass("sieve_relaxed_head")
class RelaxedHead(HeadPass):
    """A name's head anywhere in a name of its type: "Circuit Judge N. Sanders Sauls" ... "Sanders"."""

    rule = "relaxed_head"

    def scope(self, state: State) -> Iterable[Mention]:
        return [mention for mention in state.mentions if mention.label and mention.kind == PROPER]

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        return _with_cluster(content_words, antecedent, state)

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        return (
            bool(mention.label)
            and mention.label == antecedent.label
            and relaxed_cluster_head_match(mention, antecedent, state)
            and word_inclusion(mention, antecedent, state)
            and not state.syntax.i_within_i(mention, antecedent)
        )


def _with_cluster(feature: Feature[str], mention: Mention, state: State) -> Iterable[str]:
    entity = state.clusters[mention]
    if len(entity.members) == 1:
        return feature(mention)
    shared = entity.gather(feature)
    return shared if len(shared) <= MAX_CLUSTER_KEYS or entity.first is mention else feature(mention)
