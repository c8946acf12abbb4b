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
    "sieve_demonstratives",
    "sieve_salient_pronouns",
    "sieve_split_antecedents",
    "sieve_speakers",
    "sieve_possessions",
)

PRESETS = {
    "rules": Preset(RULES),
    "paper": Preset(PAPER, scheme="ace"),
    "default": Preset(RULES),
}
