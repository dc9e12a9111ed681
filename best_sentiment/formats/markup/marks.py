"""What each markup language reports: the stretches of a text that are not prose."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from best_sentiment.document import Span


class Role(Enum):
    """What a mark does to the prose around it."""

    INLINE = auto()  # The sentence goes on.
    BLOCK = auto()  # The passage ends.
    LINE_BREAK = auto()  # The passage ends, and so does a line that opened with ">".
    OPEN_QUOTE = auto()
    CLOSE_QUOTE = auto()
    QUOTED_LINE = auto()


class Mark(NamedTuple):
    """Code points ``[start, end)`` that are not prose.

    Attributes:
        writer: Where a quote names its writer.
        depth: How many ">" open a quoted line.
    """

    start: int
    end: int
    role: Role
    writer: Span | None = None
    depth: int = 0
