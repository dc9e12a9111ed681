"""The two-stage classifier at prediction time. Its SVMs are linear, so it needs only NumPy."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from best_sentiment.sentiment.features import Block


class Blocks(Protocol):
    def __getitem__(self, name: str, /) -> Block: ...


class Sigmoid(NamedTuple):
    """Platt's mapping from a score to a probability."""

    slope: float = 1.0
    offset: float = 0.0

    def __call__(self, scores: NDArray[np.float32]) -> NDArray[np.float32]:
        probabilities: NDArray[np.float32] = (
            1 + np.tanh((self.slope * scores + self.offset) / 2)
        ) / 2
        return probabilities


@dataclass(frozen=True, slots=True)
class Svm:
    """A linear SVM, with weights by feature block."""

    weights: Mapping[str, NDArray[np.float32]]
    bias: float
    probability: Sigmoid = field(default_factory=Sigmoid)

    def margins(self, features: Blocks) -> NDArray[np.float32]:
        margins = np.full(1, self.bias, np.float32)
        for name, weights in self.weights.items():
            values, row_of = features[name]
            # Unlike a matrix product, this rounds each row alike in any batch.
            margins = margins + np.vecdot(values, weights)[row_of]
        return margins


class PairScores(NamedTuple):
    """For each pair: whether stage 1 keeps it, and the probability of each polarity."""

    is_subjective: NDArray[np.bool_]
    positive: NDArray[np.float32]
    negative: NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Classifier:
    """Stage 1 tells subjective pairs from objective ones, and stage 2 positive from negative.

    Attributes:
        threshold: The stage 1 margin above which a pair is subjective.
        alpha: The share of stage 1's training pairs that were objective.
    """

    subjectivity: Svm
    polarity: Svm
    threshold: float
    alpha: float

    def classify(self, features: Blocks, shifts: NDArray[np.float32] | None = None) -> PairScores:
        """``shifts`` has, for each pair, what to add to the two stages' logits."""
        margins, polarities = self.subjectivity.margins(features), self.polarity.margins(features)
        if shifts is not None:
            margins = margins + shifts[:, 0] / self.subjectivity.probability.slope
            polarities = polarities + shifts[:, 1] / self.polarity.probability.slope
        subjective = self.subjectivity.probability(margins)
        positive = self.polarity.probability(polarities)
        return PairScores(
            margins > self.threshold, subjective * positive, subjective * (1 - positive)
        )
