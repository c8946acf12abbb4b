"""Relative pronouns by attachment and agreement, and by collocation where there is a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from spacy_sieve.collocations.triples import noun_at
from spacy_sieve.collocations.ttest import CRITICAL_T, Association, Unit
from spacy_sieve.mention import Mention, Proposal
from spacy_sieve.passes.relatives.candidates import Relative, relatives
from spacy_sieve.passes.relatives.preferences import OBJECTIONS, points, traits
from spacy_sieve.passes.relatives.ttest import Slot, TablePass, find_slot
from spacy_sieve.state import State

if TYPE_CHECKING:
    from spacy_sieve.collocations.table import CollocationTable

# These come from GUM's training clauses, the points with a table of general English.
CLEAR = 10  # points with which the nearest phrase wins at once, if nothing objects
POINTS_IF_SIGNIFICANT: dict[Unit, int] = {"words": 3, "classes": 1}
PRECISION = {"nearest": 0.95, "attachment": 0.81, "reattachment": 0.81}


@dataclass(eq=False)
class RelativePronouns(TablePass):
    """The candidate with the most points: "[the students] of the school [who] were late"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        table = self.collocations()
        for relative in relatives(state):
            slot = find_slot(state.parse, relative.clause) if table else None
            antecedent, rule = _choose(relative, slot, table)
            if antecedent:
                found = slot and list(_significant(antecedent, slot, table).values())
                evidence = slot.evidence(found[0]) if slot and found else None
                yield Proposal(relative.pronoun, antecedent, rule, PRECISION[rule], evidence)


def _choose(
    relative: Relative, slot: Slot | None, table: "CollocationTable | None"
) -> tuple[Mention | None, str]:
    clause, best, most = relative.clause, None, -inf
    for candidate in relative.candidates:
        seen = traits(candidate, clause)
        score = points(candidate, seen)
        if best is None and score >= CLEAR and OBJECTIONS.isdisjoint(seen):
            return candidate.mention, "nearest"
        if slot:
            score += sum(POINTS_IF_SIGNIFICANT[by] for by in _significant(candidate.mention, slot, table))
        if score > most:
            best, most = candidate.mention, score
    return best, "attachment" if best and best.head == clause.anchor else "reattachment"


def _significant(
    mention: Mention, slot: Slot | None, table: "CollocationTable | None"
) -> dict[Unit, Association]:
    if not (slot and table):
        return {}
    noun = noun_at(mention.parse, mention.head)
    found = {by: table.association(*slot, noun, by=by) for by in POINTS_IF_SIGNIFICANT}
    return {by: pair for by, pair in found.items() if pair and pair.t > CRITICAL_T[0.10]}
