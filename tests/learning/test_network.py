import numpy
import pytest

from spacy_sieve.learning.network import Batch, build_network, loss_and_gradient

MEMBERS, WIDTH, FEATURES = 2, 3, 7
STEP = 1e-6


@pytest.mark.parametrize("parameter", ["E", "W"])
def test_the_gradient_agrees_with_finite_differences(parameter):
    generator = numpy.random.default_rng(0)
    embeddings = generator.normal(size=(FEATURES, MEMBERS * WIDTH))
    embeddings[0] = 0
    model = build_network(embeddings, generator.normal(size=(MEMBERS, WIDTH)))
    lengths = numpy.array([3, 2, 4], "int32")
    is_right = numpy.array([1, 0, 1, 0, 1, 0, 0, 1, 0], bool)
    batch = Batch(
        generator.integers(FEATURES, size=(3, 2)), generator.integers(FEATURES, size=(9, 4)), lengths
    )

    def forward():
        numpy.random.seed(0)  # the same dropout each time
        scores, backprop = model.begin_update(batch)
        loss, gradient = loss_and_gradient(scores, is_right, lengths)
        return loss * MEMBERS, lambda: backprop(gradient)  # each member follows its own loss

    forward()[1]()
    weights = model.get_param(parameter)
    expected = numpy.zeros_like(weights)
    for index in numpy.ndindex(weights.shape):
        weights[index] += STEP
        above, _ = forward()
        weights[index] -= 2 * STEP
        below, _ = forward()
        weights[index] += STEP
        expected[index] = (above - below) / (2 * STEP)
    if parameter == "E":
        expected[0] = 0  # the unknown feature learns nothing
    assert abs(expected).max() > 0.1
    numpy.testing.assert_allclose(model.get_grad(parameter), expected, atol=1e-4)
