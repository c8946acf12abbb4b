"""Signs that a wrong link has given a mention a name that cannot be its own."""

from spacy_sieve.attributes import (
    ANIMACY,
    COLLECTIVE,
    HUMAN,
    INANIMATE,
    PERSONAL_NAME,
    STATED_GENDER,
    agree,
)
from spacy_sieve.clusters import Entity
from spacy_sieve.english import words
from spacy_sieve.facts.names import name_words
from spacy_sieve.mention import NOMINAL, Mention
from spacy_sieve.plurals import singular
from spacy_sieve.rewriting.number import is_plural
from spacy_sieve.views.main_mention import is_name, own_words

MAY_BE_HE_OR_SHE = words("human animal vehicle country celestial_body")
MAY_BE_THEY = words("human animal group facility location")  # "the shop says they are closed"


def pronoun_clashes(pronoun: Mention, main: Mention, entity: Entity) -> bool:
    """As "he" does with "Mrs. Hale", "it" with "the tenants" and "they" with "the lamp"."""
    if not agree(pronoun.attributes, main.attributes, STATED_GENDER):
        return True
    parse, classes = main.parse, main.knowledge.classes
    is_common = main.kind == NOMINAL and parse.words[main.head].islower()
    is_thing = is_common and classes and main.attributes & ANIMACY == INANIMATE
    is_plural_noun = is_common and parse.tags[main.head] == "NNS"
    if pronoun.form == "they":
        is_one_thing = is_thing and not main.attributes & COLLECTIVE and MAY_BE_THEY.isdisjoint(classes)
        return bool(is_one_thing or entity.attributes & STATED_GENDER) and not is_plural(main, pronoun)
    if pronoun.form == "it":  # but "the data", "politics" and "fish and chips" may be "it"
        return is_plural_noun and main.word.endswith("s") and singular(main.word) != main.word
    if pronoun.form in ("he", "she", "i"):
        return (
            is_plural_noun or main.is_coordination or bool(is_thing and MAY_BE_HE_OR_SHE.isdisjoint(classes))
        )
    return False


def is_another_person(mention: Mention, main: Mention) -> bool:
    """Whether the mention names someone in a way that the main mention does not cover."""
    if not all(m.attributes & (HUMAN | PERSONAL_NAME) and is_name(m) for m in (mention, main)):
        return False
    titles, main_titles = ({*m.knowledge.titles} & {*name_words(m)} for m in (mention, main))
    if titles and main_titles and titles.isdisjoint(main_titles):
        return True
    ours, theirs = set(own_words(mention)), set(own_words(main))
    is_nickname = theirs & {*mention.knowledge.formal_names} or ours & {*main.knowledge.formal_names}
    return not (ours <= theirs or theirs <= ours or is_nickname)
