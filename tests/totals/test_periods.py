from datetime import date

import pytest

from best_sentiment.totals.periods import PERIODS, period_of, periods_between


def test_a_period_is_named_by_its_first_day():
    periods = [str(period_of(date(2024, 3, 14), by)) for by in PERIODS]
    assert periods == ["2024-03-14", "2024-03-11", "2024-03-01", "2024-01-01"]


@pytest.mark.parametrize(("by", "count"), [("day", 62), ("week", 10), ("month", 4), ("year", 2)])
def test_periods_between(by, count):
    first, last = date(2023, 12, 31), date(2024, 3, 1)
    periods = list(periods_between(first, last, by))
    assert (periods[0], periods[-1]) == (period_of(first, by), period_of(last, by))
    assert len(periods) == count
