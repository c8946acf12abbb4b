"""Names, in all their forms."""

from collections.abc import Hashable, Iterable, Sequence
from math import log2

from spacy_sieve.attributes import NUMBER, ORGANIZATION, PERSONAL_NAME, PLACE, agree
from spacy_sieve.constraints import can_link
from spacy_sieve.english import PLURAL_TAGS, PROPER_TAGS, words
from spacy_sieve.facts.roles import role_of
from spacy_sieve.mention import Mention, Proposal
from spacy_sieve.name_matching import Name, acronyms, are_variants, is_institution, is_name, name_of
from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.search import SearchPass
from spacy_sieve.state import State

LOCATIVES = words("in at near from to into")
MAX_ENTITIES = 8  # that share a word with a name and are weighed against each other


@sieve_pass("sieve_names")
class Names(SearchPass):
    """One name in its forms: "Samuel J. Harrowgate" ... "Sam" ... "Mr. Harrowgate"."""

    def scope(self, state: State) -> Iterable[Mention]:
        return [m for m in state.mentions if (is_name(m) and _names_an_entity(m)) or _is_list_of_names(m)]

    def tries(self, mention: Mention, state: State) -> bool:
        return mention.form not in ("indefinite", "quantified") or mention.parse.tags[mention.start] == "CD"

    def filed_under(self, antecedent: Mention, state: State) -> Iterable[Hashable]:
        name = name_of(antecedent)
        return {name.words, name.words[0], name.words[-1], *name.formal_names, *acronyms(name)}

    def choose(self, mention: Mention, earlier: Sequence[Mention], state: State) -> Proposal | None:
        """Where a short name fits several entities, the most prominent of them takes it."""
        best, best_prominence = None, 0.0
        entities = state.clusters.entities
        settled, tried = {entities[mention.index]}, set()
        for antecedent in reversed(earlier):
            entity = entities[antecedent.index]
            if entity in settled or (entity, antecedent.name) in tried:
                continue
            tried.add((entity, antecedent.name))
            if rule := self.matches(mention, antecedent, state):
                settled.add(entity)
                prominence = len(entity.members) / log2(2 + mention.sentence - antecedent.sentence) ** 2
                prominence *= 4 if rule.startswith("same_") else 1
                if prominence > best_prominence:
                    best, best_prominence = Proposal(mention, antecedent, rule), prominence
                if len(settled) > MAX_ENTITIES:
                    break
        return best

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> str:
        rule = name_rule(mention, antecedent)
        is_apart = rule == "acronym" or not antecedent.contains(mention)  # "the Red Cross (RC)"
        return rule if rule and is_apart and can_link(mention, antecedent, state) else ""


def _names_an_entity(mention: Mention) -> bool:
    """Not a word that was only tagged as a name, an adjective of origin, or a piece of a longer name."""
    parse, head = mention.parse, mention.head
    if mention.attributes & PERSONAL_NAME and mention.form != "indefinite":
        return True
    if parse.words[head].islower() and not mention.label:
        return False
    role = role_of(mention)
    if role == "modifier":
        return bool(mention.label) and not mention.knowledge.places
    if role == "embedded" and mention.knowledge.classes and mention.label != "GPE":
        is_word = head - mention.start <= (mention.form == "definite")
        return not (is_word and parse.tags[parse.heads[parse.heads[head]]] in PROPER_TAGS)
    return True


def _is_list_of_names(mention: Mention) -> bool:
    return mention.is_coordination and mention.parse.tags[mention.head] in PROPER_TAGS


def name_rule(mention: Mention, antecedent: Mention) -> str:
    """How two names are alike, or "" if they are not."""
    if mention.is_coordination or antecedent.is_coordination:
        return "same_list" if mention.text == antecedent.text else ""
    ours, theirs = name_of(mention), name_of(antecedent)
    if ours.words == theirs.words:
        return _same_name_rule(mention, ours)
    if _is_acronym(mention, ours, theirs) or _is_acronym(antecedent, theirs, ours):
        return "acronym"
    if not agree(mention.attributes, antecedent.attributes, NUMBER):
        return ""
    if _may_be_person(mention, ours, theirs) and _may_be_person(antecedent, theirs, ours):
        return _variant_rule(mention, ours, antecedent, theirs) if are_variants(ours, theirs) else ""
    if _lacks_only_kind(mention, ours, antecedent, theirs):
        return "shorter_name"
    is_abridged = mention.word == antecedent.word and set(ours.words) < set(theirs.words)
    if is_abridged and mention.form == "definite" and not theirs.is_personal:
        return "abridged_name"
    return ""


def _same_name_rule(mention: Mention, name: Name) -> str:
    """Precision follows the kind of name."""
    if mention.label == "GPE":
        return "same_place_name"
    return "same_personal_name" if name.is_personal else "same_name"


def _variant_rule(mention: Mention, ours: Name, antecedent: Mention, theirs: Name) -> str:
    is_longer = len(ours.words) > len(theirs.words)
    is_labelled = (mention if is_longer else antecedent).label == "PERSON"
    if not is_labelled or any(
        role_of(m) == "modifier" or m.form == "definite" for m in (mention, antecedent)
    ):
        return "perhaps_personal_name"
    return "longer_personal_name" if is_longer else "shorter_personal_name"


def _is_acronym(mention: Mention, name: Name, full: Name) -> bool:
    spelling = mention.parse.words[mention.head]
    is_capitals = sum(map(str.isupper, spelling)) > 1 or len(spelling) > 2
    return len(name.words) == 1 and is_capitals and not spelling.istitle() and name.words[0] in acronyms(full)


def _may_be_person(mention: Mention, name: Name, other: Name) -> bool:
    """The entity recogniser often takes a lone surname for a company or a town."""
    if name.is_personal:
        return (
            mention.form != "definite"
            or bool(name.titles)
            or (len(name.words) > 1 and mention.label == "PERSON")
        )
    parse = mention.parse
    if mention.form != "bare" or parse.tags[mention.head] in PLURAL_TAGS:
        return False
    if len(name.words) > 1:
        return other.is_personal and not mention.knowledge.classes and not mention.attributes & PLACE
    return other.is_personal and not is_location(mention)


def is_location(mention: Mention) -> bool:
    """As in "lived in [Washington]"."""
    return (
        bool(mention.attributes & PLACE)
        and mention.parse.lower[mention.parse.heads[mention.head]] in LOCATIVES
    )


def _lacks_only_kind(mention: Mention, short: Name, fuller: Mention, long: Name) -> bool:
    """As "Fernwick" does of "Fernwick University"."""
    is_kind = is_institution(long.words, fuller.knowledge) and fuller.attributes & ORGANIZATION
    is_bare = mention.form == "bare" and not mention.attributes & (PLACE | PERSONAL_NAME)
    return bool(is_kind) and short.words == long.words[:-1] and is_bare
