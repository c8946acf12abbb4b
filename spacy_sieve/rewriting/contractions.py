"""The full form of a verb that is contracted onto a pronoun: "he's" is "he is" or "he has"."""

from spacy_sieve.english import words
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.tokens import following, is_glued

APOSTROPHES = "'’"
FULL_FORMS = {"re": "are", "ve": "have", "ll": "will", "m": "am"}
CLITICS = words("s d") | frozenset(FULL_FORMS)
PARTICIPLE_TAGS = words("VBN VBD")

# Participles that take "has" even with no object, because the verb has no passive or rarely uses it.
INTRANSITIVE = words(
    "been got gotten had gone come become arrived departed left returned fled escaped disappeared vanished "
    "appeared emerged fallen risen grown died happened occurred remained stayed lived slept waited worked "
    "travelled traveled retired resigned quit agreed apologised apologized replied responded succeeded "
    "failed recovered improved won spoken lied laughed cried smiled seemed existed expired"
)
# Participles that name a state after "is", whatever follows them.
STATIVE = words(
    "supposed expected meant bound allowed obliged required scheduled determined prepared convinced worried "
    "concerned interested tired bored excited scared frightened pleased delighted surprised annoyed ashamed "
    "confused disappointed exhausted satisfied engaged dressed based located situated accustomed"
)
# Participles that name a state after "is" when no object follows.
RESULTATIVE = words("broken closed locked made built married known used injured hurt stuck covered filled")
PERFECT_ADVERBS = words("just already never ever recently lately finally twice yet since before")
# Verbs whose participle is their base form, so that "he'd come" can be either tense.
INVARIANT = words(
    "come become overcome run put cut shut let set upset hit quit split read spread hurt burst cast cost "
    "bet shed"
)


def clitic_after(parse: Parse, pronoun: int) -> int | None:
    token = pronoun + 1
    if token == len(parse) or parse.lower[token].lstrip(APOSTROPHES) not in CLITICS:
        return None
    return token if parse.words[token][0] in APOSTROPHES or is_glued(parse, pronoun) else None


def full_form(parse: Parse, clitic: int) -> str | None:
    """None if the sentence does not tell."""
    letters = parse.lower[clitic].lstrip(APOSTROPHES)
    if letters in FULL_FORMS:
        return FULL_FORMS[letters]
    adverbs, verb = set(), following(parse, clitic)
    while verb is not None and (parse.tags[verb] in ("RB", "RBR") or parse.lower[verb] in ("all", "both")):
        adverbs.add(parse.lower[verb])
        verb = following(parse, verb)
    if verb is None:
        return "is" if letters == "s" else None
    return _is_or_has(parse, verb, adverbs) if letters == "s" else _would_or_had(parse, verb, adverbs)


def _is_or_has(parse: Parse, verb: int, adverbs: set[str]) -> str | None:
    word, deps = parse.lower[verb], {parse.deps[child] for child in parse.children[verb] if child > verb}
    if word in INTRANSITIVE and parse.tags[verb] != "JJ" and parse.deps[verb] != "amod":
        return "has"
    if parse.tags[verb] not in PARTICIPLE_TAGS or parse.deps[verb] == "amod":
        return "is"
    if "dobj" in deps:
        return "has"
    if word in STATIVE or word in RESULTATIVE or "agent" in deps:
        return "is"
    is_perfect = adverbs.union(parse.lower[child] for child in parse.children[verb]) & PERFECT_ADVERBS
    if "oprd" in deps:
        return None if is_perfect else "is"
    is_person = parse.lower[verb - len(adverbs) - 2] != "it"
    is_reported = word in ("said", "thought", "believed", "reported") and "xcomp" in deps
    if is_person and not is_reported and (is_perfect or deps & {"ccomp", "xcomp"}):
        return "has"
    return None


def _would_or_had(parse: Parse, verb: int, adverbs: set[str]) -> str | None:
    word, tag = parse.lower[verb], parse.tags[verb]
    if adverbs & {"better", "best"} or word in ("better", "best"):
        return "had"
    if adverbs & {"rather", "sooner"} or word.lstrip(APOSTROPHES) in ("have", "ve", "be", "like"):
        return "would"
    if word in INVARIANT:
        if adverbs & {"already", "just"}:
            return "had"
        conditions = (parse.child(child, ("mark",)) for child in parse.children[verb])
        return "would" if any(mark and parse.lower[mark] in ("if", "unless") for mark in conditions) else None
    if tag in PARTICIPLE_TAGS or word in INTRANSITIVE or (word.endswith("ed") and not word.endswith("eed")):
        return "had"
    return "would" if tag in ("VB", "VBP") else None
