"""The features of the head-matching passes (sections 4.2.3 and 4.2.5)."""

from collections.abc import Iterable

from spacy_sieve.english import NOUN_TAGS, STOP_WORDS, words
from spacy_sieve.facts.extent import PUNCTUATION_TAGS
from spacy_sieve.mention import PRONOUN, Mention
from spacy_sieve.state import State

MODIFIER_TAGS = NOUN_TAGS | words("JJ JJR JJS")
NOT_WORD_TAGS = PUNCTUATION_TAGS | {"POS"}


def head_word(mention: Mention) -> str:
    """A dependency parse heads "Smith and Jones" with "Smith", but it is no mention of Smith."""
    return f"{mention.word} and" if mention.is_coordination else mention.word


def head_words(mention: Mention) -> Iterable[str]:
    return () if mention.kind == PRONOUN else (head_word(mention),)


def content_words(mention: Mention) -> Iterable[str]:
    """The words that are neither stop words nor titles."""
    parse, titles = mention.parse, mention.knowledge.titles
    tokens = [parse.lower[t] for t in range(mention.start, mention.end) if parse.tags[t] not in NOT_WORD_TAGS]
    return [w for w in " ".join(tokens).split() if w not in STOP_WORDS and w.rstrip(".") not in titles]


def modifiers(mention: Mention) -> tuple[str, ...]:
    if mention.modifiers is None:
        parse = mention.parse
        tokens = [parse.lower[t] for t in range(mention.start, mention.end) if parse.tags[t] in MODIFIER_TAGS]
        mention.modifiers = tuple(
            w for w in " ".join(tokens).split() if w not in STOP_WORDS and w != mention.word
        )
    return mention.modifiers


def cluster_head_match(mention: Mention, antecedent: Mention, state: State) -> bool:
    return head_word(mention) in state.clusters[antecedent].gather(head_words)


def relaxed_cluster_head_match(mention: Mention, antecedent: Mention, state: State) -> bool:
    return mention.word in state.clusters[antecedent].gather(content_words)


def word_inclusion(mention: Mention, antecedent: Mention, state: State) -> bool:
    return state.clusters[mention].gather(content_words) <= state.clusters[antecedent].gather(content_words)


def compatible_modifiers(mention: Mention, antecedent: Mention) -> bool:
    own = modifiers(mention)
    return not own or set(own).issubset(modifiers(antecedent))
