"""A mention's grammatical role, and the clauses around it."""

from typing import NamedTuple

from spacy_sieve.attributes import PLURAL, SINGULAR
from spacy_sieve.english import PLURAL_TAGS, SUBJECTS, VERB_TAGS
from spacy_sieve.mention import PRONOUN, Mention
from spacy_sieve.syntax.binding import subject_of
from spacy_sieve.syntax.dependency import ancestors

ROLE_OF_DEP = {
    **dict.fromkeys(("nsubj", "nsubjpass", "ROOT"), "subject"),  # a root noun is a heading, or lost its verb
    **dict.fromkeys(("dobj", "dative", "attr"), "object"),
    **dict.fromkeys(("compound", "nmod", "amod", "nummod"), "modifier"),
    "poss": "owner",
    "pobj": "oblique",
}


def role_of(mention: Mention) -> str:
    """One of the roles above, or "embedded" for the object of a noun's preposition, or "other"."""
    if mention.role is None:
        parse, head = mention.parse, _first_conjunct(mention)
        mention.role = ROLE_OF_DEP.get(parse.deps[head], "other")
        if mention.role == "oblique" and parse.tags[parse.heads[parse.heads[head]]] not in VERB_TAGS:
            mention.role = "embedded"
    return mention.role


def is_main_subject(mention: Mention) -> bool:
    parse = mention.parse
    return role_of(mention) == "subject" and parse.deps[parse.heads[_first_conjunct(mention)]] == "ROOT"


def is_conjunct(mention: Mention) -> bool:
    """One member of a coordination, the first or a later."""
    parse, head = mention.parse, mention.head
    if parse.deps[head] == "conj":
        return True
    return parse.right_edges[head] >= mention.end and parse.child(head, ("conj",)) is not None


def _first_conjunct(mention: Mention) -> int:
    """Each member of a coordination has the role of the whole."""
    parse, head = mention.parse, mention.head
    if parse.deps[head] != "conj":
        return head
    first = next((token for token in ancestors(parse, head) if parse.deps[token] != "conj"), head)
    return head if parse.tags[first] in VERB_TAGS else first


def is_plural(mention: Mention) -> bool:
    """Plural in form, and not only in what it may be called."""
    if mention.kind == PRONOUN:
        return bool(mention.attributes & PLURAL)
    is_plural_noun = mention.parse.tags[mention.head] in PLURAL_TAGS and mention.label != "GPE"
    return is_plural_noun or mention.is_coordination or not mention.attributes & SINGULAR


class Surroundings(NamedTuple):
    """The verbs above a mention, and the head tokens of their subjects."""

    verbs: list[int]
    own_subject: int | None
    subjects_above: list[int | None]
    earlier_conjunct: int  # "met" for the "her" of "met Ann and thanked her"; otherwise the mention's head


def surroundings_of(mention: Mention) -> Surroundings:
    parse = mention.parse
    deps, heads = parse.deps, parse.heads
    verbs = [head for head in ancestors(parse, mention.head) if parse.tags[head] in VERB_TAGS]
    own_subject, *above = [subject_of(parse, verb) for verb in verbs[:3]] or [None]
    conjuncts = (
        heads[verb] for verb in verbs if deps[verb] == "conj" and parse.child(verb, SUBJECTS) is None
    )
    return Surroundings(verbs, own_subject, above, next(conjuncts, mention.head))
