"""Small tables of figures, in Markdown, which reads well on a terminal too."""

from __future__ import annotations

from collections.abc import Sequence


def grid(rows: Sequence[Sequence[object]]) -> str:
    """The rows in aligned columns; the first is the header."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in cells)
