"""What a pronoun does in its sentence, and where no name can take its place."""

from spacy_sieve.english import COPULAS, PARADIGM_OF, PLURAL_TAGS, REFLEXIVES, SUBJECTS, words
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.possessives import POSSESSIVES
from spacy_sieve.rewriting.tokens import following, is_glued, word_after, word_before

ARCHAIC = words("thou thee thy thine ye")  # their verbs have endings of their own
HONORIFICS = words("majesty majesties highness excellency holiness lordship ladyship eminence")
FLOATING_QUANTIFIERS = words("all both each")
NO_MODIFIERS = POSSESSIVES | words("her he she they")  # whatever the parser calls them
SET_OFF_PHRASES = {
    tuple(phrase.split()) for phrase in ("you know", "you see", "i mean", "my dear", "my god", "my goodness")
}
ECHO_TOKENS = 100  # longer than any clause; it keeps the time linear in an endless sentence
TAG_VERBS = words(
    "am is are was were ai do does did has have had will wo would can ca could shall sha should must might"
)


def is_fixed(pronoun: Mention) -> bool:
    """Whether the words around the pronoun need it to stay one."""
    parse, token = pronoun.parse, pronoun.head
    is_misspelt = pronoun.word in ("its", "your", "their") and parse.deps[token] in SUBJECTS  # "its been"
    return (
        pronoun.word in REFLEXIVES
        or pronoun.word in ARCHAIC
        or is_misspelt
        or _is_part_of_word(parse, token)
        or _is_part_of_title(parse, token)
        or _is_alternative(parse, token)
        or _is_reflexive_possessive(parse, token)
        or _is_modified(parse, token)
        or _is_in_tag(parse, token)
        or _is_formula(parse, token)
    )


def _is_in_tag(parse: Parse, token: int) -> bool:
    """As in "..., isn't he?" and "..., is he not?"."""
    verb = token - 1 - (word_before(parse, token) in ("n't", "n’t", "not"))
    last = token + (word_after(parse, token) == "not")
    if (
        verb < 1
        or parse.lower[verb] not in TAG_VERBS
        or word_before(parse, verb) not in (",", "—", "--", "-")
    ):
        return False
    return not word_after(parse, last)[:1].isalnum()


def needs_plural(parse: Parse, token: int) -> bool:
    """As in "they all left", "they are friends" and "they met each other"."""
    verb = parse.heads[token]
    if parse.deps[token] not in SUBJECTS:
        return is_partitive(parse, token)
    for child in parse.children[token] + parse.children[verb]:
        word, dep = parse.lower[child], parse.deps[child]
        is_plural_predicate = (
            dep == "attr" and parse.tags[child] in PLURAL_TAGS and parse.lower[verb] in COPULAS
        )
        is_reciprocal = (word_before(parse, child), word) in (("each", "other"), ("one", "another"))
        if is_plural_predicate or is_reciprocal or (word in FLOATING_QUANTIFIERS and dep != "dobj"):
            return True
    return False


def is_partitive(parse: Parse, token: int) -> bool:
    """As in "some of them" and "two of us"."""
    if word_before(parse, token) != "of" or parse.lower[token] not in ("them", "us", "'em"):
        return False
    quantifier = parse.heads[parse.heads[token]]
    return parse.tags[quantifier] in ("DT", "CD", "JJ", "JJS") or parse.lower[quantifier] in ("none", "half")


def is_echoed(pronoun: Mention) -> bool:
    """Whether a later word must stay in this subject's person: "I hurt myself", "they fly, don't they?"."""
    parse, verb = pronoun.parse, pronoun.parse.heads[pronoun.head]
    if parse.deps[pronoun.head] not in SUBJECTS:
        return False
    end = max(parse.right_edges[verb], parse.right_edges[parse.heads[verb]])
    later = range(pronoun.end, min(end + 1, pronoun.end + ECHO_TOKENS))
    echoes = [token for token in later if PARADIGM_OF.get(parse.lower[token]) == pronoun.form]
    if any(_is_in_tag(parse, token) for token in echoes):
        return True
    # A singular name can still go with "themselves".
    return pronoun.form != "they" and any(
        parse.lower[token] in REFLEXIVES or word_after(parse, token) == "own" for token in echoes
    )


def _is_part_of_word(parse: Parse, token: int) -> bool:
    """As in "she-wolf", "he/she", "(s)he" and "let's"."""
    start, end = parse.start_chars[token], parse.end_chars[token]
    before, after = parse.text[max(start - 2, 0) : start], parse.text[end : end + 2]
    if is_glued(parse, token - 1) and (before[-1].isalpha() or before[-1] in "/)"):
        return True
    is_hyphenated = (before[-1:] == "-" and before[0].isalpha()) or (after[:1] == "-" and after[1:].isalpha())
    return is_hyphenated or after[:1] == "/" or parse.lower[token] not in PARADIGM_OF


def _is_part_of_title(parse: Parse, token: int) -> bool:
    """As in "Her Majesty" and "Some Like It Hot"."""
    is_in_work = parse.labels[token] == "WORK_OF_ART" and parse.words[token].istitle()
    is_honorific = (
        parse.lower[token] in ("his", "her", "their", "your") and word_after(parse, token) in HONORIFICS
    )
    return is_honorific or (is_in_work and not parse.begins_entity[token])


def _is_alternative(parse: Parse, token: int) -> bool:
    """As in "he or she" and "his or her"."""
    forms = [PARADIGM_OF.get(word, word) for word in parse.lower[max(token - 2, 0) : token + 3]]
    return any(forms[i : i + 3] in (["he", "or", "she"], ["she", "or", "he"]) for i in range(3))


def _is_reflexive_possessive(parse: Parse, token: int) -> bool:
    """As in "made his own bed" and "on her own", but not "his own mother left"."""
    own = following(parse, token)
    if own is not None and parse.lower[own] == "very":
        own = following(parse, own)
    is_own = own is not None and parse.lower[own] == "own" and parse.lower[token] in POSSESSIVES | {"her"}
    return is_own and parse.deps[parse.heads[token]] not in SUBJECTS


def _is_modified(parse: Parse, token: int) -> bool:
    """As in "he who waits", "you people", "saw them all" and "the two of them"."""
    if parse.deps[token] in ("det", "nmod", "compound") and parse.lower[token] not in NO_MODIFIERS:
        return True
    for child in parse.children[token]:
        word, dep = parse.lower[child], parse.deps[child]
        if word in FLOATING_QUANTIFIERS:
            if parse.deps[token] not in SUBJECTS or parse.lower[token] in ("them", "us", "it"):
                return True
        elif dep in ("det", "amod", "nummod") or (dep == "appos" and word not in REFLEXIVES):
            return True
    if word_after(parse, token) in ("who", "whom") and parse.child(token, ("relcl",)) is not None:
        return True
    quantifier = parse.heads[parse.heads[token]]
    return is_partitive(parse, token) and word_before(parse, quantifier) == "the"


def _is_formula(parse: Parse, token: int) -> bool:
    """As in "thank you", "as it were" and a parenthetical "you know"."""
    before, word, after = word_before(parse, token), parse.lower[token], word_after(parse, token)
    if word == "you" and before in ("thank", "mind", "bless"):
        return parse.child(parse.heads[token], SUBJECTS) in (None, token)
    is_set_off = (word, after) in SET_OFF_PHRASES and word_after(parse, token + 1) in (",", "!")
    return is_set_off or (before, word, after) == ("as", "it", "were")
