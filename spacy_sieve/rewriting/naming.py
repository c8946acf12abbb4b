"""The words that name an entity at one place in the text."""

import re
from bisect import bisect
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from spacy_sieve.clusters import Clusters
from spacy_sieve.english import NOUN_TAGS, PARADIGM_OF, words
from spacy_sieve.facts.turns import Voice
from spacy_sieve.mention import PRONOUN, Mention
from spacy_sieve.rewriting.clashes import is_another_person, pronoun_clashes
from spacy_sieve.rewriting.determiners import Repetition, definite_openings
from spacy_sieve.rewriting.number import ends_in_plural
from spacy_sieve.rewriting.possessives import is_possessive
from spacy_sieve.rewriting.spelling import Spelling
from spacy_sieve.rewriting.tokens import is_glued
from spacy_sieve.state import State
from spacy_sieve.views.chains import Chains
from spacy_sieve.views.main_mention import is_name, main_mention, short_form

FIRST_AND_SECOND_PERSON = words("i we you")
MAX_NAME_TOKENS = 16  # by judgement: repeating a longer phrase harms a sentence more than it helps
MAX_NAME_CHARACTERS = 300  # one token can be of any length, and each pronoun would repeat it
MAX_NESTING = 3  # "Tom's mother's dog's bowl"
BRACKETS = (("(", ")"), ("[", "]"), ("“", "”"))
FRAGMENT = re.compile(r"^[-–—,;:/]|\w['’](ve|re|ll|m)\b")


class Name(NamedTuple):
    text: str
    main: Mention
    tokens: range


class _Circular(Exception):
    """As in "[her son] loves [his mother]", where each name is made from the other."""


class Namer:
    """Names entities through the links that reach `min_confidence`. A weaker link splits its cluster."""

    def __init__(self, state: State, min_confidence: float, *, names_speakers: bool) -> None:
        self.state = state
        self.names_speakers = names_speakers
        self.parse = state.parse
        self.spelling = Spelling(state.parse)
        links = [link for link in state.links if link.confidence >= min_confidence]
        self.clusters = Clusters(state.mentions)
        for link in links:
            self.clusters.merge(link.mention, link.antecedent)
        self.confidence: dict[Mention, float] = {}  # of the weakest link on the way to the main mention
        self._chains = Chains(links)
        self._short_form = cache(short_form)  # a main mention may be very long, and have many pronouns
        self._mains: dict[Mention, Mention] = {}
        self._pronouns = {mention.head: mention for mention in state.mentions if mention.kind == PRONOUN}

    def main(self, mention: Mention) -> Mention:
        """The entity's main mention, unless the chain to it passes through another person's name."""
        if mention not in self._mains:
            main = main_mention(self.clusters[mention])
            self._mains[main], self.confidence[main] = main, 1.0
            for member, link, nearer in self._chains.towards(main):
                own = self._mains[nearer]
                if is_name(member):
                    own = member if is_another_person(member, main) else main
                self._mains[member] = own
                self.confidence[member] = (
                    1.0 if own is member else min(link.confidence, self.confidence[nearer])
                )
        return self._mains[mention]

    def name(self, mention: Mention, *, possessive: bool) -> Name | None:
        """What to write for the mention inside a sentence. None if no name is safe there."""
        try:
            return self._name(mention, possessive, mention, ())
        except _Circular:
            return None

    def _name(
        self, mention: Mention, possessive: bool, site: Mention, outer: tuple[Mention, ...]
    ) -> Name | None:
        main = self.main(mention)
        if main in outer:
            raise _Circular
        if (
            main.kind == PRONOUN
            or len(outer) > MAX_NESTING
            or pronoun_clashes(mention, main, self.clusters[main])
        ):
            return None
        tokens = self._short_form(main, brief=possessive)
        if mention.form in ("he", "she") and self.parse.lower[tokens[-1]] in ("'s", "’s"):
            tokens = tokens[:-1] or tokens  # "Gino's older", where the tagger sees a name like "McDonald's"
        if len(tokens) > MAX_NAME_TOKENS or mention.head in tokens:
            return None
        if self.parse.end_chars[tokens[-1]] - self.parse.start_chars[tokens[0]] > MAX_NAME_CHARACTERS:
            return None
        if possessive and self.parse.tags[main.head] in ("JJ", "JJS") and main.form == "definite":
            return None  # "the poor's"
        openings = definite_openings(main, tokens, mention)
        text = openings and self._spell(main, tokens, openings, mention, site, (*outer, main))
        if not text or not _is_clean(text):
            return None
        if possessive:
            is_plural_noun = text[-1] in "sS" and ends_in_plural(main, tokens[-1], mention)
            text = self.spelling.possessive(text, is_plural_noun=is_plural_noun)
        return Name(text, main, tokens)

    def _spell(
        self,
        main: Mention,
        tokens: range,
        openings: dict[int, Repetition],
        mention: Mention,
        site: Mention,
        outer: tuple[Mention, ...],
    ) -> str | None:
        parse, pieces, rest = self.parse, [], tokens.start
        for token in tokens:
            if token in openings:
                pieces.append(openings[token].article + " ")
                rest = openings[token].rest
            if token < rest:
                continue
            word: str | None = self.spelling.inside_sentence(
                token, main, is_person=mention.form in ("he", "she")
            )
            if parse.lower[token] in PARADIGM_OF and not _is_in_name(token, main):
                word = self._inner_name(token, word, site, outer)
            if word is None:
                return None
            pieces.append(word if is_glued(parse, token) else word + " ")
        return " ".join(re.sub(r"(?<=\w-) *[\r\n]\s*", "", "".join(pieces)).split())

    def _inner_name(
        self, token: int, word: str | None, site: Mention, outer: tuple[Mention, ...]
    ) -> str | None:
        """The words for a pronoun inside a name. "My" holds only while the same person is speaking."""
        is_personal = PARADIGM_OF[self.parse.lower[token]] in FIRST_AND_SECOND_PERSON
        holds = not is_personal or self._voice(token) == self._voice(site.head)
        pronoun = self._pronouns.get(token)
        if pronoun is None:
            return word if holds else None
        possessive = bool(is_possessive(pronoun, self.state))
        if is_personal and possessive and holds and not self.names_speakers:
            return word
        if name := self._name(pronoun, possessive, site, outer):
            return name.text
        return word if possessive and holds else None

    def _voice(self, token: int) -> tuple[int, Voice | None]:
        """The quotation that holds the token, and the speaker of its turn."""
        turns = self.state.turns
        i = bisect(turns, token, key=attrgetter("start")) - 1
        speaker = turns[i].speaker if i >= 0 and token < turns[i].end else None
        return self.state.quote_of[token], speaker


def _is_in_name(token: int, main: Mention) -> bool:
    """As in "Elizabeth I", "Her Majesty", "the US" and "a gold mine"."""
    parse = main.parse
    return parse.tags[token] in NOUN_TAGS or (
        is_name(main) and parse.words[token].istitle() and token > main.start
    )


def _is_clean(text: str) -> bool:
    """Unlike a phrase that the parser has cut in the wrong place."""
    is_balanced = text.count('"') % 2 == 0 and all(text.count(a) == text.count(b) for a, b in BRACKETS)
    return is_balanced and not FRAGMENT.search(text)
