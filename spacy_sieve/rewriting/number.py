"""Whether a name is singular or plural."""

from spacy_sieve.attributes import HUMAN, PERSONAL_NAME
from spacy_sieve.english import PLURAL_TAGS, PROPER_TAGS, SUBJECTS, words
from spacy_sieve.mention import Mention
from spacy_sieve.plurals import singular

UNMARKED_PLURALS = words("people police cattle clergy poultry vermin folk")
ZERO_PLURALS = words("sheep deer fish salmon trout aircraft spacecraft offspring series species")
PLURAL_VERBS = words("are were have do")


def is_plural(mention: Mention, pronoun: Mention) -> bool:
    """Whether the mention takes a plural verb. Where its form does not tell, the pronoun does."""
    parse, head = mention.parse, mention.head
    if pronoun.form in ("he", "she", "it", "i"):
        return False
    if mention.is_coordination or parse.tags[head] in (*PLURAL_TAGS, "JJ"):
        return True
    if mention.word in UNMARKED_PLURALS or mention.word in ZERO_PLURALS:
        return mention.form != "indefinite"
    if parse.tags[head] in PROPER_TAGS and mention.word.endswith("s") and mention.form == "definite":
        return True  # "the Smiths"
    verb = parse.heads[head]
    auxiliary = parse.child(verb, ("aux", "auxpass"))
    finite = verb if auxiliary is None else auxiliary
    is_sole_subject = parse.deps[head] in SUBJECTS and parse.child(head, ("conj",)) is None
    return is_sole_subject and parse.lower[finite] in PLURAL_VERBS  # "the team are"


def ends_in_plural(mention: Mention, last: int, pronoun: Mention) -> bool:
    """Whether a final "s" is a plural ending, as in "the farmers" and "General Motors" but not "James"."""
    parse = mention.parse
    if last == mention.head and pronoun.form in ("he", "she"):
        return False
    if parse.tags[last] in PLURAL_TAGS:
        return not (mention.is_coordination and parse.labels[last] == "PERSON")
    if parse.tags[last] not in PROPER_TAGS or mention.is_coordination:
        return False
    if last == mention.head and is_plural(mention, pronoun):
        return True
    is_compound = parse.tags[last - 1] in PROPER_TAGS and last > mention.start
    is_person = mention.attributes & (HUMAN | PERSONAL_NAME)
    return is_compound and not is_person and singular(parse.lower[last]) != parse.lower[last]
