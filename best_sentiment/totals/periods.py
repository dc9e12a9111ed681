"""Dates as people's tables give them, and the day, week or month that each falls in."""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Literal

from best_sentiment.errors import InputError

Period = Literal["day", "week", "month"]
DateOrder = Literal["dmy", "mdy"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR_FIRST = re.compile(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)(?:[T ]|\Z)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?:[T ,]|\Z)")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[-+]\d\d:?\d\d)?")
_MONTH_NAME = re.compile(rf"(?<![a-z])({'|'.join(_MONTHS)})", re.IGNORECASE)


@lru_cache(maxsize=1024)
def period_of(text: str, by: Period, order: DateOrder | None = None) -> str | None:
    """The first day of the date's period, as YYYY-MM-DD; None if the text is not a date.

    Weeks start on Monday. A date that could be read in two ways needs its ``order``.
    """
    try:
        day = _read(text.strip(), order)
    except ValueError:
        return None
    days_in = {"day": 0, "week": day.weekday(), "month": day.day - 1}[by]
    return (day - timedelta(days_in)).isoformat()


def _read(text: str, order: DateOrder | None) -> date:
    if found := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(found[1]), UTC).date()
    if (found := _YEAR_FIRST.match(text)) and (found[2] or len(found[3] + found[4]) == 4):
        return date(int(found[1]), int(found[3]), int(found[4]))
    if found := _YEAR_LAST.match(text):
        first, second, year = int(found[1]), int(found[3]), found[4]
        if order is None and (len(year) == 2 or (first != second and max(first, second) <= 12)):
            raise InputError(
                f"the date {text!r}",
                "its day and month could be read in more than one order",
                "Give --date-order dmy or --date-order mdy",
            )
        day_first = order == "dmy" if order else first > 12
        return date(_year(year), *((second, first) if day_first else (first, second)))
    numbers = re.findall(r"\d+", _CLOCK.sub(" ", text))
    if (found := _MONTH_NAME.search(text)) and len(numbers) == 2:
        day, year = sorted(numbers, key=len)
        if len(year) in (2, 4) and len(day) <= 2:
            return date(_year(year), _MONTHS.index(found[1].lower()) + 1, int(day))
    raise ValueError(text)


def _year(digits: str) -> int:
    return datetime.strptime(digits, "%y" if len(digits) == 2 else "%Y").year
