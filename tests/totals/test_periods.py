import pytest

from best_sentiment.errors import InputError
from best_sentiment.totals.periods import period_of


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-14",
        "2024-03-14T23:30:00-05:00",
        "2024/3/14 9:00",
        "20240314",
        "14.03.2024",
        "3/14/2024 9:00 AM",
        "March 14th, 2024",
        "14-Mar-24",
        "Thu Mar 14 20:19:24 +0000 2024",
        "1710400000",
        "1710400000000",
    ],
)
def test_spellings(text):
    periods = [period_of(text, by) for by in ("day", "week", "month")]
    assert periods == ["2024-03-14", "2024-03-11", "2024-03-01"]


@pytest.mark.parametrize("text", ["01/02/2024", "1.2.24"])
def test_an_ambiguous_date_needs_its_order(text):
    with pytest.raises(InputError, match="--date-order"):
        period_of(text, "day")
    assert [period_of(text, "day", each) for each in ("dmy", "mdy")] == ["2024-02-01", "2024-01-02"]


@pytest.mark.parametrize("text", ["soon", "2024", "202411", "2024-02-30", "March 2024", "45365"])
def test_other_text_is_no_date(text):
    assert period_of(text, "day") is None
