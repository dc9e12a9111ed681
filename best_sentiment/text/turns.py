"""The labels that open the turns of a transcript, an interview or a chat log."""

from __future__ import annotations

import re
from typing import NamedTuple

from best_sentiment.document import Span

_DATE = r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4},?[ T]"
_TIME = rf"[\[(]?(?:{_DATE})?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[APap]\.?[Mm]\.?)?[\])]?"
_NAME_WORD = r"(?:[^\W_a-z][\w.'’-]{0,30}|de|van|von|der|bin|al|of|the)"
_LABEL = re.compile(
    rf"""
    (?: (?P<time>{_TIME}) [ \t]*+ (?:[-–|][ \t]*+)? )?
    (?: @? (?P<name> {_NAME_WORD}(?:\ {_NAME_WORD}){{1,4}} | [^\W\d_][\w.'’-]{{0,30}} )
        (?: [ \t]*+ (?: (?P<later_time>{_TIME}) | \([^()\n]{{1,60}}\) ) )? [ \t]*+ : (?=\s|\Z)
      | (?(time) <(?P<nick>[\w.-]{{1,30}})> | (?P<question>Q) \.? [ \t]++ (?=[A-Z]) ) )
    """,
    re.VERBOSE,
)
_HEADINGS = frozenset(
    (
        *("pros", "cons", "pro", "con", "note", "update", "edit", "ps", "summary", "verdict"),
        *("from", "to", "cc", "re", "subject", "date", "sent", "source", "image", "photo"),
    )
)


class TurnLabel(NamedTuple):
    """What may be a speaker's label.

    Attributes:
        end: Where the label ends, with its time and its colon.
        is_certain: Whether its form shows that it is a speaker's, whatever the name.
    """

    name: Span
    end: int
    is_certain: bool


def turn_label(text: str, start: int) -> TurnLabel | None:
    """The label at ``start``, which is the first character of a line."""
    if not (found := _LABEL.match(text, start)):
        return None
    name = Span(*found.span(next(x for x in ("name", "nick", "question") if found[x])))
    if name.of(text).lower() in _HEADINGS:
        return None
    is_certain = bool(found["time"] or found["later_time"]) or name.of(text) in ("Q", "A")
    return TurnLabel(name, found.end(), is_certain)
