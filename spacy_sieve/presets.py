"""The sieves that `sieve_coref` offers by name."""

from typing import NamedTuple


class Preset(NamedTuple):
    passes: tuple[str, ...]
    scheme: str = "ontonotes"
    min_confidence: float = 0.0


PAPER = (
    "sieve_exact_match",
    "sieve_precise_constructs",
    "sieve_strict_head",
    "sieve_head_word_inclusion",
    "sieve_head_modifiers",
    "sieve_relaxed_head",
    "sieve_pronouns",
)

RULES = (
    "sieve_aliases",
    "sieve_names",
    "sieve_appositives",
    "sieve_relative_pronouns",
    "sieve_definite_nouns",
    "sieve_descriptions",
    "sieve_reflexives",
    "sieve_subjects",
    "sieve_demonstratives",
    "sieve_salient_pronouns",
    "sieve_split_antecedents",
    "sieve_speakers",
    "sieve_possessions",
)

MIXED = (
    "sieve_aliases",
    "sieve_names",
    "sieve_appositives",
    "sieve_relative_pronouns",
    "sieve_reflexives",
    "sieve_subjects",
    "sieve_learned_pronouns",
    "sieve_split_antecedents",
    "sieve_speakers",
    "sieve_learned_nouns",
    "sieve_descriptions",
)

PRESETS = {
    "paper": Preset(PAPER, scheme="ace"),
    "rules": Preset(RULES),
    "default": Preset(MIXED),
    "precise": Preset(MIXED, min_confidence=0.68),
}
