"""Finding the mentions of a parsed text."""

from collections.abc import Iterable, Iterator
from string import punctuation

from spacy_sieve.english import (
    AFTER_PRONOUN,
    ARGUMENT_DEPS,
    DEMONSTRATIVES,
    MODIFIER_DEPS,
    NOUN_TAGS,
    PARADIGM_OF,
    PROPER_TAGS,
    RELATIVE_PRONOUNS,
    SUBJECTS,
    words,
)
from spacy_sieve.facts.dependents import hide_dependent_mentions, is_role
from spacy_sieve.facts.description import (
    NUMERIC_LABELS,
    RELATIVE_TAGS,
    describe_mention,
    is_inside_name,
)
from spacy_sieve.facts.extent import Extents
from spacy_sieve.facts.pleonastic import is_pleonastic, is_verdict
from spacy_sieve.mention import PROPER, Mention
from spacy_sieve.parse import Parse
from spacy_sieve.syntax.binding import GIVING_VERBS

HEAD_TAGS = NOUN_TAGS | RELATIVE_TAGS | words("PRP PRP$ DT CD JJ JJR JJS")
ALSO_NOUNS = words("i us it mine em")  # "Henry I", "the US", "IT"
# Sounds of hesitation and assent, which the tagger takes for nouns and names.
NOT_NOUNS = words("uh uhh um umm er erm eh ah oh ooh hm hmm mm mhm huh yeah yep nope ok okay wow ugh gosh")
QUANTIFIERS = words("many most some several few")
NESTING_LABELS = words("GPE LOC ORG")
PERCEIVING_VERBS = words(
    "see sees saw seen hear hears heard watch watches watched notice notices noticed catch catches caught "
    "find finds found"
)
MAX_NESTED_NAME = 4  # tokens

Found = tuple[int, int, int]  # start, end and head token


def detect_mentions(parse: Parse, breaks: list[int], scheme: str) -> list[Mention]:
    """Every phrase that may refer, in text order, the longer first where two start together."""
    extents = Extents(parse, breaks, with_appositives=scheme == "ontonotes")
    found = {
        (start, -end): describe_mention(parse, start, end, head)
        for start, end, head in _phrases(parse, extents, scheme)
    }
    for nested in list(_repeated_names(parse, list(found.values()))):
        found.setdefault((nested.start, -nested.end), nested)
    mentions = [found[bounds] for bounds in sorted(found)]
    if scheme == "ontonotes":
        hide_dependent_mentions(parse, mentions)
    return mentions


def given_mentions(parse: Parse, spans: Iterable[tuple[int, int]]) -> list[Mention]:
    ordered = sorted({(start, -end) for start, end in spans if start < end})
    return [describe_mention(parse, start, -end, _head_of(parse, start, -end)) for start, end in ordered]


def _head_of(parse: Parse, start: int, end: int) -> int:
    """The first token that depends on nothing inside the span; a noun, if there is such a one."""
    roots = [t for t in range(start, end) if parse.heads[t] == t or not start <= parse.heads[t] < end]
    nouns = [token for token in roots if parse.tags[token] in NOUN_TAGS]
    if nouns:
        return next((noun for noun in nouns if parse.deps[noun] not in MODIFIER_DEPS), nouns[-1])
    return next((token for token in roots if parse.tags[token] != "_SP"), start)


