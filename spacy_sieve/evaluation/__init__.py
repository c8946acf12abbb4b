"""Scores for coreference clusters."""

from spacy_sieve.evaluation.evaluator import Evaluator
from spacy_sieve.evaluation.metrics import Score

__all__ = ["Evaluator", "Score"]
