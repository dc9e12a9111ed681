"""Training examples: a sentence's words, and what each head should say of them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Row = TypeVar("Row", int, tuple[int, int])


class Labels(NamedTuple):
    """For each row (a node, or a pair of nodes), a distribution over a head's answers.

    Answers past the last column have probability 0.
    """

    rows: NDArray[np.int64]
    probabilities: NDArray[np.float32]


@dataclass(slots=True)
class Example:
    """A sentence to learn from. ``states`` are a teacher's vectors for its nodes."""

    words: Sequence[str]
    labels: dict[str, Labels] = field(default_factory=dict)
    states: NDArray[np.float16] | None = None

    def teach(self, head: str, answers: Mapping[Row, Collection[int]]) -> None:
        """Label rows of a head; a row with several right answers shares its weight among them."""
        if not answers:
            return
        width = 1 + max(max(right) for right in answers.values())
        probabilities = np.zeros((len(answers), width), np.float32)
        for row, right in zip(probabilities, answers.values(), strict=True):
            row[list(right)] = 1
        self.labels[head] = Labels(
            np.array(list(answers)), probabilities / probabilities.sum(1, keepdims=True)
        )
