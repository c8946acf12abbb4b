"""Relative clauses in a dependency parse, including many that the parser has labelled otherwise."""

from typing import NamedTuple

from spacy_sieve.attributes import PLURAL, SINGULAR
from spacy_sieve.english import NOUN_TAGS, SUBJECTS, VERB_TAGS, words
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.dependency import ancestors, relative_anchor

PERSONAL_RELATIVES = words("who whom")
PREPOSITIONS = words(
    "about above across after against along among around as at before behind below between beyond by during "
    "for from in inside into near of off on onto outside over through to toward towards under upon with "
    "within without"
)
ROLES = ("subject", "object", *sorted(PREPOSITIONS))
SEPARATORS = words(", ; : - – — -- ( [")
PREPOSITION_TAGS = words("IN TO")
NOMINAL_TAGS = NOUN_TAGS | {"CD"}
NUMBER_OF_VERB = {"VBZ": SINGULAR, "VBP": PLURAL, "was": SINGULAR, "were": PLURAL}
COMPLEMENTS = words("dobj attr acomp ccomp oprd xcomp")
# After these "that" is a conjunction: "the fact that prices rose", "told police that he fled".
TAKE_A_CLAUSE = words(
    "announcement argument assumption assurance belief chance claim concern conclusion conviction danger "
    "demand doubt evidence expectation fact fear feeling guarantee hope hypothesis idea impression "
    "indication knowledge likelihood news notion opinion point possibility probability promise proof "
    "realization risk rumor rumour sign suggestion suspicion view warning "
    "add admit advise agree announce argue assure believe complain confirm convince declare explain inform "
    "insist mean note notify persuade remind report reveal say show state suggest teach tell think warn"
)
FURTHEST_VERB = 30  # tokens after a conjunction that may be a pronoun: it keeps the time linear
LONGEST_FRONTED_PHRASE = 4  # tokens before "of" in ", the first two of which"


class RelativeClause(NamedTuple):
    pronoun: int
    start: int  # its first token: "in" for "in which"
    anchor: int | None  # the noun that the parser attaches it to
    verb: int | None
    role: str | None  # the pronoun's, on the surface: one of ROLES, or None for "whose" and "some of which"
    number: int  # what the verb says about the pronoun: SINGULAR, PLURAL or 0
    is_set_off: bool  # by a comma, a dash or a bracket
    is_conjoined: bool  # as the second in "plans that fail and that cost money"


def relative_clause(parse: Parse, pronoun: int) -> RelativeClause | None:
    """The clause that a wh-word opens, or None if it asks a question: "I wonder who came"."""
    start = _start(parse, pronoun)
    before = _previous(parse, start)
    if before is None:
        return None
    anchor = relative_anchor(parse, pronoun)
    if anchor is not None and anchor > start:
        anchor = None
    is_set_off = parse.lower[before] in SEPARATORS
    if anchor is None and not _may_follow(parse, pronoun, before):
        return None
    verb = next((t for t in ancestors(parse, pronoun) if t > pronoun and parse.tags[t] in VERB_TAGS), None)
    role = _role(parse, pronoun, verb)
    number = _number(parse, pronoun) if start == pronoun and parse.lower[pronoun] != "whose" else 0
    return RelativeClause(pronoun, start, anchor, verb, role, number, is_set_off, parse.tags[before] == "CC")


def retag_relatives(parse: Parse) -> None:
    """Give the relative pronoun's tag to each "that" which the tagger took for something else."""
    for token in [token for token, word in enumerate(parse.lower) if word == "that"]:
        if _is_mistagged_relative(parse, token):
            parse.tags[token] = "WDT"


