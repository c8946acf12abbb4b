"""The semantic classes that a counted noun belongs to."""

from collections.abc import Mapping

from spacy_sieve.attributes import ANIMATE
from spacy_sieve.collocations.triples import UNLABELLED_NAME, Noun
from spacy_sieve.english import INDEFINITE_PERSONS, PERSONAL_PRONOUNS
from spacy_sieve.lexicons import LABEL_CLASSES, ROOT_CLASS, Lexicons
from spacy_sieve.syntax.relatives import PERSONAL_RELATIVES

PROPER_NAME = "proper_name"  # as in the paper, the class of a name about which nothing else is known
HUMAN_OR_GROUP = "human_or_group"  # they fill the same slots: "the soldiers fired", "the army fired"
CLASS_TABLES = ("classes", "hierarchy")
PRONOUNS_FOR_PEOPLE = {
    "those",
    *INDEFINITE_PERSONS,
    *PERSONAL_RELATIVES,
    *(word for word, attributes in PERSONAL_PRONOUNS.items() if attributes & ANIMATE),
}


class NounClasses:
    """The shipped classes, under a domain's own entries for the tables "classes" and "hierarchy"."""

    def __init__(self, entries: Mapping[str, Mapping[str, str]]) -> None:
        self._lexicons = Lexicons({name: entries[name] for name in CLASS_TABLES if entries.get(name)})
        self.entries = self._lexicons.entries

    def __call__(self, noun: Noun) -> frozenset[str]:
        """With their ancestors, bar the root, which tells no two nouns apart."""
        classes = self._with_root(noun) - {ROOT_CLASS}
        return classes | {HUMAN_OR_GROUP} if "human" in classes or "group" in classes else classes

    def is_human_or_group(self, noun: Noun) -> bool:
        return HUMAN_OR_GROUP in self(noun)

    def _with_root(self, noun: Noun) -> frozenset[str]:
        lexicons = self._lexicons
        if noun.lemma in self.entries.get("classes", ()):
            return lexicons.classes_of(noun.lemma)
        if noun.label in LABEL_CLASSES:
            return self._lineage(LABEL_CLASSES[noun.label])
        if noun.lemma in PRONOUNS_FOR_PEOPLE:
            return self._lineage("human")
        if noun.lemma in PERSONAL_PRONOUNS:
            return frozenset()
        classes = lexicons.classes_of(noun.lemma)
        return frozenset({PROPER_NAME}) if noun.label == UNLABELLED_NAME and not classes else classes

    def _lineage(self, name: str) -> frozenset[str]:
        return self._lexicons.ancestors(name) if name in self._lexicons.hierarchy else frozenset()
