"""Closed classes of English words, and of the tags and labels that spaCy's English pipelines use."""

from spacy_sieve.attributes import (
    ANIMATE,
    FEMININE,
    FIRST,
    INANIMATE,
    MASCULINE,
    NEUTER,
    NUMBER,
    PLURAL,
    SECOND,
    SINGULAR,
    STATED_FEMININE,
    STATED_MASCULINE,
    THIRD,
)


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Each pronoun's forms, by the subject form.
PARADIGMS = {
    "i": ("i me my mine myself", FIRST | SINGULAR | ANIMATE),
    "we": ("we us our ours ourselves ourself", FIRST | PLURAL | ANIMATE),
    "you": (
        "you your yours yourself yourselves thou thee thy thine thyself ye ya",
        SECOND | NUMBER | ANIMATE,
    ),
    "he": ("he him his himself", THIRD | SINGULAR | ANIMATE | MASCULINE | STATED_MASCULINE),
    "she": ("she her hers herself", THIRD | SINGULAR | ANIMATE | FEMININE | STATED_FEMININE),
    "it": ("it its itself", THIRD | SINGULAR | INANIMATE | NEUTER),
    "they": ("they them their theirs themselves themself em 'em ’em", THIRD | PLURAL),
}
PARADIGM_OF = {form: name for name, (forms, _) in PARADIGMS.items() for form in forms.split()}
PERSONAL_PRONOUNS = {form: PARADIGMS[name][1] for form, name in PARADIGM_OF.items()}
THIRD_PERSON = words("he she it they")
REFLEXIVES = frozenset(form for form in PARADIGM_OF if form.endswith(("self", "selves")))
DEMONSTRATIVES = {
    "this": SINGULAR | INANIMATE | NEUTER,
    "that": SINGULAR | INANIMATE | NEUTER,
    "these": PLURAL,
    "those": PLURAL,
}
RELATIVE_PRONOUNS = words("who whom whose which that")
INDEFINITE_PERSONS = words("someone somebody anyone anybody everyone everybody nobody")
INDEFINITE_PRONOUNS = INDEFINITE_PERSONS | words(
    "something anything everything nothing none some any other others another one each every either neither "
    "all both few many much more most less little several enough plenty such no"
)
INDEFINITE_ARTICLES = words("a an")
AFTER_PRONOUN = words("all both guys people folks")  # "you guys" is one pronoun

STOP_WORDS = (
    frozenset(PARADIGM_OF)
    | frozenset(DEMONSTRATIVES)
    | RELATIVE_PRONOUNS
    | words("a an the of at on upon in to from out as so such or and for by with 's ’s is was are were be")
)
COPULAS = words("be am is are was were been being 's ’s 're ’re 'm ’m")

PROPER_TAGS = words("NNP NNPS")
NOUN_TAGS = PROPER_TAGS | words("NN NNS")
PLURAL_TAGS = words("NNS NNPS")
VERB_TAGS = words("VB VBD VBG VBN VBP VBZ MD")
SUBJECTS = words("nsubj nsubjpass")
OBJECTS = words("dobj dative")
MODIFIER_DEPS = words("compound nmod amod nummod quantmod det predet")
ARGUMENT_DEPS = words("nsubj nsubjpass dobj pobj dative attr appos conj poss")
