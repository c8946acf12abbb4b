"""Relative pronouns by attachment and agreement, and by collocation where there is a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from spacy_sieve.collocations.triples import noun_at
from spacy_sieve.collocations.ttest import CRITICAL_T, Association, Unit
from spacy_sieve.mention import Mention, Proposal
from spacy_sieve.passes.relatives.candidates import Relative, relatives
from spacy_sieve.passes.relatives.preferences import points
from spacy_sieve.passes.relatives.ttest import Slot, TablePass, find_slot
from spacy_sieve.state import State

if TYPE_CHECKING:
    from spacy_sieve.collocations.table import CollocationTable

# All three come from GUM's training clauses, the points with a table of general English.
CLEAR = 10  # points with which the nearest phrase wins at once; no answer there is the worse for it
POINTS_IF_SIGNIFICANT: dict[Unit, int] = {"words": 3, "classes": 1}
PRECISION = {"nearest": 0.94, "attachment": 0.76, "reattachment": 0.84}


@dataclass(eq=False)
class RelativePronouns(TablePass):
    """The candidate with the most points: "[the students] of the school [who] were late"."""

    def propose(self, state: State) -> Iterator[Proposal]:
        table = self.collocations()
        for relative in relatives(state):
            slot = find_slot(state.parse, relative.clause) if table else None
            antecedent, rule = _choose(relative, slot, table)
            if antecedent:
                association = next(iter(_significant(antecedent, slot, table).values()), None)
                evidence = slot.evidence(association) if slot and association else None
                yield Proposal(relative.pronoun, antecedent, rule, PRECISION[rule], evidence)


def _choose(
    relative: Relative, slot: Slot | None, table: "CollocationTable | None"
) -> tuple[Mention | None, str]:
    scores: dict[Mention, float] = {}
    for candidate in relative.candidates:
        mention, score = candidate.mention, points(candidate, relative.clause)
        if score >= CLEAR and not scores:
            return mention, "nearest"
        scores[mention] = score + sum(
            map(POINTS_IF_SIGNIFICANT.__getitem__, _significant(mention, slot, table))
        )
    best = max(scores, key=scores.__getitem__, default=None)
    return best, "attachment" if best and best.head == relative.clause.anchor else "reattachment"


def _significant(
    mention: Mention, slot: Slot | None, table: "CollocationTable | None"
) -> dict[Unit, Association]:
    if not (slot and table):
        return {}
    noun = noun_at(mention.parse, mention.head)
    found = {by: table.association(*slot, noun, by=by) for by in POINTS_IF_SIGNIFICANT}
    return {by: pair for by, pair in found.items() if pair and pair.t > CRITICAL_T[0.10]}
