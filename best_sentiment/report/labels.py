"""A model's scores on labelled rows, and its mistakes, on a terminal."""

from __future__ import annotations

from typing import TextIO

from best_sentiment.document import LABELS
from best_sentiment.report.grid import grid
from best_sentiment.report.terminal import Row, shortened, write_columns
from best_sentiment.scoring.labels import MEASURES, LabelScores

_MAX_TEXT = 160


def write_scores(scores: LabelScores, file: TextIO) -> None:
    print(f"{'rows':9} {len(scores.outcomes)}", file=file)
    for name, (low, high) in scores.intervals().items():
        value = getattr(scores, name)
        print(f"{MEASURES[name]:9} {value:.3f} (95% interval {low:.3f} to {high:.3f})", file=file)
    header = ["label", *(f"predicted {label}" for label in LABELS)]
    rows = [[label, *counts.values()] for label, counts in scores.confusion.items()]
    print("\n" + grid([header, *rows]), end="", file=file)


def write_mistakes(scores: LabelScores, file: TextIO) -> None:
    header = ("where", "label", "predicted", "target")
    rows = (
        Row(
            (x.where, x.label, x.predicted, " -> ".join(map(shortened, filter(None, names)))),
            None,
            [shortened(x.text, _MAX_TEXT)],
        )
        for x in scores.mistakes
        for names in [(x.holder, x.target)]
    )
    write_columns(header, rows, file, if_empty="No mistakes.")
