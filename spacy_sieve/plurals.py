"""The singular of a noun, from the tables of spacy-lookups-data."""

from functools import cache

# Forms that those tables lack or would reduce wrongly.
IRREGULAR = {"people": "person", "men": "man"} | {word: word for word in ("species", "series", "means")}
# A known noun with such an ending is singular: "boss", "status", "basis", "physics".
SINGULAR_ENDINGS = ("ss", "us", "sis", "ics")


def singular(word: str) -> str:
    """The singular of a lower-case noun. A singular or unknown word comes back as it is."""
    nouns, exceptions, endings = _tables()
    if word in exceptions:
        return exceptions[word]
    if word.endswith(SINGULAR_ENDINGS) and word in nouns:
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
