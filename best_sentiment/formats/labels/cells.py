"""Labels, check marks and offsets, as people type them and as spreadsheets save them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from best_sentiment.document import Label
from best_sentiment.errors import InputError
from best_sentiment.formats.columns import text_of

_SPELLINGS: dict[Label, str] = {
    "neg": "negative neg - -1 against",
    "neutral": "neutral neu neut 0 none",
    "pos": "positive pos + +1 1 for",
}
_LABELS = {word: label for label, words in _SPELLINGS.items() for word in words.split()}
_MARKS = {
    **dict.fromkeys(("x", "y", "yes", "true", "1", "ok", "checked", "done", *"✓✔☑✅"), True),
    **dict.fromkeys(("", "n", "no", "false", "0", "-", "?", "skip", "☐"), False),
}
_DASHES = str.maketrans("−–—", "---", "\ufe0f")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0*$")
_NUMBER = re.compile(r"[-+]?\d+")


def _plain(cell: object) -> str:
    return _ZERO_DECIMALS.sub("", text_of(cell).translate(_DASHES).casefold()).strip("'.")


def label_of(where: str, cell: object) -> Label:
    if label := _LABELS.get(_plain(cell)):
        return label
    cause = f"{text_of(cell)!r:.40} is not a label"
    raise InputError(where, cause, "Write positive, negative or neutral, or leave it empty")


def check_numbering(where: str, cells: Iterable[object]) -> None:
    """Refuse 0 and 1, 0 to 2, or stars, which would be misread as our -1, 0 and 1."""
    words = set(map(_plain, cells))
    numbers = sorted({int(word) for word in words if _NUMBER.fullmatch(word) and len(word) < 4})
    has_negative = any(_LABELS.get(word) == "neg" for word in words)
    if len(numbers) > 1 and (not has_negative or numbers[0] < -1):
        cause = f"has the labels {', '.join(map(str, numbers[:6]))}, whose meaning is not clear"
        raise InputError(where, cause, "Write positive, negative and neutral, or 1, -1 and 0")


def is_checked(where: str, cell: object) -> bool:
    if (mark := _plain(cell)) in _MARKS:
        return _MARKS[mark]
    cause = f"{text_of(cell)!r:.40} is not a check mark"
    raise InputError(where, cause, "Write x under 'checked', or leave it empty")


def number_of(cell: object) -> float | None:
    try:
        return float(text_of(cell).replace(",", "."))
    except ValueError:
        return None


def offset_of(cell: object) -> int | None:
    return int(digits) if (digits := _plain(cell)).isdecimal() and len(digits) < 12 else None
