"""The component `sieve_lexicons`."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from spacy_sieve.facts.agreement import LABEL_ATTRIBUTES
from spacy_sieve.facts.description import NUMERIC_LABELS
from spacy_sieve.facts.lexical import LexicalFacts
from spacy_sieve.lexicons import Lexicons, read_entries
from spacy_sieve.mention import PRONOUN, PROPER
from spacy_sieve.passes.base import Step
from spacy_sieve.pipeline.persistence import Persistent
from spacy_sieve.state import State


class LexiconLookup(Step, Persistent):
    """Adds what the lexicons know to each mention."""

    factory_name = format_name = "sieve_lexicons"

    def __init__(
        self,
        *,
        entries: Mapping[str, Mapping[str, str]],
        files: Mapping[str, str],
        entity_labels: Mapping[str, str],
    ) -> None:
        for label in entity_labels.values():
            if label not in LABEL_ATTRIBUTES:
                known = ", ".join(sorted(LABEL_ATTRIBUTES))
                raise ValueError(f"entity_labels maps to the unknown label '{label}'. Choose from: {known}.")
        for word in chain(entity_labels, *entries.values()):
            if ":" in str(word) or "=" in str(word):
                raise ValueError(
                    f"A saved config cannot hold the key {word!r}, because of its ':' or '='. "
                    "Rename a label; put a lexicon entry in a file, and name that under 'files'."
                )
        self.entity_labels = dict(entity_labels)
        self._entries, self._files = entries, files
        # Files are read on first use, since a saved pipeline brings their contents and not the files.
        self._facts = None if files else LexicalFacts(Lexicons(entries))

    @property
    def facts(self) -> LexicalFacts:
        if self._facts is None:
            entries = read_entries(self._files)
            for table, overrides in self._entries.items():
                entries.setdefault(table, {}).update(overrides)
            self._facts = LexicalFacts(Lexicons(entries))
        return self._facts

    @property
    def lexicons(self) -> Lexicons:
        return self.facts.lexicons

    def apply(self, state: State) -> None:
        add_facts = self.facts.add_to
        for mention in state.mentions:
            if mention.kind != PRONOUN:
                if mention.label in self.entity_labels:
                    mention.label = self.entity_labels[mention.label]
                    if not mention.is_coordination and mention.label not in NUMERIC_LABELS:
                        mention.kind = PROPER
                add_facts(mention)
        state.clusters.refresh_attributes()
        state.unsaved_mentions = state.mentions

    def dump(self) -> Any:
        return self.lexicons.entries

    def restore(self, data: Any) -> None:
        self._facts = LexicalFacts(Lexicons(data))
