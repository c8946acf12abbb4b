"""What a mention says about its referent, as bits, so that a cluster's attributes are one `|` away."""

# The five agreement attributes of Raghunathan et al. (2010), section 4.2.6.
SINGULAR, PLURAL = 1 << 0, 1 << 1
MASCULINE, FEMININE, NEUTER = 1 << 2, 1 << 3, 1 << 4
FIRST, SECOND, THIRD = 1 << 5, 1 << 6, 1 << 7
ANIMATE, INANIMATE = 1 << 8, 1 << 9
HUMAN, ORGANIZATION, PLACE, NUMERIC, OTHER_NAME = (1 << bit for bit in range(10, 15))

NUMBER = SINGULAR | PLURAL
GENDER = MASCULINE | FEMININE | NEUTER
PERSON = FIRST | SECOND | THIRD
ANIMACY = ANIMATE | INANIMATE
ENTITY_TYPE = HUMAN | ORGANIZATION | PLACE | NUMERIC | OTHER_NAME

# Gender without stereotypes: stated by a pronoun, a title or a word's meaning, or guessed from a name.
STATED_MASCULINE, STATED_FEMININE = 1 << 15, 1 << 16
GUESSED_MASCULINE, GUESSED_FEMININE = 1 << 17, 1 << 18
STATED_GENDER = STATED_MASCULINE | STATED_FEMININE

PERSONAL_NAME = 1 << 19  # has a title or a known given name, whatever its entity label
COLLECTIVE = 1 << 20  # singular in form, but may be called "they"
ANIMAL = 1 << 21  # animate, but may be called "it"

NAMES = {
    SINGULAR: "singular",
    PLURAL: "plural",
    STATED_MASCULINE: "masculine",
    STATED_FEMININE: "feminine",
    GUESSED_MASCULINE: "probably masculine",
    GUESSED_FEMININE: "probably feminine",
    FIRST: "first person",
    SECOND: "second person",
    THIRD: "third person",
    ANIMATE: "animate",
    INANIMATE: "inanimate",
    COLLECTIVE: "collective",
}


def agree(one: int, other: int, *attributes: int) -> bool:
    """Whether two sets of values overlap in each of the attributes. An unknown value matches anything."""
    for attribute in attributes:
        if one & attribute and other & attribute and not one & other & attribute:
            return False
    return True


def likely_gender(attributes: int) -> int:
    """The stated gender, or else the guessed one in its place."""
    guessed = STATED_MASCULINE * bool(attributes & GUESSED_MASCULINE)
    return attributes & STATED_GENDER or guessed | STATED_FEMININE * bool(attributes & GUESSED_FEMININE)


def describe(values: int) -> list[str]:
    return [name for bit, name in NAMES.items() if values & bit]
