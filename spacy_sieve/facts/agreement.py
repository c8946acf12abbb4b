"""The attributes that tags and entity labels give a mention, with no lexicon (section 4.2.6)."""

from spacy_sieve.attributes import (
    ANIMATE,
    COLLECTIVE,
    HUMAN,
    INANIMATE,
    NUMBER,
    NUMERIC,
    ORGANIZATION,
    OTHER_NAME,
    PLACE,
    PLURAL,
    SINGULAR,
)
from spacy_sieve.english import DEMONSTRATIVES, INDEFINITE_PERSONS, NOUN_TAGS, PARADIGMS, PLURAL_TAGS
from spacy_sieve.facts.description import NUMERIC_LABELS
from spacy_sieve.mention import PRONOUN, Mention

LABEL_ATTRIBUTES = {
    "PERSON": HUMAN | SINGULAR | ANIMATE,
    "ORG": ORGANIZATION | NUMBER | INANIMATE | COLLECTIVE,
    "NORP": OTHER_NAME,
    **dict.fromkeys(("GPE", "LOC", "FAC"), PLACE | SINGULAR | INANIMATE),
    **dict.fromkeys(
        ("PRODUCT", "EVENT", "WORK_OF_ART", "LAW", "LANGUAGE"), OTHER_NAME | SINGULAR | INANIMATE
    ),
    **dict.fromkeys(NUMERIC_LABELS, NUMERIC | INANIMATE),
    "CARDINAL": NUMERIC,
}


def surface_attributes(mention: Mention) -> int:
    if mention.kind == PRONOUN:
        if mention.form in PARADIGMS:
            return PARADIGMS[mention.form][1]
        return DEMONSTRATIVES[mention.word] if mention.form == "demonstrative" else 0
    attributes = LABEL_ATTRIBUTES.get(mention.label, OTHER_NAME) if mention.label else 0
    if mention.is_coordination:
        return attributes & (ANIMATE | INANIMATE) | PLURAL
    if mention.word in INDEFINITE_PERSONS:
        return SINGULAR | ANIMATE
    tag = mention.parse.tags[mention.head]
    if tag in NOUN_TAGS and not attributes & NUMBER:
        attributes |= PLURAL if tag in PLURAL_TAGS else SINGULAR
    return attributes
