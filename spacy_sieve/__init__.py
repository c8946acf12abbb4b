"""English coreference resolution for spaCy: `nlp.add_pipe("sieve_coref")`, then `doc._.coref_clusters`."""

from importlib import import_module
from typing import Any

# The public names, by module. They load on first use, because spaCy imports this package at start-up.
_MODULES = {
    "Cluster": "views.cluster",
    "Edit": "rewriting.edit",
    "Link": "views.cluster",
    "Mention": "mention",
    "MentionLink": "mention",
    "NominalPass": "passes.search",
    "Pass": "passes.base",
    "PronounPass": "passes.search",
    "Proposal": "mention",
    "State": "state",
    "explain": "views.explanation",
    "find_edits": "rewriting.resolved",
    "register_extensions": "pipeline.extensions",
    "render": "rendering.page",
    "resolve_long": "books",
    "resolve_text": "rewriting.resolved",
    "sieve_pass": "passes.base",
    "to_json": "views.plain",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'spacy_sieve' has no attribute '{name}'")
    return getattr(import_module(f"spacy_sieve.{_MODULES[name]}"), name)
