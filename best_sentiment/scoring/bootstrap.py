"""How far a micro F depends on which documents were drawn, for any per-document counts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.scoring.counts import Counts, micro

RESAMPLES = 1000


class Interval(NamedTuple):
    """A 95% percentile interval."""

    low: float
    high: float


class Comparison(NamedTuple):
    """The first run's micro F less the second's, with its interval and two-sided p-value."""

    difference: float
    interval: Interval
    p_value: float


def f1_interval(counts: Sequence[Counts], *, seed: int = 0) -> Interval:
    """The interval of micro F when documents are drawn with replacement."""
    return _interval(_resampled_f1(counts, seed))


def paired_bootstrap(
    first: Sequence[Counts], second: Sequence[Counts], *, seed: int = 0
) -> Comparison:
    """Compare two runs, given their counts for the same documents in the same order."""
    if len(first) != len(second):
        raise ValueError(f"counts for {len(first)} and {len(second)} documents cannot be paired")
    # One seed draws the same documents for both.
    differences = _resampled_f1(first, seed) - _resampled_f1(second, seed)
    tail = min(int((differences <= 0).sum()), int((differences >= 0).sum()))
    p_value = min(1.0, 2 * (tail + 1) / (RESAMPLES + 1))
    return Comparison(micro(first).f1 - micro(second).f1, _interval(differences), p_value)


def _resampled_f1(counts: Sequence[Counts], seed: int) -> NDArray[np.float64]:
    table, random = np.array(counts, dtype=float), np.random.default_rng(seed)
    totals = (random.choice(table, len(table)).sum(axis=0) for _ in range(RESAMPLES))
    return np.array([micro([Counts(*total)]).f1 for total in totals])


def _interval(values: NDArray[np.float64]) -> Interval:
    low, high = np.percentile(values, [2.5, 97.5])
    return Interval(float(low), float(high))
