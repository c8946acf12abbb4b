"""The singular of a noun, from the tables of spacy-lookups-data."""

from functools import cache

# Plurals that those tables lack, or list as singular nouns in their own right.
IRREGULAR = {"people": "person", "men": "man"}


def singular(word: str) -> str:
    """The singular of a lower-case noun. A singular or unknown word comes back as it is."""
    nouns, exceptions, endings = _tables()
    if word in exceptions:
        return exceptions[word]
    if word.endswith("ss"):
        return word
    for ending, replacement in endings:
        if word.endswith(ending) and (stem := word.removesuffix(ending) + replacement) in nouns:
            return stem
    return word


@cache
def _tables() -> tuple[frozenset[str], dict[str, str], list[list[str]]]:
    from spacy.util import load_language_data
    from spacy_lookups_data import en

    nouns, exceptions, endings = (
        load_language_data(en[table])["noun"]  # type: ignore[call-overload]
        for table in ("lemma_index", "lemma_exc", "lemma_rules")
    )
    return frozenset(nouns), {word: lemmas[0] for word, lemmas in exceptions.items()} | IRREGULAR, endings
