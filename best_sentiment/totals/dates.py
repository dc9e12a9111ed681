"""Dates as people's tables give them."""

from __future__ import annotations

import re
from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Literal, get_args

from dateutil import parser

from best_sentiment.errors import InputError, check_choice
from best_sentiment.formats.results import Result

DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_EXCEL_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,]\d+)?")  # From 1954 to 2064.
_EXCEL_EPOCH = date(1899, 12, 30)
_NUMERIC = re.compile(r"(\d{4}|\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d?)(?![\d:])")
_YEAR_FIRST = re.compile(r"\d{4}[-/. ]|\d{8}(?!\d)")
_WEEKDAY = re.compile(r"\A(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", re.IGNORECASE)
_ZONE_NAME = re.compile(r" \([^()]*\)\Z")  # JavaScript's "(Central European Time)".
_ROW_NUMBER = re.compile(r"(.*):\d+")
# dateutil fills in what a text lacks from a default, so a whole date reads the same with both.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 20)


class Dates:
    """Reads the dates of a run. Each input's dates settle the order of its ambiguous ones.

    Args:
        order: The order of all numeric dates, if the user has given it.
    """

    def __init__(self, order: DateOrder | None = None) -> None:
        check_choice("date_order", order, (None, *DATE_ORDERS))
        self._order = order
        self._orders: dict[object, set[DateOrder]] = defaultdict(lambda: set(DATE_ORDERS))

    def add(self, result: Result) -> None:
        """Note which orders a document's dates allow, whether or not it has a sentiment."""
        texts = {result["fields"].get("date"), *(each["date"] for each in result["sentiments"])}
        for text in texts:
            if text and (readings := _readings(str(text))):
                self._orders[_column_of(result)].intersection_update(readings)

    def read(self, text: str | None, result: Result) -> date | None:
        """The day of a date in one of the run's documents; None if the text is not a whole date."""
        readings = _readings(text or "")
        if self._order:
            return readings.get(self._order)
        allowed = self._orders[_column_of(result)] & readings.keys() or readings.keys()
        days = {readings[order] for order in allowed}
        if len(days) > 1:
            raise InputError(
                f"the date {text!r}",
                "can be read in more than one order",
                f"Give `date_order=` as {' or '.join(sorted(allowed))}",
            )
        return days.pop() if days else None


def _column_of(result: Result) -> object:
    """The input of a result; or, where no saved run records it, what an input's rows share."""
    if path := result.get("run", {}).get("input"):
        return path
    numbered = _ROW_NUMBER.fullmatch(str(result["id"]))
    return numbered and numbered[1], frozenset(result["fields"])


def _readings(text: str) -> dict[DateOrder, date]:
    """The day under each order that the text allows."""
    text = _WEEKDAY.sub("", _ZONE_NAME.sub("", text.strip()))
    # Without the time of day, so that the cache serves a column of timestamps.
    numeric = _NUMERIC.match(text)
    return _cached_readings(numeric[0] if numeric else text)


@lru_cache(maxsize=4096)
def _cached_readings(text: str) -> dict[DateOrder, date]:
    if found := _UNIX_TIME.fullmatch(text):
        day: date | None = datetime.fromtimestamp(int(found[1]), UTC).date()
    elif found := _EXCEL_SERIAL.fullmatch(text):
        day = _EXCEL_EPOCH + timedelta(int(found[1]))
    elif _YEAR_FIRST.match(text):
        day = _parse(text, "ymd")
    elif found := _NUMERIC.fullmatch(text):
        # dateutil takes an order as a hint, and tries another where that one does not fit.
        return {
            order: day
            for order in DATE_ORDERS
            if (day := _parse(text, order))
            and (day.day, day.month) == tuple(int(found[order.index(x) + 1]) for x in "dm")
        }
    else:
        day = _parse(text, "dmy")
        if text.isdecimal() or day != _parse(text, "mdy"):
            day = None
    return dict.fromkeys(DATE_ORDERS, day) if day else {}


class _FixedCentury(parser.parserinfo):
    """Reads a two-digit year as strptime does, where dateutil would go by today's date."""

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        is_whole = century_specified or year > 99
        return year if is_whole else datetime.strptime(f"{year:02}", "%y").year


_PARSERS = {
    order: parser.parser(_FixedCentury(dayfirst=order == "dmy", yearfirst=order == "ymd"))
    for order in DATE_ORDERS
}


def _parse(text: str, order: DateOrder) -> date | None:
    try:
        first, second = (_PARSERS[order].parse(text, x, ignoretz=True).date() for x in _DEFAULTS)
    except (ValueError, ArithmeticError):
        return None
    return first if first == second else None
