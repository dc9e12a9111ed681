"""The terminal table of how each target comes across in each document."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TextIO

from best_sentiment.document import POLARITY_WORDS
from best_sentiment.formats.classifications import Classification
from best_sentiment.report.terminal import MEASURED_ROWS, Row, shortened, write_columns

_HEADER = ("id", "target", "label", "score", "shown by")
_MAX_SENTENCE = 100


def write_classifications(classifications: Iterable[Classification], file: TextIO) -> None:
    rows = map(_row, classifications)
    write_columns(_HEADER, rows, file, if_empty="No texts found.", measured=MEASURED_ROWS)


def _row(answer: Classification) -> Row:
    names = shortened(answer.id), shortened(answer.target or "")
    if answer.error:
        return Row((*names, "bad row", "", shortened(answer.error.cause, _MAX_SENTENCE)), None, ())
    if not (portrayal := answer.portrayal):
        return Row((*names, "not mentioned", "", ""), None, ())
    polarity = None if portrayal.label == "neutral" else portrayal.label
    label = POLARITY_WORDS[polarity] if polarity else "neutral"
    sentence = shortened(portrayal.sentence, _MAX_SENTENCE)
    return Row((*names, label, f"{portrayal.score:+.2f}", sentence), polarity, ())
