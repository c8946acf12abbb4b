"""The verbs that change when "they", "I", "we" or "you" becomes a singular name."""

from collections.abc import Iterator

from spacy_sieve.english import SUBJECTS, VERB_TAGS, words
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.contractions import APOSTROPHES, FULL_FORMS

AUXILIARIES = words("aux auxpass")
SINGULARS = {"are": "is", "am": "is", "were": "was", "have": "has", "do": "does"}
UNCHANGING = words("be ai")  # the subjunctive, and "ain't"


def singular_verbs(parse: Parse, subject: int) -> dict[int, str] | None:
    """The new form of each verb that agrees with the subject. None if the parse does not tell."""
    verb = parse.heads[subject]
    if parse.deps[subject] not in SUBJECTS or parse.tags[_finite(parse, verb)] not in VERB_TAGS:
        return None
    is_infinitive = parse.tags[_finite(parse, verb)] == "VB" and parse.deps[verb] == "ccomp"
    if is_infinitive and parse.lower[subject] == "you":  # "let you go"
        return {}
    if _has_unclear_negation(parse, verb):
        return None
    forms = {token: _singular(parse, token) for token in _finite_verbs(parse, verb)}
    return {token: form for token, form in forms.items() if form}


def third_person(verb: str) -> str:
    if verb in SINGULARS:
        return SINGULARS[verb]
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ies"
    if verb.endswith("iz"):
        return verb + "zes"
    takes_es = verb.endswith(("s", "x", "z", "ch", "sh", "o")) and not verb.endswith(("oo", "io", "eo"))
    return verb + ("es" if takes_es else "s")


def _finite(parse: Parse, verb: int) -> int:
    auxiliary = parse.child(verb, AUXILIARIES)
    return verb if auxiliary is None else auxiliary


def _finite_verbs(parse: Parse, verb: int) -> Iterator[int]:
    """The verb's own finite form, and those of its conjuncts that have no subject of their own."""
    pending = [(verb, _finite(parse, verb))]
    yield pending[0][1]
    for verb, finite in pending:
        for conjunct in parse.children[verb]:
            is_joined = parse.deps[conjunct] in ("conj", "dep") and conjunct > verb
            if is_joined and parse.child(conjunct, SUBJECTS | {"expl"}) is None:
                own = _finite(parse, conjunct)
                if own == conjunct and _shares_auxiliary(parse, conjunct, verb, finite):
                    own = finite
                else:
                    yield own
                pending.append((conjunct, own))


def _has_unclear_negation(parse: Parse, verb: int) -> bool:
    """As in "they don't own a car and walk to work", where "don't" may or may not cover "walk"."""
    conjunction, conjunct = parse.child(verb, ("cc",)), parse.child(verb, ("conj",))
    if conjunction is None or conjunct is None or parse.child(verb, ("neg",)) is None:
        return False
    is_bare = parse.tags[conjunct] == "VB" and parse.child(conjunct, SUBJECTS | AUXILIARIES) is None
    is_apart = parse.lower[conjunction] == "and" and conjunction > verb + 1
    return is_bare and is_apart and parse.lower[_finite(parse, verb)] == "do"


def _shares_auxiliary(parse: Parse, conjunct: int, verb: int, finite: int) -> bool:
    """As "drink" does in "they don't smoke or drink", but not in "they don't smoke but drink"."""
    if parse.lower[conjunct] in ("are", "am", "were"):
        return False
    if parse.tags[conjunct] not in ("VB", "VBP"):
        return True
    if finite == verb or not (parse.tags[finite] == "MD" or parse.lower[finite] in ("do", "did")):
        return parse.tags[conjunct] == "VB" and parse.tags[finite] == "VBD"
    conjunction = parse.child(verb, ("cc",))
    joiner = "" if conjunction is None else parse.lower[conjunction]
    return joiner not in ("but", "yet") and (joiner in ("or", "nor") or parse.tags[conjunct] == "VB")


def _singular(parse: Parse, verb: int) -> str | None:
    word = parse.lower[verb]
    word = FULL_FORMS.get(word.lstrip(APOSTROPHES), word)
    if word in SINGULARS or (parse.tags[verb] in ("VBP", "VB") and word.isalpha() and word not in UNCHANGING):
        return third_person(word)
    return None
