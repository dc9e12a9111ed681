"""The terminal table of who feels what toward whom, and the words that show it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, TextIO

from best_sentiment.formats.results import Result
from best_sentiment.report.terminal import (
    POLARITY_WORDS,
    Terminal,
    column_widths,
    printable,
    shortened,
)

_HEADER = ("id", "holder", "polarity", "target", "confidence", "shown by")
_MAX_CELL = 40
_MEASURED_ROWS = 100  # The first rows set the widths, so that the rest can stream.


def write_table(results: Iterable[Result], file: TextIO, *, with_ids: bool = True) -> None:
    """Write a row for each sentiment of each ``result_of`` a document."""
    terminal, first = Terminal(file), 0 if with_ids else 1
    rows = (
        (_cells(result["id"], sentiment)[first:], sentiment)
        for result in results
        for sentiment in result["sentiments"]
    )
    measured = list(islice(rows, _MEASURED_ROWS))
    if not measured:
        terminal.line("No sentiments found.")
        return
    widths = column_widths([_HEADER[first:], *(cells for cells, _ in measured)])
    terminal.row(_HEADER[first:], widths, "heading")
    for cells, sentiment in chain(measured, rows):
        terminal.row(cells, widths, sentiment["polarity"])
        for step in sentiment["because"]:
            terminal.line(f"    because {printable(step)}", "faint")


def _cells(name: str, sentiment: dict[str, Any]) -> tuple[str, ...]:
    cue = sentiment["cue"]
    return (
        shortened(name, _MAX_CELL),
        _label(sentiment["source"]["text"], sentiment["source_name"]),
        POLARITY_WORDS[sentiment["polarity"]],
        _label(sentiment["target"]["text"], sentiment["target_name"]),
        f"{sentiment['confidence']:.2f}",
        f'"{printable(cue["text"])}"' if cue else "inferred",
    )


def _label(text: str | None, name: str) -> str:
    """The mention's own words, and its entity's name where they do not give it."""
    if text is None:
        return shortened(name, _MAX_CELL)
    is_named = printable(name).casefold() in printable(text).casefold()
    return shortened(text if is_named else f"{text} ({name})", _MAX_CELL)
