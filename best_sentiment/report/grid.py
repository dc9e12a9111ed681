"""Small tables of figures, in Markdown, which reads well on a terminal too."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from best_sentiment.report.terminal import printable


def grid(rows: Sequence[Sequence[object]]) -> str:
    """The rows in aligned columns; the first is the header."""
    header, *body = ([Text(printable(str(cell))) for cell in row] for row in rows)
    table = Table(box=box.MARKDOWN)
    for cell in header:
        table.add_column(cell)
    for cells in body:
        table.add_row(*cells)
    segments = Console(width=sys.maxsize, legacy_windows=False).render(table)
    return "".join(segment.text for segment in segments).strip() + "\n"
