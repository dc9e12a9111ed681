from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from best_sentiment.errors import InputError
from best_sentiment.totals.dates import Dates


def days(*columns, order=None):
    """Reads each list of texts as the date column of one input."""
    rows = [
        {"id": f"input{number}:{row}", "sentiments": [], "fields": {"date": text}}
        for number, texts in enumerate(columns)
        for row, text in enumerate(texts)
    ]
    dates = Dates(order)
    for row in rows:
        dates.add(row)
    read = (dates.read(row["fields"]["date"], row) for row in rows)
    return [day and day.isoformat() for day in read]


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-04",
        "2024-03-04T23:30:00-05:00",
        "2024-03-04 10:00 America/New_York",
        "2024/3/4 9:00",
        "Mon 2024-03-04",
        "Tues., 4 March 2024",
        "20240304",
        "20240304T101010",
        "March 4th, 2024",
        "04-Mar-24",
        "Mon Mar 04 20:19:24 +0000 2024",
        "Mon, 04 Mar 2024 20:19:24 EST",
        "Monday 4 March 2024 at 9am",
        "Mon Mar 04 2024 00:10:00 GMT+0100",
        "Mon Mar 04 2024 00:10:00 GMT+0100 (Central European Standard Time)",
        "1709550000",
        "1709550000000",
        "45355",
        "45355.75",
    ],
)
@pytest.mark.parametrize("order", [None, "dmy", "mdy"])
def test_spellings(text, order):
    assert days([text], order=order) == ["2024-03-04"]


@pytest.mark.parametrize("text", ["14.03.2024", "14. 3. 2024", "3/14/2024 9:00 AM", "3/14/24"])
def test_a_date_that_fits_one_order(text):
    assert days([text]) == ["2024-03-14"]


@pytest.mark.parametrize(
    "text",
    [
        *("soon", "", "14 Marbles 2024", "2024-02-30", "2024-13-01", "31/31/2024", "9" * 30),
        *("2024", "202411", "240304", "March 2024", "14 March", "Monday", "10:30", "04/03"),
    ],
)
def test_part_of_a_date_is_no_date(text):
    assert days([text]) == [None]


def test_a_short_year_does_not_depend_on_today():
    assert days(["1 Jan 69", "1 Jan 68"]) == ["1969-01-01", "2068-01-01"]


@pytest.mark.parametrize("text", ["01/02/2024", "1.2.24", "Thu 01/02/2024 10:00"])
def test_an_ambiguous_date_needs_its_order(text):
    with pytest.raises(InputError, match="`date_order=`"):
        days([text])
    assert days([text], order="dmy") + days([text], order="mdy") == ["2024-02-01", "2024-01-02"]


def test_a_short_year_may_come_first():
    with pytest.raises(InputError, match="dmy or ymd"):
        days(["24-03-14"])
    assert days(["24-03-14"], order="ymd") == ["2024-03-14"]


def test_each_input_settles_its_own_order():
    assert days(["04/03/2024", "13/03/2024"], ["04/03/2024", "03/13/2024"]) == [
        *("2024-03-04", "2024-03-13"),
        *("2024-04-03", "2024-03-13"),
    ]
    with pytest.raises(InputError, match="04/03/2024"):
        days(["13/03/2024"], ["04/03/2024"])


def test_a_column_in_both_orders_settles_nothing():
    assert days(["13/03/2024", "03/14/2024"]) == ["2024-03-13", "2024-03-14"]
    with pytest.raises(InputError, match="04/03/2024"):
        days(["13/03/2024", "03/14/2024", "04/03/2024"])


@given(
    st.dates(date(1969, 1, 1), date(2068, 12, 31)),
    st.sampled_from([("%d/%m/%Y", "dmy"), ("%m-%d-%y", "mdy"), ("%y.%m.%d", "ymd")]),
)
def test_any_date_in_a_given_order(day, style):
    assert days([day.strftime(style[0])], order=style[1]) == [day.isoformat()]
