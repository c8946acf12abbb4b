"""Relative pronouns by the t test (Fisher and Riloff 1992)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from spacy_sieve.collocations.triples import Noun, is_passive, lemma, noun_at
from spacy_sieve.collocations.ttest import Association, Unit, critical_t
from spacy_sieve.mention import PROPER, Mention, Proposal
from spacy_sieve.parse import Parse
from spacy_sieve.passes.base import Pass
from spacy_sieve.passes.relatives.candidates import Relative, relatives
from spacy_sieve.state import State
from spacy_sieve.syntax.dependency import ancestors
from spacy_sieve.syntax.relatives import PERSONAL_RELATIVES, RelativeClause

if TYPE_CHECKING:
    from spacy_sieve.collocations.table import CollocationTable

ACTIVE_ROLES = {"subject": "object", "by": "subject"}  # what a passive clause's roles become
PRECISION = 0.9  # on the MUC-4 test sets, with the default settings


class Slot(NamedTuple):
    """The place that the antecedent takes in the relative clause, once that is made active."""

    verb: str
    role: str

    def evidence(self, association: Association) -> dict[str, float | str]:
        return {"t": association.t, "term": association.term, "verb": self.verb, "role": self.role}


def find_slot(
    parse: Parse, clause: RelativeClause, *, parsed_role: bool = True, abstain_on_be: bool = True
) -> Slot | None:
    role = clause.role if parsed_role else "subject"
    if clause.verb is None or role is None:
        return None
    verb = lemma(parse, clause.verb)
    if abstain_on_be and verb == "be":
        return None
    return Slot(verb, ACTIVE_ROLES.get(role, role) if is_passive(parse, clause.verb) else role)


@dataclass(eq=False)
class TablePass(Pass):
    """A pass that can consult a collocation table."""

    def collocations(self) -> "CollocationTable | None":
        raise NotImplementedError


@dataclass(eq=False)
class RelativeTTest(TablePass):
    """The candidate with the highest significant t, the rightmost on a tie. Otherwise it abstains."""

    by: Unit = "classes"
    level: float = 0.10
    who_constraint: bool = True
    abstain_on_be: bool = True
    parsed_role: bool = True
    whole_clause: bool = False

    def __post_init__(self) -> None:
        critical_t(self.level)

    def propose(self, state: State) -> Iterator[Proposal]:
        table = self.collocations()
        if table is not None:
            yield from filter(None, (self._choose(relative, table) for relative in relatives(state)))

    def _choose(self, relative: Relative, table: "CollocationTable") -> Proposal | None:
        pronoun, parse = relative.pronoun, relative.pronoun.parse
        slot = find_slot(
            parse, relative.clause, parsed_role=self.parsed_role, abstain_on_be=self.abstain_on_be
        )
        if slot is None:
            return None
        wants_person = self.who_constraint and pronoun.word in PERSONAL_RELATIVES
        best, to_beat = None, critical_t(self.level)
        for mention in self._candidates(relative):
            noun = _as_who(mention, table) if wants_person else noun_at(parse, mention.head)
            association = noun and table.association(*slot, noun, by=self.by)
            if association and association.t > to_beat:
                best = Proposal(pronoun, mention, self.by, PRECISION, slot.evidence(association))
                to_beat = association.t
        return best

    def _candidates(self, relative: Relative) -> list[Mention]:
        """From right to left: the last noun phrase and those that it ends, or the whole clause before."""
        most_verbs = 1 if self.whole_clause else 0
        mentions = [
            c.mention for c in relative.candidates if c.verbs_between <= most_verbs and not c.is_aside
        ]
        if self.whole_clause or not mentions:
            return mentions
        last = mentions[0]
        enclosing = {last.head, *ancestors(last.parse, last.head)}
        return [mention for mention in mentions if mention.head in enclosing]


def _as_who(mention: Mention, table: "CollocationTable") -> Noun | None:
    """The paper's constraint: a human, an organisation or a name. Names and numbers then mean people."""
    noun = noun_at(mention.parse, mention.head)
    if table.classes_of.is_human_or_group(noun):
        return noun
    is_number = mention.parse.tags[mention.head] == "CD" or noun.lemma == "one"
    is_name = mention.kind == PROPER or not table.classes_of(noun)
    return Noun(noun.lemma, "PERSON") if is_name or is_number else None
