"""What the lexicons add to a mention: gender, number, animacy, demonyms, titles and semantic classes."""

from functools import lru_cache

from spacy_sieve.attributes import (
    ANIMACY,
    ANIMAL,
    ANIMATE,
    COLLECTIVE,
    FEMININE,
    GUESSED_FEMININE,
    GUESSED_MASCULINE,
    INANIMATE,
    MASCULINE,
    NEUTER,
    NUMBER,
    ORGANIZATION,
    PERSONAL_NAME,
    PLACE,
    PLURAL,
    SINGULAR,
    STATED_FEMININE,
    STATED_MASCULINE,
)
from spacy_sieve.english import NOUN_TAGS, PLURAL_TAGS
from spacy_sieve.facts.agreement import surface_attributes
from spacy_sieve.facts.names import name_words
from spacy_sieve.lexicons import Lexicons
from spacy_sieve.mention import NOMINAL, PROPER, Knowledge, Mention

COUNTED = {"masculine": MASCULINE, "feminine": FEMININE, "neuter": NEUTER}
STATED = {"masculine": MASCULINE | STATED_MASCULINE, "feminine": FEMININE | STATED_FEMININE}
GUESSED = {"masculine": MASCULINE | GUESSED_MASCULINE, "feminine": FEMININE | GUESSED_FEMININE}
VALUES = {"singular": SINGULAR, "plural": PLURAL, "animate": ANIMATE, "inanimate": INANIMATE, "": 0}
CACHE_SIZE = 20_000


class LexicalFacts:
    def __init__(self, lexicons: Lexicons) -> None:
        self.lexicons = lexicons
        self._of_noun = lru_cache(CACHE_SIZE)(self._noun_facts)
        self._of_name = lru_cache(CACHE_SIZE)(self._name_facts)

    def __reduce__(self) -> tuple[type, tuple[Lexicons]]:
        return LexicalFacts, (self.lexicons,)

    def add_to(self, mention: Mention) -> None:
        """Set the attributes and knowledge of a mention that is not a pronoun."""
        surface = surface_attributes(mention)
        if mention.kind == NOMINAL and self._is_unknown_word_with_capital(mention):
            mention.kind = PROPER
        if mention.kind == PROPER:
            if surface & PLURAL and mention.form == "bare" and mention.label != "NORP":  # "Wiggins"
                surface |= SINGULAR
            attributes, knowledge = self._of_name(name_words(mention), surface)
        else:
            attributes, knowledge = self._of_noun(self._singular(mention), mention.word, surface)
        if mention.is_coordination:
            attributes = attributes & ANIMACY | PLURAL
        elif mention.end - mention.start < 4 and (
            places := self.lexicons.demonyms.get(mention.text.removeprefix("the "))
        ):
            # A demonym stands for its place too, so it brings no animacy of its own (section 1).
            knowledge = knowledge._replace(places=tuple(places.split("|")))
            attributes &= ~ANIMACY | surface & ~ANIMATE | (ANIMATE if attributes & PERSONAL_NAME else 0)
        mention.attributes, mention.knowledge = attributes, knowledge

    def _is_unknown_word_with_capital(self, mention: Mention) -> bool:
        """At the start of a sentence, the tagger takes a rare name for a common noun."""
        parse, head = mention.parse, mention.head
        if head != mention.start or not parse.words[head].istitle() or mention.is_coordination:
            return False
        is_noun = parse.tags[head] in NOUN_TAGS and mention.form == "bare" and not mention.label
        return is_noun and not any(map(self.lexicons.classes_of, (mention.word, self._singular(mention))))

    def _singular(self, mention: Mention) -> str:
        parse = mention.parse
        if parse.tags[mention.head] not in PLURAL_TAGS:
            return mention.word
        return parse.lemma(mention.head).rpartition(" ")[2] or self.lexicons.singular(mention.word)

    def _noun_facts(self, noun: str, word: str, attributes: int) -> tuple[int, Knowledge]:
        lexicons = self.lexicons
        classes = lexicons.classes_of(noun)
        attributes |= STATED.get(lexicons.gendered_nouns.get(noun, "")) or COUNTED.get(
            lexicons.gender.get(word, ""), 0
        )
        if not attributes & NUMBER:
            attributes |= VALUES[lexicons.number.get(word, "")]
        if not attributes & ANIMACY:
            attributes |= (
                ANIMATE if noun in lexicons.gendered_nouns else VALUES[lexicons.animacy.get(noun, "")]
            )
        if "group" in classes:
            attributes |= COLLECTIVE
        if "animal" in classes:
            attributes |= ANIMAL
        if not classes and noun in lexicons.first_names and attributes & SINGULAR:  # a name in lower case
            return self._name_facts((noun,), attributes)
        titles = (word,) if word in lexicons.titles else ()
        return attributes, Knowledge(classes=tuple(sorted(classes)), titles=titles)

    def _name_facts(self, name: tuple[str, ...], attributes: int) -> tuple[int, Knowledge]:
        lexicons = self.lexicons
        titles = tuple(word for word in name if word in lexicons.titles)
        given = next((word for word in name if word not in titles), None)
        if given is None:  # "the President"
            return self._noun_facts(name[-1], name[-1], attributes | ANIMATE)
        stated = next(filter(None, (STATED.get(lexicons.titles[title]) for title in titles)), 0)
        is_titled = name[0] in titles
        is_institution = len(name) > 1 and attributes & (ORGANIZATION | PLACE) and self._is_thing(name[-1])
        if (is_titled or given in lexicons.first_names) and not is_institution:
            attributes |= PERSONAL_NAME
            is_surname = is_titled and given == name[-1] and name[0] in ("dr", "professor", "captain")
            attributes |= stated or (0 if is_surname else GUESSED.get(lexicons.first_names.get(given, ""), 0))
        else:
            attributes |= COUNTED.get(lexicons.gender.get(given if attributes & ANIMATE else name[-1], ""), 0)
        formal_names = tuple(filter(None, lexicons.nicknames.get(given, "").split("|")))
        classes = () if attributes & PERSONAL_NAME else tuple(sorted(lexicons.classes_of(name[-1])))
        return attributes, Knowledge(classes=classes, formal_names=formal_names, titles=titles)

    def _is_thing(self, noun: str) -> bool:
        return self.lexicons.animacy.get(noun) == "inanimate" or "group" in self.lexicons.classes_of(noun)
