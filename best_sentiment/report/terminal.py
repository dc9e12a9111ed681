"""Tables on a terminal, in which users' text can only ever be text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from best_sentiment.document import Polarity

#: In a table that streams, so many rows set the widths.
MEASURED_ROWS = 100

_MAX_CELL = 40
_COLOURS = {"pos": Style(color="green"), "neg": Style(color="red"), None: Style()}
# Control characters, the marks that reorder a line, and what is no character.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Row(NamedTuple):
    """Cells, the polarity that colours them, and lines to show beneath."""

    cells: Sequence[str]
    polarity: Polarity | None
    notes: Sequence[str]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to the caller, where rich would end the process."""
        raise BrokenPipeError


def printable(text: str) -> str:
    """The text on one line, with control characters shown as escapes."""
    return _UNSAFE.sub(lambda unsafe: ascii(unsafe[0])[1:-1], " ".join(text.split()))


def shortened(text: str, length: int = _MAX_CELL) -> str:
    text = printable(text)
    return text if len(text) <= length else text[: length - 1] + "…"


def write_columns(
    header: Sequence[str],
    rows: Iterable[Row],
    file: TextIO,
    *,
    if_empty: str,
    measured: int | None = None,
) -> None:
    """Write rows as they come. Rich's own ``Table`` can neither stream nor span columns.

    Args:
        measured: How many of the first rows set the widths; all of them if None.
    """
    console, rows = _Console(file=file, force_jupyter=False), iter(rows)
    first = list(islice(rows, measured))
    if not first:
        console.out(if_empty, highlight=False)
        return
    columns = zip(header, *(row.cells for row in first), strict=True)
    widths = [max(cell_len(printable(cell)) for cell in column) for column in columns]

    def write(cells: Sequence[str], style: Style, notes: Sequence[str] = ()) -> None:
        cells = list(map(printable, cells))
        padded = (x + " " * (width - cell_len(x)) for x, width in zip(cells, widths, strict=True))
        # Segments are rendered text, in which rich looks for no markup.
        lines = [Segment("  ".join(padded).rstrip(), style)]
        lines += [Segment(f"    {printable(note)}") for note in notes]
        console.print(Segments(lines, new_lines=True), crop=False)

    write(header, Style(bold=True))
    for row in chain(first, rows):
        write(row.cells, _COLOURS[row.polarity], row.notes)
