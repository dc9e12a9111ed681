"""The terminal table of totals by target."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TextIO

from best_sentiment.document import Polarity
from best_sentiment.report.summary import merged_note
from best_sentiment.report.terminal import Row, shortened, write_columns
from best_sentiment.totals.scores import net_score

_COUNTS = ("documents", "positive", "negative", "neutral")
_SIGNS = {"positive": "+", "negative": "-"}
_MAX_SENTENCE = 160


def write_targets(rows: Sequence[Mapping[str, Any]], keys: Sequence[str], file: TextIO) -> None:
    """Write ``summarize_targets``'s rows. Unless they are split by ``keys``, each has examples."""
    header = ("target", *keys, *_COUNTS, "net", "95% interval")
    write_columns(header, (_row(row, keys) for row in rows), file, if_empty="No targets match.")


def _row(row: Mapping[str, Any], keys: Sequence[str]) -> Row:
    net, low, high = net_score(row["positive"], row["negative"], row["documents"])
    cells = [
        shortened(row["target"]),
        *(shortened(row[key] or ("undated" if key == "period" else "(empty)")) for key in keys),
        *(str(row[key]) for key in _COUNTS),
        _signed(net),
        f"{_signed(low)} to {_signed(high)}",
    ]
    notes = merged_note(row["target"], row["variants"]) + [
        f"{sign} {shortened(text, _MAX_SENTENCE)} [{shortened(str(row[f'{word}_id']))}]"
        for word, sign in _SIGNS.items()
        if (text := row[f"{word}_sentence"])
    ]
    is_sure: Polarity | None = "pos" if low > 0 else "neg" if high < 0 else None
    return Row(cells, is_sure, () if keys else notes)


def _signed(score: float) -> str:
    """Halves round away from 0, as on the page."""
    return f"{score * (1 + 1e-12):+z.2f}"