def _is_mistagged_relative(parse: Parse, that: int) -> bool:
    tag, verb, before = parse.tags[that], parse.heads[that], _previous(parse, that)
    if tag == "IN" and before is not None and parse.lower[before] == ",":
        before = _previous(parse, before)
    if tag not in ("IN", "DT") or before is None:
        return False
    governor, follows_noun = parse.heads[verb], parse.tags[before] in NOUN_TAGS
    if parse.deps[that] != "mark":
        in_relative_clause = parse.deps[verb] == "relcl" and governor < that < verb
        return (tag == "IN") + follows_noun + in_relative_clause >= 2
    if not follows_noun or not 0 < verb - that <= FURTHEST_VERB:
        return False
    if parse.lower[before] in TAKE_A_CLAUSE or parse.lemma(governor) in TAKE_A_CLAUSE:
        return _strands_preposition(parse, verb)
    return parse.deps[verb] == "relcl" or _has_gap(parse, verb)


def _strands_preposition(parse: Parse, verb: int) -> bool:
    """As in "the fears that we talked about"."""
    last = parse.right_edges[verb]
    return parse.deps[last] == "prep" and parse.lower[last] in PREPOSITIONS


def _has_gap(parse: Parse, verb: int) -> bool:
    """Whether the clause lacks a subject, or ends where an object could stand."""
    if parse.child(verb, (*SUBJECTS, "expl", "csubj")) is None:
        return True
    if parse.child(verb, ("auxpass",)) is not None:
        return False
    return not any(
        parse.deps[child] in COMPLEMENTS or (parse.deps[child] == "prep" and parse.children[child])
        for child in parse.children[verb]
        if child > verb
    )


def _previous(parse: Parse, token: int) -> int | None:
    """The token before this one in its sentence, whitespace aside."""
    before = token - 1
    if before >= 0 and parse.tags[before] == "_SP":
        before -= 1
    return before if before >= 0 and parse.sentences[before] == parse.sentences[token] else None


def _start(parse: Parse, pronoun: int) -> int:
    before = _previous(parse, pronoun)
    if (
        before is None
        or parse.tags[before] not in PREPOSITION_TAGS
        or parse.lower[pronoun] in ("that", "who")
    ):
        return pronoun
    if parse.lower[before] == "of":
        for token in range(before - 1, max(before - LONGEST_FRONTED_PHRASE - 2, 0), -1):
            if parse.lower[token] in SEPARATORS:
                return token + 1
    return before


def _may_follow(parse: Parse, pronoun: int, before: int) -> bool:
    """For a clause that the parser did not call relative: whether it stands where one can.

    That excludes questions, the demonstrative, and "prices fell, which helped", whose antecedent is no noun.
    """
    word, is_set_off = parse.lower[pronoun], parse.lower[before] in SEPARATORS
    tag = parse.tags[max(before - is_set_off, 0)]
    if word == "that":
        is_main_clause = parse.deps[parse.heads[pronoun]] in ("ROOT", "conj")
        if is_set_off:
            # The demonstrative takes no plural verb.
            return tag in NOMINAL_TAGS and (not is_main_clause or _number(parse, pronoun) == PLURAL)
        return tag in NOMINAL_TAGS or not is_main_clause
    return tag in NOMINAL_TAGS or (tag not in VERB_TAGS and (is_set_off or tag in ("-RRB-", "''", "CC")))


def _role(parse: Parse, pronoun: int, verb: int | None) -> str | None:
    head = parse.heads[pronoun]
    if parse.deps[pronoun] == "pobj" and parse.heads[head] == verb and parse.lower[head] in PREPOSITIONS:
        return parse.lower[head]
    if head != verb:
        return None
    if parse.deps[pronoun] in SUBJECTS:
        return "subject"
    return "object" if parse.deps[pronoun] in ("dobj", "attr") else None


def _number(parse: Parse, pronoun: int) -> int:
    """A verb that follows the pronoun, adverbs aside, agrees with it."""
    for token in range(pronoun + 1, len(parse)):
        if parse.tags[token] not in ("RB", "_SP"):
            return NUMBER_OF_VERB.get(parse.lower[token]) or NUMBER_OF_VERB.get(parse.tags[token], 0)
    return 0
