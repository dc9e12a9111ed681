"""The terminal table of who feels what toward whom, and the words that show it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TextIO

from best_sentiment.document import POLARITY_WORDS
from best_sentiment.formats.results import Result, attitudes
from best_sentiment.report.terminal import MEASURED_ROWS, Row, shortened, write_columns
from best_sentiment.totals.pairs import basis_of

_HEADER = ("id", "holder", "polarity", "target", "confidence", "shown by")


def write_table(results: Iterable[Result], file: TextIO) -> None:
    """Write a row for each attitude of each result."""
    rows = (_row(result["id"], each) for result in results for each in attitudes(result))
    write_columns(_HEADER, rows, file, if_empty="No sentiments found.", measured=MEASURED_ROWS)


def _row(name: str, sentiment: Result) -> Row:
    basis = basis_of(sentiment)
    cells = (
        shortened(name),
        shortened(sentiment["source_name"]),
        POLARITY_WORDS[sentiment["polarity"]],
        shortened(sentiment["target_name"]),
        f"{sentiment['confidence']:.2f}",
        f'"{sentiment["cue"]["text"]}"' if basis == "stated" else basis,
    )
    return Row(cells, sentiment["polarity"], sentiment["because"])
