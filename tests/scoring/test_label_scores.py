import numpy as np
import pytest
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score

from best_sentiment.document import LABELS
from best_sentiment.scoring.labels import LabelScores, Outcome


def scores(labels, predicted, texts=None):
    rows = zip(texts or range(len(labels)), labels, predicted, strict=True)
    return LabelScores([Outcome("", str(text), None, "it", x, y) for text, x, y in rows])


@pytest.mark.parametrize("used", [LABELS, ("neg", "pos")])
def test_scores_are_scikit_learns_over_the_labels_that_the_rows_use(used):
    random = np.random.default_rng(0)
    labels, predicted = random.choice(used, 50).tolist(), random.choice(LABELS, 50).tolist()
    ours = scores(labels, predicted)
    assert ours.accuracy == accuracy_score(labels, predicted) == 1 - len(ours.mistakes) / 50
    assert ours.macro_f1 == pytest.approx(f1_score(labels, predicted, labels=used, average="macro"))
    table = [list(row.values()) for row in ours.confusion.values()]
    assert table == confusion_matrix(labels, predicted, labels=LABELS).tolist()


def test_rows_of_one_text_are_resampled_together():
    labels, predicted = ["pos"] * 40, ["pos"] * 20 + ["neg"] * 20
    assert scores(labels, predicted, "a" * 20 + "b" * 20).intervals()["accuracy"] == (0, 1)
    assert scores(labels, predicted).intervals()["accuracy"] == pytest.approx(
        (0.35, 0.65), abs=0.03
    )


def test_a_gain_in_accuracy_does_not_excuse_a_loss_in_macro_f():
    labels = ["pos"] * 8 + ["neg"] * 2
    majority, balanced = scores(labels, ["pos"] * 10), scores(labels, ["pos"] * 5 + ["neg"] * 5)
    assert majority.against(balanced)["accuracy"].difference == pytest.approx(0.1)
    assert majority.falls_short_of(balanced) and balanced.falls_short_of(majority)
    assert not majority.falls_short_of(majority)
