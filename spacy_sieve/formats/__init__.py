"""Annotated corpora in CoNLL-2012, CoNLL-U, JSON Lines and spaCy's binary format."""

from spacy_sieve.formats.document import AnnotatedDocument
from spacy_sieve.formats.files import read_corpus, write_corpus
from spacy_sieve.formats.lines import CorpusError

__all__ = ["AnnotatedDocument", "CorpusError", "read_corpus", "write_corpus"]
