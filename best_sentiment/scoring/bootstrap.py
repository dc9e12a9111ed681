"""How far a score depends on which documents were drawn, for any per-document counts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from best_sentiment.scoring.counts import Counts, micro

RESAMPLES = 1000


class Interval(NamedTuple):
    """A 95% percentile interval."""

    low: float
    high: float


class Comparison(NamedTuple):
    """The first run's score less the second's, with its interval and two-sided p-value."""

    difference: float
    interval: Interval
    p_value: float


def f1_interval(counts: Sequence[Counts], *, seed: int = 0) -> Interval:
    """The interval of micro F when documents are drawn with replacement."""
    return interval_of(_resampled_f1(counts, seed))


def paired_bootstrap(
    first: Sequence[Counts], second: Sequence[Counts], *, seed: int = 0
) -> Comparison:
    """Compare two runs, given their counts for the same documents in the same order."""
    if len(first) != len(second):
        raise ValueError(f"counts for {len(first)} and {len(second)} documents cannot be paired")
    # One seed draws the same documents for both.
    differences = _resampled_f1(first, seed) - _resampled_f1(second, seed)
    return compare(micro(first).f1 - micro(second).f1, differences)


def compare(difference: float, differences: NDArray[np.float64]) -> Comparison:
    """A difference between two runs, given its value in each resample."""
    tail = min(int((differences <= 0).sum()), int((differences >= 0).sum()))
    p_value = min(1.0, 2 * (tail + 1) / (RESAMPLES + 1))
    return Comparison(difference, interval_of(differences), p_value)


def _resampled_f1(counts: Sequence[Counts], seed: int) -> NDArray[np.float64]:
    return np.array([micro([Counts(*total)]).f1 for total in resampled_totals(counts, seed)])


def resampled_totals(counts: ArrayLike, seed: int) -> NDArray[np.float64]:
    """For each resample of the documents, the sum of their counts."""
    table, random = np.array(counts, dtype=float), np.random.default_rng(seed)
    return np.array([random.choice(table, len(table)).sum(axis=0) for _ in range(RESAMPLES)])


def interval_of(values: NDArray[np.float64]) -> Interval:
    low, high = np.percentile(values, [2.5, 97.5])
    return Interval(float(low), float(high))
