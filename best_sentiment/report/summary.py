"""The terminal table of a summary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

from best_sentiment.document import POLARITY_WORDS
from best_sentiment.report.terminal import Row, shortened, write_columns
from best_sentiment.totals.entities import folded, spelling
from best_sentiment.totals.names import unresolved
from best_sentiment.totals.pairs import basis_of

_COLUMNS = ("period", "source", "polarity", "target", "stated", "inferred", "documents")
_MAX_SENTENCE, _SHOWN_IDS, _SHOWN_NAMES, _MEASURED_ROWS = 400, 3, 6, 2000


def write_summary(rows: Iterable[Mapping[str, Any]], file: TextIO, *, has_periods: bool) -> None:
    """Stream the rows of ``summary_rows``, each with its merged names and its sentences."""
    header = _COLUMNS if has_periods else _COLUMNS[1:]
    table = (_row(row, header) for row in rows)
    write_columns(header, table, file, if_empty="No sentiments match.", measured=_MEASURED_ROWS)


def merged_note(label: str, variants: Sequence[str]) -> list[str]:
    """A line that lists the other names counted under a label, if there are any."""
    others = [x for x in variants if spelling(x) != spelling(label) and unresolved(x) != label]
    others.sort(key=lambda name: folded(name) == folded(label))
    more = f" and {len(others) - _SHOWN_NAMES} more" if others[_SHOWN_NAMES:] else ""
    return [f"merged into {label}: {', '.join(others[:_SHOWN_NAMES])}{more}"] if others else []


def _row(row: Mapping[str, Any], header: Sequence[str]) -> Row:
    shown = {**row, "polarity": POLARITY_WORDS[row["polarity"]]}
    shown["period"] = row.get("period") or "undated"
    notes = [
        x for role in ("source", "target") for x in merged_note(row[role], row[f"{role}_variants"])
    ]
    notes += map(_evidence, row["sentences"])
    if row["sentences"] and row["more_sentences"]:
        notes.append(f"and {row['more_sentences']} more")
    return Row([shortened(str(shown[column])) for column in header], row["polarity"], notes)


def _evidence(sentence: dict[str, Any]) -> str:
    ids = [shortened(str(name)) for name in sentence["ids"][:_SHOWN_IDS]]
    where = ", ".join(ids + ["…"] * (len(sentence["ids"]) > _SHOWN_IDS))
    times = f"{sentence['count']} times: " if sentence["count"] > 1 else ""
    basis = "" if basis_of(sentence) == "stated" else "inferred; "
    return f"{shortened(sentence['text'], _MAX_SENTENCE)} [{basis}{times}{where}]"
