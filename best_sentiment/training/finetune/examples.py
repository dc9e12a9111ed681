"""Training examples: a sentence's words, and what each layer should say of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from best_sentiment.encoder.spec import (
    FIRST_WORD,
    PAIR_HEADS,
    WORD_HEADS,
)

Row = TypeVar("Row", int, tuple[int, int])


class Labels(NamedTuple):
    """For each row (a node, or a pair of nodes), a distribution over a layer's answers."""

    rows: NDArray[np.int64]
    probabilities: NDArray[np.float32]


@dataclass(slots=True)
class Example:
    """A sentence to learn from. ``states`` are a teacher's vectors for its nodes."""

    words: Sequence[str]
    labels: dict[str, Labels] = field(default_factory=dict)
    states: NDArray[np.float16] | None = None

    def teach(self, layer: str, answers: Mapping[Row, Iterable[int]]) -> None:
        """Label rows of a layer; a row with several right answers shares its weight among them."""
        if not answers:
            return
        classes = WORD_HEADS | PAIR_HEADS
        probabilities = np.zeros(
            (len(answers), classes.get(layer, FIRST_WORD + len(self.words))), "f4"
        )
        for row, right in zip(probabilities, answers.values(), strict=True):
            row[list(right)] = 1
        self.labels[layer] = Labels(
            np.array(list(answers)), probabilities / probabilities.sum(1, keepdims=True)
        )
