"""English coreference resolution for spaCy."""
