"""The components `sieve_relative_pronouns` and `sieve_relative_ttest`, and the table that they keep."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.training import Example

from spacy_sieve.passes.base import sieve_pass
from spacy_sieve.passes.relatives.pronouns import RelativePronouns
from spacy_sieve.passes.relatives.ttest import RelativeTTest
from spacy_sieve.pipeline.persistence import Persistent

if TYPE_CHECKING:
    from spacy_sieve.collocations.table import CollocationTable


@dataclass(eq=False)
class KeepsTable(Persistent):
    """`table` names a file. It is read on first use, since a saved pipeline brings its contents."""

    table: str | None = None
    _loaded = None

    def collocations(self) -> "CollocationTable | None":
        if self._loaded is None and self.table is not None:
            self.initialize(table=self.table)
        return self._loaded

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        table: Any = None,
    ) -> None:
        """Take a CollocationTable, or read one from a path."""
        from spacy_sieve.collocations.table import CollocationTable

        if isinstance(table, str | Path):
            table = CollocationTable.from_disk(table)
        if isinstance(table, CollocationTable):
            self._loaded = table
        elif table is not None:
            raise ValueError(f"table must be a CollocationTable or the path of one, not {table!r}.")

    def dump(self) -> Any:
        table = self.collocations()
        return None if table is None else table.to_data()

    def restore(self, data: Any) -> None:
        from spacy_sieve.collocations.table import CollocationTable

        self._loaded = None if data is None else CollocationTable.from_data(data)


@sieve_pass("sieve_relative_pronouns")
class RelativePronounsComponent(KeepsTable, RelativePronouns):
    format_name = "sieve_relative_pronouns"


@sieve_pass("sieve_relative_ttest")
class RelativeTTestComponent(KeepsTable, RelativeTTest):
    format_name = "sieve_relative_ttest"
