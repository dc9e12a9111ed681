"""Linear SVMs over named features, whose margins become local scores."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import FeatureHasher
from sklearn.svm import LinearSVC

from best_sentiment.errors import BestSentimentError

#: The score of a margin of 0.
BOUNDARY = 0.5
_COLUMNS = 2**16


def matrix_of(rows: Sequence[Mapping[str, float]]) -> csr_matrix:
    """The features hashed into columns, so that folds share no vocabulary."""
    return FeatureHasher(_COLUMNS).transform(rows) if rows else csr_matrix((0, _COLUMNS))


class Svm:
    """A fitted SVM. ``name`` is what it finds, and ``cost`` is its C."""

    def __init__(self, name: str, rows: csr_matrix, labels: Sequence[bool], cost: float) -> None:
        if len(set(labels)) < 2:
            raise BestSentimentError(
                f"The {name} SVM has no right and wrong examples to learn from. Give it more text."
            )
        # The primal solver works on dense vectors of all the columns, and is far slower.
        svm = LinearSVC(C=cost, dual=True, tol=1e-2, random_state=0).fit(rows, labels)
        self._weights, self._bias = svm.coef_[0], svm.intercept_[0]

    def scores(self, rows: csr_matrix) -> list[float]:
        """Margins from -1 to 1 mapped onto [0, 1], and those beyond clipped."""
        margins = rows @ self._weights + self._bias
        scores: list[float] = np.clip(margins / 2 + BOUNDARY, 0, 1).tolist()
        return scores
