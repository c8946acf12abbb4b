"""The best short name of an entity."""

from collections import Counter
from collections.abc import Container, Sequence
from operator import attrgetter

from spacy_sieve.attributes import GUESSED_FEMININE, GUESSED_MASCULINE, STATED_FEMININE, STATED_MASCULINE
from spacy_sieve.clusters import Entity
from spacy_sieve.english import INDEFINITE_PRONOUNS, NOUN_TAGS, PARADIGM_OF, SUBJECTS, words
from spacy_sieve.facts.extent import CLOSERS, LOOSE_EDGE_TAGS
from spacy_sieve.facts.names import name_tokens, name_words
from spacy_sieve.mention import HIDDEN, PRONOUN, PROPER, Mention
from spacy_sieve.parse import Parse

ASIDES = words("appos relcl acl advcl ccomp xcomp")
ADJUNCTS = words("prep npadvmod advmod")
DANGLING_TAGS = words("POS IN TO WDT WP DT")
COURTESY_TITLES = words("mr mrs ms miss")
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
    # "THE ANT" in a heading is no name if the text also speaks of "the ant".
    nouns = {m.word for m in full if m.kind != PROPER and m.parse.words[m.head].islower()}
    if names := [m for m in full if is_name(m) and not (m.word in nouns and len(name_words(m)) == 1)]:
        return _best_name(_without(names, guessed))
    if full:
        return _best_noun_phrase(full)
    return next((mention for mention in members if mention.listing != HIDDEN), members[0])


def is_name(mention: Mention) -> bool:
    """As "Anna" and "the Thames" are, but not "a Ford", "French" or "the President"."""
    if mention.kind != PROPER or mention.form in ("indefinite", "quantified"):
        return False
    if mention.label == "NORP" and mention.parse.tags[mention.head] == "JJ":
        return False
    if mention.word.rstrip(".") in COURTESY_TITLES or is_common_plural(mention.parse, mention.head):
        return False
    return bool(own_words(mention)) or mention.label == "PERSON"


def is_common_plural(parse: Parse, token: int) -> bool:
    """Whether an entity label on this noun comes from its capital alone, as in "Farmers protested"."""
    is_alone = len(parse.entity(token)) == 1 and parse.labels[token] not in ("PERSON", "NORP")
    opens_sentence = token == 0 or parse.sentences[token - 1] != parse.sentences[token]
    return parse.tags[token] == "NNS" and is_alone and opens_sentence and parse.words[token].istitle()


def short_form(mention: Mention, *, brief: bool = False) -> range:
    """The mention's tokens without possessive ending, appositive, parenthesis or relative clause.

    `brief` also drops a common noun's prepositional phrases, as a possessive needs: "the owner's".
    """
    parse, start = mention.parse, mention.start
    if mention.kind == PRONOUN:
        return range(start, mention.end)
    if is_name(mention):
        return _short_name(mention)
    if brief and mention.kind != PROPER:
        return range(start, _end_of_core(mention, start, ()))
    # Only before the verb is it certain that a prepositional phrase belongs to the noun.
    if parse.deps[mention.head] in SUBJECTS:
        end = _end_of_core(mention, start, None)
        if end - start <= SHORT_TOKENS and PARADIGM_OF.keys().isdisjoint(parse.lower[mention.head : end]):
            return range(start, end)
    return range(start, _end_of_core(mention, start, ("of",)))


def own_words(name: Mention) -> list[str]:
    """A name's words without its titles."""
    return [word for word in name_words(name) if word not in name.knowledge.titles]


def _without(mentions: list[Mention], attribute: int) -> list[Mention]:
    """Those that lack the attribute, or all of them if none does."""
    return [mention for mention in mentions if not mention.attributes & attribute] or mentions


def _best_name(names: Sequence[Mention]) -> Mention:
    """The fullest form of the name that is used most."""
    counts = Counter(map(name_words, names))
    votes = Counter(word for name in names for word in set(own_words(name)))

    def merit(name: Mention) -> tuple[int, ...]:
        own, count = own_words(name), counts[name_words(name)]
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
        return has_noun, votes[phrase.word], not is_quantified, phrase.kind != PROPER, not _is_shouted(phrase)

    return max(phrases, key=merit)


def _is_shouted(mention: Mention) -> bool:
    return mention.parse.words[mention.head].isupper()


def _short_name(mention: Mention) -> range:
    parse, name = mention.parse, name_tokens(mention)
    start, end = name.start, name.stop
    is_person = mention.label == "PERSON"
    if is_person:
        start = _start_of_personal_name(mention, start)
        while end in parse.entity(mention.head) and parse.tags[end] == "NNP" and parse.words[end].istitle():
            end += 1  # "Theresa May resigned", where the parser sees an auxiliary
    if start > mention.start:
        if parse.tags[start - 1] in ("DT", "PRP$"):
            start -= 1
        elif mention.form == "definite" and not is_person and parse.tags[start - 1] not in NOUN_TAGS:
            start = mention.start  # "the ancient Thames" needs its article; "the firm Acme" does not
    if not is_person or len(own_words(mention)) < FULL_NAME_WORDS:  # "Joan of Arc", not "Jane Doe of Acme"
        end = max(end, _end_of_core(mention, start, ("of",)))
    has_own_ending = end < mention.end and parse.tags[end] == "POS" and parse.deps[mention.head] in SUBJECTS
    return range(start, end + has_own_ending)  # "McDonald's opened"


def _start_of_personal_name(mention: Mention, start: int) -> int:
    """Past a long role, as in "Chief Executive Officer Jane Doe", "Dear", and all before "Mr." or a comma."""
    parse, titles = mention.parse, mention.knowledge.titles
    entity = parse.entity(mention.head)
    is_title = [word.rstrip(".") in titles for word in parse.lower[start : entity.start]]
    if len(entity) >= FULL_NAME_WORDS and is_title and is_title[-1] and not all(is_title):
        start = entity.start
    for token in range(start, mention.head):
        if parse.lower[token] in (",", "dear"):
            start = token + 1
        elif parse.lower[token].rstrip(".") in COURTESY_TITLES:
            start = token
    return start


def _end_of_core(mention: Mention, start: int, prepositions: Container[str] | None) -> int:
    """Where the first aside begins, or the first phrase with none of these prepositions."""
    parse, end = mention.parse, mention.end
    last_conjunct = mention.head
    for token in range(mention.head + 1, mention.end):
        if parse.deps[token] == "conj" and parse.heads[token] == last_conjunct:
            last_conjunct = token
    for token in range(last_conjunct + 1, mention.end):
        dep, word = parse.deps[token], parse.lower[token]
        is_loose = prepositions is not None and dep in ADJUNCTS and word not in prepositions
        is_adjective = dep == "amod" and parse.heads[token] == last_conjunct  # "people different from us"
        if dep in ASIDES or word in ASIDE_MARKS or is_loose or is_adjective:
            end = max(parse.left_edges[token], last_conjunct + 1)
            break
    while end > last_conjunct + 1 and _is_loose_end(parse, start, end - 1):
        end -= 1
    return end


def _is_loose_end(parse: Parse, start: int, token: int) -> bool:
    closes_pair = any(CLOSERS.get(word) == parse.words[token] for word in parse.words[start:token])
    return parse.tags[token] in DANGLING_TAGS or (parse.tags[token] in LOOSE_EDGE_TAGS and not closes_pair)
