"""The day, week, month or year that a date falls in."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, get_args

from dateutil.relativedelta import relativedelta

from best_sentiment.errors import BestSentimentWarning

Period = Literal["day", "week", "month", "year"]
PERIODS: tuple[Period, ...] = get_args(Period)

_LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}


def period_of(day: date, by: Period) -> date:
    """The first day of the period. Weeks start on Monday."""
    return {
        "day": day,
        "week": day - timedelta(day.weekday()),
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }[by]


def periods_between(first: date, last: date, by: Period) -> Iterator[date]:
    """Every period from that of ``first`` to that of ``last``."""
    period, end = period_of(first, by), period_of(last, by)
    while period < end:
        yield period
        period += _LENGTHS[by]
    yield end


class Undated:
    """Counts the sentiments or documents that fall in no period."""

    def __init__(self, noun: str) -> None:
        self._noun, self.count = noun, 0
        self.example: str | None = None

    def add(self, date_text: str | None) -> None:
        self.count += 1
        self.example = self.example or date_text

    def __str__(self) -> str:
        example = f", such as {self.example[:60]!r}" if self.example else ""
        return f"{self.count:,} {self._noun}(s) have no readable date{example}."

    def warn(self) -> None:
        if self.count:
            message = f"{self} Read the input with a `date_column=` of dates such as 2024-03-31."
            warnings.warn(message, BestSentimentWarning, stacklevel=4)
