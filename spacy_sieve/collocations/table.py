"""The table of counts: adding to it, merging it, and asking it for t."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from spacy_sieve.collocations import stored
from spacy_sieve.collocations.classes import NounClasses
from spacy_sieve.collocations.triples import Noun, triples
from spacy_sieve.collocations.ttest import Association, TTest, Unit, critical_t, rank
from spacy_sieve.syntax.reading import read_parse
from spacy_sieve.syntax.relatives import PERSONAL_RELATIVES, ROLES


class CollocationTable:
    """How often each noun fills each role of each verb: subject, object, or a preposition's object.

    A class's count is the sum over its nouns. `classes` holds a domain's own entries for the lexicon
    tables "classes" and "hierarchy", and is saved with the counts.
    """

    def __init__(self, classes: Mapping[str, Mapping[str, str]] = {}) -> None:
        self.classes_of = NounClasses(classes)
        self.verbs: Counter[str] = Counter()
        self.pairs: stored.Pairs = {role: {} for role in ROLES}
        self._tests: dict[tuple[str, Unit], TTest] = {}

    @property
    def clauses(self) -> int:
        return self.verbs.total()

    def add(self, doc: Doc) -> None:
        """Count the clauses of a parsed text."""
        _require_annotation(doc)
        self._tests.clear()
        for triple in triples(read_parse(doc)):
            self.verbs[triple.verb] += 1
            for role, nouns in triple.roles():
                if nouns:
                    self._counts(role, triple.verb).update(nouns)

    def update(self, other: "CollocationTable") -> None:
        """Add another table's counts to this one's."""
        if other.classes_of.entries != self.classes_of.entries:
            raise ValueError(
                "These tables have different semantic classes. Build all shards with the same ones."
            )
        self._tests.clear()
        self.verbs.update(other.verbs)
        for role, verbs in other.pairs.items():
            for verb, nouns in verbs.items():
                self._counts(role, verb).update(nouns)

    def association(self, verb: str, role: str, noun: Noun, *, by: Unit = "classes") -> Association | None:
        """The t of a noun with a verb's lemma: by classes, that of its best class. None if never seen."""
        return self._test(role, by).best(verb.lower(), noun)

    def associations(
        self, verb: str, role: str, *, by: Unit = "words", level: float | None = 0.10
    ) -> list[Association]:
        """What fills this role of a verb's lemma, highest t first. `level=None` keeps the insignificant."""
        ranked = sorted(self._test(role, by).associations(verb.lower()).values(), key=rank)
        if level is None:
            return ranked
        threshold = critical_t(level)
        return [association for association in ranked if association.t > threshold]

    def to_data(self) -> dict[str, Any]:
        return stored.encode(stored.Contents(self.classes_of.entries, self.verbs, self.pairs))

    @classmethod
    def from_data(cls, data: Any) -> "CollocationTable":
        contents = stored.decode(data)
        table = cls(contents.classes)
        table.verbs, table.pairs = contents.verbs, contents.pairs
        return table

    def to_disk(self, path: str | Path) -> None:
        """Write a JSON file, which appears only once it is complete."""
        stored.write(self.to_data(), Path(path))

    @classmethod
    def from_disk(cls, path: str | Path) -> "CollocationTable":
        try:
            return cls.from_data(stored.read(Path(path)))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from error

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CollocationTable) and self.to_data() == other.to_data()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_data, (self.to_data(),)

    def __repr__(self) -> str:
        return f"<CollocationTable of {self.clauses} clauses>"

    def _counts(self, role: str, verb: str) -> Counter[Noun]:
        verbs = self.pairs[role]
        return verbs[verb] if verb in verbs else verbs.setdefault(verb, Counter())

    def _test(self, role: str, by: Unit) -> TTest:
        if (role, by) not in self._tests:
            if role not in ROLES or by not in ("words", "classes"):
                raise ValueError(
                    "Expected 'subject', 'object' or a preposition, by 'words' or 'classes'; "
                    f"got {role!r} by {by!r}."
                )
            terms_of = self.classes_of if by == "classes" else _lemma
            self._tests[role, by] = TTest(self.pairs[role], self.verbs, terms_of)
        return self._tests[role, by]


def merge_tables(tables: Iterable[CollocationTable]) -> CollocationTable:
    """A new table, equal to the one that counting all the shards' texts together would give."""
    merged = None
    for table in tables:
        merged = merged or CollocationTable(table.classes_of.entries)
        merged.update(table)
    return merged or CollocationTable()


def _lemma(noun: Noun) -> tuple[str, ...]:
    return () if noun.lemma in PERSONAL_RELATIVES else (noun.lemma,)


def _require_annotation(doc: Doc) -> None:
    for attribute, component in (("TAG", "tagger"), ("DEP", "parser"), ("LEMMA", "lemmatizer")):
        if not doc.has_annotation(attribute) and doc.text.strip():
            raise ValueError(
                f"Counting collocations needs a pipeline with a {component}, such as en_core_web_sm."
            )
