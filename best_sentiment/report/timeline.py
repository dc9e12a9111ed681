"""The periods of the page's timeline."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from itertools import islice
from typing import NamedTuple

from best_sentiment.totals.periods import PERIODS, Period, period_of, periods_between

_MAX_PERIODS = 100
_LABEL_LENGTHS = {"month": len("2024-03"), "year": len("2024")}


class Timeline(NamedTuple):
    """A unit, and the label of every period from the first day to the last."""

    unit: Period
    periods: list[str]


def timeline_of(days: Collection[date]) -> Timeline:
    """The timeline in the finest unit in which the days fit."""
    first, last = min(days), max(days)

    def fits(unit: Period) -> bool:
        return not any(islice(periods_between(first, last, unit), _MAX_PERIODS, None))

    unit = next(filter(fits, PERIODS), PERIODS[-1])
    return Timeline(unit, [label_of(each, unit) for each in periods_between(first, last, unit)])


def label_of(day: date, unit: Period) -> str:
    return period_of(day, unit).isoformat()[: _LABEL_LENGTHS.get(unit)]
