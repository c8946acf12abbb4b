"""Capitals and apostrophes, after the habits of the document itself."""

import re

from spacy_sieve.english import PLURAL_TAGS, PROPER_TAGS, words
from spacy_sieve.facts.description import NUMERIC_LABELS
from spacy_sieve.mention import Mention
from spacy_sieve.parse import Parse
from spacy_sieve.rewriting.contractions import APOSTROPHES
from spacy_sieve.rewriting.tokens import BYTE_ORDER_MARK, is_glued
from spacy_sieve.views.main_mention import is_common_plural

FUNCTION_TAGS = words("DT PDT PRP PRP$ IN CC")
OPENERS = words("“ ‘ \" ' ( [ `` :")


class Spelling:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        straight, curly = (len(re.findall(rf"{mark}(?<=\w.)\w", parse.text)) for mark in APOSTROPHES)
        self.apostrophe = APOSTROPHES[curly > straight]
        self._spellings = set(parse.words)
        self._endings = {  # "James'" or "James's"
            parse.lower[token - 1]: parse.lower[token][1:]
            for token, tag in enumerate(parse.tags)
            if tag == "POS" and parse.lower[token][0] in APOSTROPHES and parse.lower[token - 1].endswith("s")
        }

    def inside_sentence(self, token: int, mention: Mention, *, is_person: bool) -> str:
        """A word of a mention, without the capitals that it owes to its position."""
        parse = self.parse
        word = parse.words[token].lstrip(BYTE_ORDER_MARK)
        tag, label = parse.tags[token], parse.labels[token]
        if word == "I":
            return word
        if word.isupper() and self._is_shouted(token):
            is_common = tag not in PROPER_TAGS or (not label and word.lower() in self._spellings)
            return word.lower() if is_common and (tag in FUNCTION_TAGS or not label) else word
        if token != mention.start or not word[:1].isupper() or any(map(str.isupper, word[1:])):
            return word
        if not self._opens_sentence(token):
            return word
        if (tag in FUNCTION_TAGS and token != mention.head) or word == "The":
            return word[0].lower() + word[1:]
        is_entity = label and label not in NUMERIC_LABELS and not is_common_plural(parse, token)
        if tag in PROPER_TAGS or is_entity or len(word) == 1:
            return word
        return word if self._is_untagged_name(token, mention, is_person) else word.lower()

    def possessive(self, name: str, *, is_plural_noun: bool) -> str:
        last = name.rpartition(" ")[2].lower()
        if last.endswith(("'s", "’s", "s'", "s’")):
            return name
        if not last.endswith("s"):
            return f"{name}{self.apostrophe}s"
        return name + self.apostrophe + self._endings.get(last, "" if is_plural_noun else "s")

    def in_place_of(self, text: str, token: int) -> str:
        """The text with the capitals that belong where this token stands."""
        word = self.parse.words[token]
        is_stressed = len(word) > 1 and self.parse.tags[token] not in PROPER_TAGS
        if word.isupper() and (is_stressed or self._is_shouted(token)):
            return text.upper()
        is_styled = any(map(str.isupper, text.partition(" ")[0][1:]))  # "iPhone"
        if word[0].isupper() and self._opens_sentence(token) and not is_styled:
            return text[0].upper() + text[1:]
        return text

    def _opens_sentence(self, token: int) -> bool:
        parse = self.parse
        if token == 0 or parse.sentences[token - 1] != parse.sentences[token]:
            return True
        before = parse.words[token - 1]
        if parse.words[token] == "I":
            return before in OPENERS and (before == ":" or is_glued(parse, token - 1))
        return before != "," and not (before.isalpha() and before.islower())

    def _is_shouted(self, token: int) -> bool:
        """Whether the words on both sides are in capitals too."""
        parse = self.parse
        nearby = range(max(token - 2, 0), min(token + 3, len(parse)))
        text = " ".join(parse.words[t] for t in nearby if parse.sentences[t] == parse.sentences[token])
        return text.isupper() and len(text) > len(parse.words[token]) + 2

    def _is_untagged_name(self, token: int, mention: Mention, is_person: bool) -> bool:
        """A singular word with no article is a name if it is a person's, or no known noun."""
        parse = self.parse
        partner = parse.child(token, ("conj",))
        if partner is not None and parse.labels[partner] == "PERSON" and parse.tags[token] not in PLURAL_TAGS:
            return True  # "Faith and Tom"
        if parse.tags[token] in PLURAL_TAGS or parse.labels[token] or parse.lower[token] in self._spellings:
            return token == mention.head and is_person
        if token == mention.head:
            return is_person or not mention.knowledge.classes
        return parse.deps[token] == "poss"
