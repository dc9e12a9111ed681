"""Accuracy, macro F and the confusion table of negative, neutral and positive labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.document import LABELS, Label
from best_sentiment.scoring.bootstrap import (
    Comparison,
    Interval,
    compare,
    interval_of,
    resampled_totals,
)

MEASURES = {"accuracy": "accuracy", "macro_f1": "macro F"}


class Outcome(NamedTuple):
    """A row's own label, and the model's."""

    where: str
    text: str
    holder: str | None
    target: str
    label: Label
    predicted: Label


@dataclass(frozen=True)
class LabelScores:
    """How well a model's labels agree with those of some rows.

    Macro F is the mean F of the labels that the rows use. Intervals resample whole texts.
    """

    outcomes: Sequence[Outcome] = field(repr=False)

    @property
    def accuracy(self) -> float:
        return self._measures["accuracy"]

    @property
    def macro_f1(self) -> float:
        return self._measures["macro_f1"]

    @property
    def confusion(self) -> dict[Label, dict[Label, int]]:
        """For each of the rows' labels, how often the model gives each."""
        rows = zip(LABELS, self._by_text.sum(0).tolist(), strict=True)
        return {label: dict(zip(LABELS, counts, strict=True)) for label, counts in rows}

    @property
    def mistakes(self) -> list[Outcome]:
        return [each for each in self.outcomes if each.label != each.predicted]

    def intervals(self) -> dict[str, Interval]:
        return {name: interval_of(values) for name, values in self._resampled.items()}

    def against(self, other: LabelScores) -> dict[str, Comparison]:
        """Each measure less that of another model on the same rows."""
        return {
            name: compare(value - other._measures[name], self._resampled[name] - theirs)
            for name, value in self._measures.items()
            for theirs in [other._resampled[name]]
        }

    def falls_short_of(self, other: LabelScores) -> bool:
        """Whether it is worse by either measure."""
        return any(value < other._measures[name] for name, value in self._measures.items())

    def to_dict(self) -> dict[str, Any]:
        return {
            "rows": len(self.outcomes),
            **self._measures,
            "intervals": self.intervals(),
            "confusion": self.confusion,
        }

    def __repr__(self) -> str:
        scores = f"accuracy {self.accuracy:.3f}, macro F {self.macro_f1:.3f}"
        return f"<LabelScores of {len(self.outcomes)} rows: {scores}>"

    @cached_property
    def _by_text(self) -> NDArray[np.int64]:
        """A confusion table for each text."""
        texts: dict[str, int] = {}
        cells = [
            (texts.setdefault(x.text, len(texts)), *map(LABELS.index, (x.label, x.predicted)))
            for x in self.outcomes
        ]
        tables = np.zeros((len(texts), len(LABELS), len(LABELS)), np.int64)
        np.add.at(tables, tuple(np.transpose(cells)), 1)
        return tables

    @cached_property
    def _measures(self) -> dict[str, float]:
        return {name: float(value) for name, value in _measured(self._by_text.sum(0)).items()}

    @cached_property
    def _resampled(self) -> dict[str, NDArray[np.float64]]:
        return _measured(resampled_totals(self._by_text, seed=0))


def _measured(tables: NDArray[Any]) -> dict[str, NDArray[np.float64]]:
    """The measures of a confusion table, or of each of many."""
    hits, given, predicted = tables.diagonal(0, -2, -1), tables.sum(-1), tables.sum(-2)
    f1 = 2 * hits / np.maximum(given + predicted, 1)
    return {"accuracy": hits.sum(-1) / given.sum(-1), "macro_f1": f1.mean(-1, where=given > 0)}
