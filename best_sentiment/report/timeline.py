"""The periods of the page's timeline, in each unit that it offers."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from itertools import islice, pairwise
from typing import Any

from best_sentiment.totals.periods import PERIODS, Period, period_of, periods_between

_USUAL_PERIODS, _USUAL_BREAKS = 48, 2
# A longer gap is drawn as a break, so that one stray date cannot squeeze the others.
_MAX_GAP = 12
_LABEL_LENGTHS = {"month": len("2024-03"), "year": len("2024")}


def timeline_of(days: Collection[date]) -> dict[str, Any]:
    """The ``periods`` of each unit, and the finest ``unit`` in which the days fit.

    A period is its label with those of the days that it holds; None stands for a break.
    """
    periods = {unit: _periods(days, unit) for unit in PERIODS}

    def fits(unit: Period) -> bool:
        return len(periods[unit]) <= _USUAL_PERIODS and periods[unit].count(None) <= _USUAL_BREAKS

    return {"unit": next(filter(fits, PERIODS), PERIODS[-1]), "periods": periods}


def _periods(days: Collection[date], unit: Period) -> list[dict[str, Any] | None]:
    held: dict[date, list[str]] = {}
    for day in sorted(days):
        held.setdefault(period_of(day, unit), []).append(day.isoformat())
    starts: list[date | None] = [min(held)]
    for first, last in pairwise(held):
        between = list(islice(periods_between(first, last, unit), 1, _MAX_GAP + 2))
        starts += between if between[-1] == last else [None, last]
    length = _LABEL_LENGTHS.get(unit)
    return [{"label": str(x)[:length], "days": held.get(x, [])} if x else None for x in starts]
