"""Which nouns go with which verbs in a user's own texts (Fisher and Riloff 1992)."""

from importlib import import_module
from typing import Any

# The public names, by module. They load on first use, because spaCy imports the passes at start-up.
_MODULES = {
    "Association": "ttest",
    "CollocationTable": "table",
    "Noun": "triples",
    "count_collocations": "counting",
    "merge_tables": "table",
    "t_score": "ttest",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
