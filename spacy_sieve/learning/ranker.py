"""A network with its vocabulary of features, and its form as plain arrays."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain, repeat
from math import exp
from typing import Any, NamedTuple

import numpy

from spacy_sieve.learning import network
from spacy_sieve.learning.network import Batch, Floats, Ints
from spacy_sieve.versions import NewerFormatError

Value = str | int
Features = tuple[Value, ...]  # one value per slot
Feature = tuple[int, Value]  # a slot and a value

VERSION = 1  # of the arrays, and of what the slots mean
MIN_COUNT = 20  # choices in which a feature must occur before it gets weights
CAPACITY = 8000  # features; thinc's optimizers need a table of fixed size
NO_ANTECEDENT = "no antecedent"


class Choice(NamedTuple):
    """A mention's features and each candidate's. "No antecedent" is an implied last option."""

    mention: Features
    candidates: list[Features]
    priors: list[float]  # the log odds of each option before the network has its say


class Lesson(NamedTuple):
    choice: Choice
    is_right: list[bool]  # by option
    weight: float = 1.0


class Ranker:
    def __init__(self, features: Iterable[Feature], embeddings: Floats, output: Floats) -> None:
        self.model = network.build_network(embeddings, output)
        self.features: list[Feature] = []  # those of the embeddings after the first, which stays zero
        self._ids: dict[int, dict[Value, int]] = defaultdict(dict)  # by slot
        self._sightings: Counter[Feature] = Counter()
        self._tables: list[dict[Value, int]] = []
        for feature in features:
            self._admit(*feature)

    @classmethod
    def untrained(cls) -> "Ranker":
        output = network.random_output()
        return cls([], numpy.zeros((1, output.size), numpy.float32), output)

    def probabilities(self, choice: Choice) -> list[float]:
        """Of each candidate. What is left over is the probability of no antecedent."""
        shared, options = self._encode(choice)
        scores = self.model.predict(Batch(shared, options, len(options))).tolist()
        odds = [exp(sum(s) / len(s) + prior) for s, prior in zip(scores, choice.priors, strict=True)]
        total = sum(odds)
        return [value / total for value in odds[:-1]]

    def notice(self, lessons: Iterable[Lesson]) -> None:
        """Give weights to the features that have now been seen often enough."""
        embeddings: Any = self.model.get_param("E")
        if len(embeddings) <= CAPACITY:
            self.model.set_param("E", network.with_new_rows(embeddings, CAPACITY + 1 - len(embeddings)))
        for (mention, candidates, _), _, _ in lessons:
            rows = (enumerate(row, len(mention)) for row in (*candidates, (NO_ANTECEDENT,)))
            for feature in dict.fromkeys(chain(enumerate(mention), *rows)):
                self._sightings[feature] += 1
                if self._sightings[feature] == MIN_COUNT and len(self.features) < CAPACITY:
                    self._admit(*feature)

    def backprop(self, lessons: Sequence[Lesson]) -> float:
        """Add the gradient of lessons that it has noticed to the model's, and return their loss."""
        choices, is_right, weights = zip(*lessons, strict=True)
        shared, options = zip(*map(self._encode, choices), strict=True)
        lengths = numpy.array([len(rows) for rows in options], numpy.int32)
        priors = numpy.concatenate([choice.priors for choice in choices], dtype=numpy.float32)
        scores, backprop = self.model.begin_update(
            Batch(numpy.vstack(shared), numpy.vstack(options), lengths)
        )
        loss, gradient = network.loss_and_gradient(
            scores + priors[:, None], numpy.concatenate(is_right), lengths
        )
        backprop(gradient * numpy.array(weights, numpy.float32).repeat(lengths)[:, None] / len(lessons))
        return loss

    def to_bytes(self) -> bytes:
        """An .npz file."""
        header = json.dumps({"version": VERSION, "features": self.features}).encode()
        embeddings: Any = self.model.get_param("E")[: len(self.features) + 1]
        output: Any = self.model.get_param("W")
        file = BytesIO()
        numpy.savez(file, header=numpy.frombuffer(header, numpy.uint8), embeddings=embeddings, output=output)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Ranker":
        try:
            arrays = numpy.lib.npyio.NpzFile(BytesIO(content), allow_pickle=False)
            header = json.loads(arrays["header"].tobytes())
            version = int(header["version"])
            if version == VERSION:
                embeddings, output = (arrays[name].astype(numpy.float32) for name in ("embeddings", "output"))
                ranker = cls(header["features"], embeddings, output)
                if output.ndim != 2 or embeddings.shape != (len(ranker.features) + 1, output.size):
                    raise ValueError("their shapes do not fit together")
                if not (numpy.isfinite(embeddings).all() and numpy.isfinite(output).all()):
                    raise ValueError("some are not finite numbers")
                return ranker
        except Exception as error:  # what zipfile and numpy raise depends on where the damage is
            raise ValueError(f"The weights are damaged: {error}") from error
        if version > VERSION:
            raise NewerFormatError("The file of weights", version, VERSION)
        raise ValueError(f"The weights have format version {version}, which is too old. Train them again.")

    def _admit(self, slot: int, value: Value) -> None:
        if value not in self._ids[slot]:
            self.features.append((slot, value))
            self._ids[slot][value] = len(self.features)

    def _encode(self, choice: Choice) -> tuple[Ints, Ints]:
        mention, candidates, _ = choice
        start, width = len(mention), len(candidates[0])
        if not self._tables:
            self._tables = [self._ids[slot] for slot in range(start + width)]
        tables = self._tables + self._tables[start:] * len(candidates)
        values: Iterable[Any] = chain(mention, *candidates, (NO_ANTECEDENT,), repeat(None))
        ids = numpy.fromiter(map(dict.get, tables, values, repeat(0)), numpy.int32, len(tables))
        return ids[None, :start], ids[start:].reshape(-1, width)
