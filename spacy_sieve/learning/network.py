"""The network: it scores each option of a choice from its features, with one hidden layer."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray
from thinc.api import Model, NumpyOps

Floats = NDArray[numpy.float32]
Ints = NDArray[numpy.int32]

# Small networks that are trained side by side and averaged. Chosen on held-out documents, like the dropout.
MEMBERS, MEMBER_WIDTH = 6, 16
HIDDEN_DROPOUT, FEATURE_DROPOUT = 0.2, 0.1
INITIAL_SCALE = 0.05


class Batch(NamedTuple):
    """Rows of feature ids: one for each choice, and one for each option of each choice. Id 0 is unknown."""

    shared: Ints
    options: Ints
    lengths: Ints | int  # options per choice


def build_network(embeddings: Floats, output: Floats) -> Model[Batch, Floats]:
    """A model from a Batch to each member's score for each option."""
    params: dict[str, Any] = {"E": embeddings, "W": output}
    return Model("sieve_ranker", _forward, params=params, ops=NumpyOps())


def random_output() -> Floats:
    return numpy.random.normal(0, MEMBER_WIDTH**-0.5, (MEMBERS, MEMBER_WIDTH)).astype(numpy.float32)


def with_new_rows(embeddings: Floats, count: int) -> Any:
    rows = numpy.random.normal(0, INITIAL_SCALE, (count, embeddings.shape[1]))
    return numpy.vstack([embeddings, rows], dtype=numpy.float32)


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[Floats, Callable[[Floats], None]]:
    embeddings: Any = model.get_param("E")
    output: Any = model.get_param("W")
    shared, options, lengths = batch
    if is_train:
        shared, options = (ids * _kept(ids.shape, FEATURE_DROPOUT) for ids in (shared, options))
    hidden = embeddings.take(options.T, axis=0).sum(axis=0)
    hidden += embeddings.take(shared, axis=0).sum(axis=1).repeat(lengths, axis=0)
    numpy.maximum(hidden, 0, out=hidden)
    if is_train:
        hidden *= _kept(hidden.shape, HIDDEN_DROPOUT)
        output = output / (1 - HIDDEN_DROPOUT)
    members = hidden.reshape(len(hidden), *output.shape)

    def backprop(d_scores: Floats) -> None:
        from scipy.sparse import csr_matrix

        d_members = d_scores[:, :, None]
        model.inc_grad("W", (d_members * members).sum(axis=0) / (1 - HIDDEN_DROPOUT))
        d_hidden = (d_members * output * (members > 0)).reshape(hidden.shape)
        ids = numpy.hstack([options, shared.repeat(lengths, axis=0)])
        row_starts = numpy.arange(0, ids.size + 1, ids.shape[1])
        uses = csr_matrix((ids.ravel() > 0, ids.ravel(), row_starts), (len(ids), len(embeddings)), "float32")
        model.inc_grad("E", uses.T @ d_hidden)

    return (members * output).sum(axis=2), backprop


def _kept(shape: tuple[int, ...], dropout: float) -> NDArray[numpy.bool_]:
    return numpy.random.random(shape) >= dropout


def loss_and_gradient(scores: Floats, is_right: NDArray[numpy.bool_], lengths: Ints) -> tuple[float, Floats]:
    """The negative log of the probability that each choice gives to all its right options together."""
    starts = numpy.cumsum(lengths) - lengths
    odds = numpy.exp(scores - numpy.maximum.reduceat(scores, starts).repeat(lengths, axis=0)) + 1e-12
    right_odds = odds * is_right[:, None]
    total, right = numpy.add.reduceat(odds, starts), numpy.add.reduceat(right_odds, starts)
    gradient: Any = odds / total.repeat(lengths, axis=0) - right_odds / right.repeat(lengths, axis=0)
    return float(numpy.log(total / right).mean(axis=1).sum()), gradient
