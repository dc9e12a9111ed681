"""A chart of precision, recall and F against alpha."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from matplotlib.figure import Figure

from best_sentiment.files import write_atomically
from best_sentiment.training.statistics import SweepRow


def draw_sweep(rows: Sequence[SweepRow], path: Path) -> None:
    """A panel for each genre, in the format that the file's suffix names."""
    genres = {genre: list(own) for genre, own in groupby(rows, lambda row: row.genre)}
    figure = Figure(figsize=(4.5 * len(genres), 3.4), layout="constrained")
    panels = figure.subplots(1, len(genres), sharey=True, squeeze=False)[0]
    for panel, (genre, own) in zip(panels, genres.items(), strict=True):
        for column, (name, style) in enumerate(
            {"precision": "s--", "recall": "^:", "F": "o-"}.items()
        ):
            panel.plot([x.alpha for x in own], [x.micro[column] for x in own], style, label=name)
        panel.set(title=genre, xlabel="alpha (objective share in training)", ylim=(0, 1.03))
    panels[0].legend()
    with write_atomically(path) as file:
        figure.savefig(file, format=path.suffix[1:].lower(), dpi=150)