def _phrases(parse: Parse, extents: Extents, scheme: str) -> Iterator[Found]:
    deps, lower, children = parse.deps, parse.lower, parse.children
    for token, tag in enumerate(parse.tags):
        if tag not in HEAD_TAGS and lower[token] not in PARADIGM_OF:
            if lower[token] == "that" and deps[token] in ARGUMENT_DEPS:
                yield *extents.phrase(token), token
            continue
        word, dep = lower[token], deps[token]
        if word in PARADIGM_OF and (tag not in NOUN_TAGS or word not in ALSO_NOUNS):
            if word == "it" and is_pleonastic(parse, token):
                continue
            yield *extents.pronoun(token), token
        elif word in NOT_NOUNS or (word in AFTER_PRONOUN and lower[token - 1] == "you"):
            continue
        elif tag in RELATIVE_TAGS:
            if word in RELATIVE_PRONOUNS and dep != "det":
                yield token, token + 1, token
            continue
        elif dep in MODIFIER_DEPS:
            if tag != "DT":
                yield from _modifier(parse, extents, token, scheme)
            continue
        elif (dep == "conj" and is_inside_name(parse, token)) or (dep == "attr" and is_verdict(parse, token)):
            continue
        elif (tag in NOUN_TAGS and word not in punctuation) or tag == "PRP" or _stands_for_noun(parse, token):
            yield *extents.phrase(token), token
        else:
            continue
        if children[token] and children[token][-1] > token and dep != "conj":
            conjunct = parse.child(token, ("conj",))
            if conjunct is not None and conjunct > token:
                yield *extents.phrase(token, coordinated=True), token


def _repeated_names(parse: Parse, mentions: list[Mention]) -> Iterator[Mention]:
    """Names inside longer ones, where the text also has them alone: "[Google]" in "Google Science Fair"."""
    known = {m.text.removeprefix("the "): m.label for m in mentions if m.label in NESTING_LABELS}
    for mention in mentions:
        if mention.kind == PROPER and mention.label != "PERSON" and mention.end - mention.start > 1:
            start = mention.start + (parse.tags[mention.start] == "DT")
            for end in range(min(mention.head, start + MAX_NESTED_NAME), start, -1):
                label = known.get(" ".join(parse.lower[start:end]))
                is_own_name = label == mention.label and end == mention.head  # "Harvard University"
                if label and parse.deps[end - 1] == "compound" and not is_own_name:
                    yield describe_mention(parse, start, end, end - 1)
                    break


def _stands_for_noun(parse: Parse, token: int) -> bool:
    """As in "this works", "in 1999" and "the poor"."""
    if parse.deps[token] not in ARGUMENT_DEPS:
        return False
    if parse.lower[token] in QUANTIFIERS:
        return parse.deps[token] in SUBJECTS or bool(parse.children[token])
    if parse.tags[token] == "DT":
        return parse.lower[token] in DEMONSTRATIVES or bool(parse.children[token])
    return parse.tags[token] == "CD" or parse.child(token, ("det", "poss")) is not None


def _modifier(parse: Parse, extents: Extents, token: int, scheme: str) -> Iterator[Found]:
    """A name that modifies a noun ("the [Texas] student"), or a role before a name ("[actress] Ann Lee")."""
    tag, label, head = parse.tags[token], parse.labels[token], parse.heads[token]
    if label:
        if label in NUMERIC_LABELS and not (label == "DATE" and tag == "CD"):
            return
        entity = parse.entity(token)
        if head not in entity and (tag in NOUN_TAGS or tag == "CD" or (scheme == "ace" and label == "NORP")):
            start = entity.start + (parse.lower[entity.start] == "the" and entity.start < token)
            yield *extents.trimmed(start, token, entity.stop - 1), token
    elif (tag in NOUN_TAGS and is_role(parse, token)) or (
        tag in PROPER_TAGS and parse.tags[head] not in PROPER_TAGS
    ):
        yield *extents.phrase(token), token
    elif tag == "NN" and _is_first_object(parse, token):
        yield token - 1, token + 1, token


def _is_first_object(parse: Parse, token: int) -> bool:
    """The parser makes one compound of both phrases in "owed [the cashier] money"."""
    if token < 2 or parse.lower[token - 1] != "the":
        return False
    verb, head = parse.lower[token - 2], parse.lower[parse.heads[token]]
    return verb in GIVING_VERBS or (verb in PERCEIVING_VERBS and head.endswith("ing"))
