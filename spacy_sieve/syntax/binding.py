"""Binding (Chomsky 1981): whom a reflexive must mean, and whom a plain pronoun cannot."""

from spacy_sieve.english import COPULAS, OBJECTS, SUBJECTS, VERB_TAGS, words
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.dependency import MAX_CLIMB, ancestors

SHARES_SUBJECT = words("conj xcomp advcl pcomp prep acomp ccomp dep")
MODIFIES_SUBJECT = words("acl relcl")
OBJECT_FORMS = words("him her them")
# After these, a pronoun may mean the subject: "he took it with him".
SNAKE_PREPOSITIONS = words(
    "with behind before around round beside near above below beneath over about between"
)
PLACING_VERBS = words("be sit stand lie kneel lean crouch stop wait step walk run come go move appear")
# Their subject, not their object, does what the infinitive says: "he promised her to go".
SUBJECT_CONTROL = words("promise promises promised use uses used")
GIVING_VERBS = words(
    "give gives gave given giving hand hands handed offer offers offered wish wishes wished send sends sent "
    "lend lends lent owe owes owed teach teaches teaching taught pay pays paid tell tells told charge "
    "charges charged provide provides provided"
)
ESCORTING_VERBS = words("drive drives drove take takes took walk walks walked send sends sent bring brought")


def subject_of(parse: Parse, verb: int) -> int | None:
    """The verb's subject, even where an earlier verb holds it: "[she] sat down and began to read"."""
    deps = parse.deps
    for _ in range(MAX_CLIMB):
        subject, dep, head = parse.child(verb, SUBJECTS), deps[verb], parse.heads[verb]
        if dep in MODIFIES_SUBJECT and (subject is None or parse.tags[subject] in ("WDT", "WP")):
            return head
        if subject is not None or dep not in SHARES_SUBJECT:
            return subject
        if dep == "xcomp" and parse.lower[head] not in SUBJECT_CONTROL:
            controller = parse.child(head, ("dobj",))
            if controller is not None and controller < verb:
                return controller
        # A finite verb cannot be coordinated with one of another form, whatever the parser says.
        if dep == "conj" and parse.tags[verb] in ("VBD", "VBZ") and _is_out_of_step(parse, head, verb):
            head = next((h for h in ancestors(parse, head) if parse.tags[h] == parse.tags[verb]), head)
        verb = head
    return None


def governing_verb(parse: Parse, token: int) -> int | None:
    """The nearest verb above the token."""
    heads, tags = parse.heads, parse.tags
    for _ in range(MAX_CLIMB):
        if heads[token] == token:
            break
        token = heads[token]
        if tags[token] in VERB_TAGS:
            return token
    return None


def disjoint_from(parse: Parse, pronoun: int) -> list[int | None]:
    """The heads of the phrases that a pronoun which is not reflexive cannot mean."""
    dep, head = parse.deps[pronoun], parse.heads[pronoun]
    if dep == "poss" and is_recipient(parse, pronoun):
        return [head, subject_of(parse, pronoun - 1)]
    if dep == "poss":
        return [head]
    if dep == "conj":
        return [head, parse.heads[head] if parse.deps[head] == "conj" else None]
    if dep in SUBJECTS:
        others: list[int | None] = [*_objects(parse, head), parse.child(pronoun, ("conj",))]
        if parse.tags[pronoun - 1] == "CC":  # "the boy and [he] left"
            others.append(parse.child(head, SUBJECTS))
        if parse.lower[pronoun] in OBJECT_FORMS:  # "she made [him] laugh"
            others.append(subject_of(parse, parse.heads[head]))
        return others
    if dep == "pobj":
        preposition, head = head, parse.heads[head]
        if parse.tags[head] not in VERB_TAGS and parse.deps[head] not in ("acomp", "advmod", "prep"):
            return [head]
        if parse.lower[preposition] in SNAKE_PREPOSITIONS and not _is_verbs_partner(parse, preposition):
            return []
        head = governing_verb(parse, preposition) or head
    elif dep not in OBJECTS:
        return []
    subject = subject_of(parse, parse.heads[parse.heads[head]] if _may_attach_higher(parse, head) else head)
    return [subject, *(other for other in _objects(parse, head) if other != pronoun)]


def _may_attach_higher(parse: Parse, verb: int) -> bool:
    """In "she saw that Bo was hurt and [helped] him", the parser gives the last verb to the inner clause."""
    inner = parse.heads[verb]
    outer = parse.heads[inner]
    is_in_complement = parse.deps[verb] == "conj" and parse.deps[inner] == "ccomp" and outer < inner
    return (
        is_in_complement
        and parse.child(verb, SUBJECTS) is None
        and parse.tags[verb] == parse.tags[outer]
        and (parse.lower[inner] in COPULAS or parse.tags[inner] != parse.tags[verb])
    )


def is_recipient(parse: Parse, her: int) -> bool:
    """The tagger takes the "her" of "gave her advice" and "drove her home" for a possessive."""
    verb, noun = her - 1, parse.heads[her]
    if parse.lower[her] != "her" or parse.heads[noun] != verb:
        return False
    if parse.lower[noun] == "home":
        return noun == her + 1 and parse.lower[verb] in ESCORTING_VERBS
    has_other_recipient = parse.child(verb, ("dative", "prep", "prt")) is not None
    return parse.lower[verb] in GIVING_VERBS and not has_other_recipient


def _objects(parse: Parse, verb: int) -> list[int]:
    objects = []
    for child in parse.children[verb]:
        dep = parse.deps[child]
        if dep in ("prep", "agent", "dative") and parse.tags[child] == "IN":
            if parse.lower[child] not in SNAKE_PREPOSITIONS or _is_verbs_partner(parse, child):
                objects += [token for token in parse.children[child] if parse.deps[token] == "pobj"]
        elif dep in OBJECTS:
            objects.append(child)
    return objects


def _is_verbs_partner(parse: Parse, preposition: int) -> bool:
    """As in "argued with him" and "sat beside him", where the preposition brings the only object."""
    has_object = parse.child(parse.heads[preposition], ("dobj", "attr")) is not None
    is_placed = parse.lemma(parse.heads[preposition]) in PLACING_VERBS
    return (is_placed or parse.lower[preposition] in ("with", "about")) and not has_object


def _is_out_of_step(parse: Parse, first: int, second: int) -> bool:
    is_embedded = parse.deps[first] not in ("ROOT", "conj")
    return is_embedded and parse.tags[first] != parse.tags[second] and parse.tags[first] != "VBN"
