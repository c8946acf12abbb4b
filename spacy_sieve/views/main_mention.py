"""The best short name of an entity."""

from collections import Counter

from spacy_sieve.clusters import Entity
from spacy_sieve.english import NOUN_TAGS, SUBJECTS, words
from spacy_sieve.facts.extent import LOOSE_EDGE_TAGS
from spacy_sieve.facts.names import name_tokens, name_words
from spacy_sieve.mention import HIDDEN, NOMINAL, PRONOUN, PROPER, Mention

ASIDES = words("appos relcl acl advcl")
FULL_NAME_WORDS = 2  # a given name and a surname; beyond that, the commoner spelling is the better name


def main_mention(entity: Entity) -> Mention:
    """The fullest name, or else the first noun phrase, or else the first pronoun."""
    members = sorted(entity.members, key=lambda mention: mention.index)
    names = [mention for mention in members if mention.kind == PROPER]
    if names:
        counts = Counter(map(name_words, names))
        return max(names, key=lambda name: (_fullness(name), counts[name_words(name)]))
    listed = [mention for mention in members if mention.listing != HIDDEN] or members
    nominals = [mention for mention in listed if mention.kind == NOMINAL]
    with_noun = (mention for mention in nominals if mention.parse.tags[mention.head] in NOUN_TAGS)
    return next(with_noun, nominals[0] if nominals else listed[0])


def short_form(mention: Mention) -> range:
    """The mention's tokens without possessive ending, appositive, parenthesis or relative clause."""
    parse = mention.parse
    if mention.kind == PRONOUN:
        return range(mention.start, mention.end)
    if mention.kind == PROPER:
        name = name_tokens(mention)
        has_determiner = name.start > mention.start and parse.tags[name.start - 1] in ("DT", "PRP$")
        return range(name.start - has_determiner, max(name.stop, _end_of_core(mention, only_of=True)))
    # Only before the verb is it certain that a prepositional phrase belongs to the noun.
    return range(mention.start, _end_of_core(mention, only_of=parse.deps[mention.head] not in SUBJECTS))


def _fullness(name: Mention) -> tuple[bool, int]:
    length = sum(word not in name.knowledge.titles for word in name_words(name))
    return bool(name.label) or length > 0, min(length, FULL_NAME_WORDS)


def _end_of_core(mention: Mention, *, only_of: bool) -> int:
    parse, end = mention.parse, mention.end
    last_conjunct = mention.head
    for token in range(mention.head + 1, mention.end):
        if parse.deps[token] == "conj" and parse.heads[token] == last_conjunct:
            last_conjunct = token
    for token in range(last_conjunct + 1, mention.end):
        dep, word = parse.deps[token], parse.lower[token]
        if dep in ASIDES or word in (",", "(", "[", ":", "—") or (only_of and dep == "prep" and word != "of"):
            end = max(parse.left_edges[token], last_conjunct + 1)
            break
    while end > last_conjunct + 1 and (
        parse.tags[end - 1] in LOOSE_EDGE_TAGS or parse.tags[end - 1] == "POS"
    ):
        end -= 1
    return end
