import pytest
import spacy
from spacy.tokens import Doc

from spacy_sieve.evaluation import Evaluator

ANN, BO, BOTH, THE_DOG, DOG = (0, 3), (8, 10), (0, 10), (15, 22), (19, 22)
THEY, IT = (25, 29), (34, 36)
GOLD = [[BOTH, THEY], [THE_DOG, IT]]


def figures(gold, predicted, **options):
    doc = Doc(
        spacy.blank("en").vocab,
        "Ann and Bo saw the dog . They fed it".split(),
        heads=[3, 0, 0, 3, 5, 3, 3, 8, 8, 8],
        deps="nsubj cc conj ROOT det dobj punct nsubj ROOT dobj".split(),
    )
    evaluator = Evaluator(**options)
    evaluator.add(gold, predicted, doc)
    return evaluator.figures()


def test_singletons_are_dropped_on_both_sides_unless_told():
    gold, predicted = [*GOLD, [ANN]], [*GOLD, [BO]]
    assert figures(gold, predicted)["conll_f"] == 1
    assert figures(gold, predicted, singletons=True)["ceafe_f"] == pytest.approx(2 / 3)


def test_scores_by_head_forgive_boundaries():
    scores = figures(GOLD, [[BOTH, THEY], [DOG, IT]])
    assert (scores["muc_f"], scores["conll_by_head_f"], scores["pronouns_f"]) == (0.5, 1, 1)


@pytest.mark.parametrize(
    ("predicted", "precision", "recall"),
    [
        pytest.param([[ANN, THEY], [THE_DOG, IT]], 0.5, 0.5, id="a conjunct is not its coordination"),
        pytest.param([[BOTH, THE_DOG, THEY, IT]], 0.5, 0.5, id="only the closest antecedent counts"),
        pytest.param([[THE_DOG, IT]], 1, 0.5, id="no answer costs only recall"),
        pytest.param([[THEY, IT]], 0, 0, id="a pronoun is no antecedent"),
    ],
)
def test_pronouns(predicted, precision, recall):
    scores = figures(GOLD, predicted)
    assert (scores["pronouns_p"], scores["pronouns_r"]) == (precision, recall)


def test_documents_are_micro_averaged_and_need_no_parse():
    evaluator = Evaluator()
    evaluator.add([[ANN, BO, DOG, IT]], [[ANN, BO, DOG, IT]])
    evaluator.add([[ANN, BO]], [])
    assert evaluator.figures()["muc_r"] == 3 / 4
    assert "pronouns_f" not in evaluator.figures()
