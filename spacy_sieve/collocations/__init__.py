"""Which nouns go with which verbs in a user's own texts (Fisher and Riloff 1992)."""

from spacy_sieve.collocations.counting import count_collocations
from spacy_sieve.collocations.table import CollocationTable, merge_tables
from spacy_sieve.collocations.triples import Noun
from spacy_sieve.collocations.ttest import Association, t_score

__all__ = ["Association", "CollocationTable", "Noun", "count_collocations", "merge_tables", "t_score"]
