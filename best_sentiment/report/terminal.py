"""Aligned columns on a terminal, in which users' text can only ever be text."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Sequence
from typing import TextIO

POLARITY_WORDS = {"pos": "positive", "neg": "negative"}

_STYLES = {"pos": "32", "neg": "31", "heading": "1", "faint": "2"}
# Control characters, and the marks that reorder a line.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with control characters shown as escapes."""
    return _UNSAFE.sub(lambda unsafe: ascii(unsafe[0])[1:-1], " ".join(text.split()))


def shortened(text: str, length: int) -> str:
    text = printable(text)
    return text if len(text) <= length else text[: length - 1] + "…"


def column_widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(_width, column)) for column in zip(*rows, strict=True)]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    spacing = (each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in spacing)


class Terminal:
    """Writes lines of printable text, in colour only to a terminal that wants it."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._has_colour = wanted and file.isatty()

    def line(self, text: str, style: str | None = None) -> None:
        """Write a line. ``style`` is a polarity, ``heading`` or ``faint``."""
        if style and self._has_colour:
            text = f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
        self._file.write(text + "\n")

    def row(self, cells: Sequence[str], widths: Sequence[int], style: str) -> None:
        padded = (
            cell + " " * (width - _width(cell)) for cell, width in zip(cells, widths, strict=True)
        )
        self.line("  ".join(padded).rstrip(), style)
