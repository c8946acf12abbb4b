"""The best short name of an entity."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

from spacy_sieve.attributes import GUESSED_FEMININE, GUESSED_MASCULINE, STATED_FEMININE, STATED_MASCULINE
from spacy_sieve.clusters import Entity
from spacy_sieve.english import INDEFINITE_PRONOUNS, NOUN_TAGS, PARADIGM_OF, SUBJECTS, words
from spacy_sieve.facts.extent import CLOSERS, LOOSE_EDGE_TAGS
from spacy_sieve.facts.names import name_tokens, name_words
from spacy_sieve.mention import HIDDEN, PRONOUN, PROPER, Mention
from spacy_sieve.parse import Parse

ASIDES = words("appos relcl acl advcl ccomp xcomp")
ASIDE_MARKS = words(", ; : ( [ — --")
FULL_NAME_WORDS = 2  # a given name and a surname; beyond that, the commoner spelling is the better name
MIN_FULL_NAME_SHARE = 0.05  # by judgement: a rarer full name that is not the first is likely a wrong link
SHORT_TOKENS = 8  # by judgement: a longer noun phrase loses its prepositional phrases
OTHER_GENDER = {
    "he": (STATED_FEMININE, GUESSED_FEMININE),
    "she": (STATED_MASCULINE, GUESSED_MASCULINE),
}


def main_mention(entity: Entity) -> Mention:
    """A name, or else a noun phrase, or else a pronoun. The members vote, so a wrong one rarely wins."""
    members = sorted(entity.members, key=attrgetter("index"))
    pronouns = Counter(m.form for m in members if m.kind == PRONOUN and m.form in OTHER_GENDER)
    stated, guessed = OTHER_GENDER[max(pronouns, key=pronouns.__getitem__)] if pronouns else (0, 0)
    full = [m for m in members if m.kind != PRONOUN and (m.listing != HIDDEN or is_name(m))]
    full = _without(full, stated)
    if names := [mention for mention in full if is_name(mention)]:
        return _best_name(_without(names, guessed))
    if full:
        return _best_noun_phrase(full)
    return next((mention for mention in members if mention.listing != HIDDEN), members[0])


def is_name(mention: Mention) -> bool:
    """As "Anna" and "the Thames" are, but not "a Ford", "French" or "the President"."""
    if mention.kind != PROPER or mention.form in ("indefinite", "quantified"):
        return False
    is_adjective = mention.label == "NORP" and mention.parse.tags[mention.head] == "JJ"
    return not (is_adjective or is_common_plural(mention.parse, mention.head)) and (
        bool(_own_words(mention)) or mention.label == "PERSON"
    )


def is_common_plural(parse: Parse, token: int) -> bool:
    """Whether an entity label on this noun comes from its capital alone, as in "Farmers protested"."""
    is_alone = len(parse.entity(token)) == 1 and parse.labels[token] not in ("PERSON", "NORP")
    opens_sentence = token == 0 or parse.sentences[token - 1] != parse.sentences[token]
    return parse.tags[token] == "NNS" and is_alone and opens_sentence and parse.words[token].istitle()


def short_form(mention: Mention, *, brief: bool = False) -> range:
    """The mention's tokens without possessive ending, appositive, parenthesis or relative clause.

    `brief` also drops every prepositional phrase but one with "of".
    """
    parse = mention.parse
    if mention.kind == PRONOUN:
        return range(mention.start, mention.end)
    if is_name(mention):
        return _short_name(mention)
    # Only before the verb is it certain that a prepositional phrase belongs to the noun.
    if not brief and parse.deps[mention.head] in SUBJECTS:
        end = _end_of_core(mention, mention.start, only_of=False)
        has_pronoun = any(word in PARADIGM_OF for word in parse.lower[mention.head : end])
        if end - mention.start <= SHORT_TOKENS and not has_pronoun:
            return range(mention.start, end)
    return range(mention.start, _end_of_core(mention, mention.start, only_of=True))


def _without(mentions: list[Mention], attribute: int) -> list[Mention]:
    """Those that lack the attribute, or all of them if none does."""
    return [mention for mention in mentions if not mention.attributes & attribute] or mentions


def _own_words(name: Mention) -> list[str]:
    return [word for word in name_words(name) if word not in name.knowledge.titles]


def _best_name(names: Sequence[Mention]) -> Mention:
    """The fullest form of the name that is used most."""
    counts = Counter(map(name_words, names))
    votes = Counter(word for name in names for word in set(_own_words(name)))

    def merit(name: Mention) -> tuple[int, ...]:
        own, count = _own_words(name), counts[name_words(name)]
        is_established = name_words(name) == name_words(names[0]) or count >= MIN_FULL_NAME_SHARE * len(names)
        support = max((votes[word] for word in own), default=0)
        return is_established, support, min(len(own), FULL_NAME_WORDS), count, not _is_shouted(name)

    return max(names, key=merit)


def _best_noun_phrase(phrases: Sequence[Mention]) -> Mention:
    """The first phrase with the noun that is used most."""
    votes = Counter(phrase.word for phrase in phrases)

    def merit(phrase: Mention) -> tuple[int, ...]:
        parse = phrase.parse
        has_noun = parse.tags[phrase.head] in NOUN_TAGS and phrase.word not in INDEFINITE_PRONOUNS
        is_quantified = parse.lower[phrase.start] in INDEFINITE_PRONOUNS
        return has_noun, votes[phrase.word], not is_quantified, not _is_shouted(phrase)

    return max(phrases, key=merit)


def _is_shouted(mention: Mention) -> bool:
    return mention.parse.words[mention.head].isupper()


def _short_name(mention: Mention) -> range:
    parse, name = mention.parse, name_tokens(mention)
    start, end = name.start, name.stop
    entity = parse.entity(mention.head)
    is_person = mention.label == "PERSON"
    is_full = is_person and len(entity) >= FULL_NAME_WORDS
    if is_full and any(
        w.rstrip(".") not in mention.knowledge.titles for w in parse.lower[start : entity.start]
    ):
        is_role = parse.lower[entity.start - 1].rstrip(".") in mention.knowledge.titles
        start = entity.start if is_role else start  # "Chief Executive Officer Jane Doe"
    if start > mention.start:
        if parse.tags[start - 1] in ("DT", "PRP$"):
            start -= 1
        elif (
            mention.form == "definite"
            and not is_person
            and parse.child(mention.head, ("compound",))
            in (
                None,
                *name,
            )
        ):
            start = mention.start  # "the ancient Thames" needs its article
    if not is_full:  # "Joan of Arc", but not "Jane Doe of Acme"
        end = max(end, _end_of_core(mention, start, only_of=True))
    if _ends_in_possessive(mention, end):
        end += 1
    return range(start, end)


def _ends_in_possessive(name: Mention, end: int) -> bool:
    """As in "McDonald's opened", where the ending is part of the name."""
    parse = name.parse
    return end < name.end and parse.tags[end] == "POS" and parse.deps[name.head] in SUBJECTS


def _end_of_core(mention: Mention, start: int, *, only_of: bool) -> int:
    parse, end = mention.parse, mention.end
    last_conjunct = mention.head
    for token in range(mention.head + 1, mention.end):
        if parse.deps[token] == "conj" and parse.heads[token] == last_conjunct:
            last_conjunct = token
    for token in range(last_conjunct + 1, mention.end):
        dep, word = parse.deps[token], parse.lower[token]
        is_loose = only_of and dep in ("prep", "npadvmod") and word != "of"
        if dep in ASIDES or word in ASIDE_MARKS or is_loose:
            end = max(parse.left_edges[token], last_conjunct + 1)
            break
    while end > last_conjunct + 1 and _is_loose_end(mention, start, end - 1):
        end -= 1
    return end


def _is_loose_end(mention: Mention, start: int, token: int) -> bool:
    parse = mention.parse
    closes_pair = any(CLOSERS.get(word) == parse.words[token] for word in parse.words[start:token])
    return parse.tags[token] == "POS" or (parse.tags[token] in LOOSE_EDGE_TAGS and not closes_pair)
