"""The terminal table of a summary."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TextIO

from best_sentiment.document import POLARITY_WORDS
from best_sentiment.report.terminal import Row, shortened, write_columns
from best_sentiment.totals.names import unresolved
from best_sentiment.totals.pairs import basis_of

_COLUMNS = ("period", "source", "polarity", "target", "stated", "inferred", "documents")
_MAX_SENTENCE, _SHOWN_IDS = 400, 3


def write_summary(rows: Sequence[Mapping[str, Any]], file: TextIO, *, sentences: int) -> None:
    """Write ``summarize``'s rows, each with its merged names and at most so many sentences."""
    header = _COLUMNS if rows and "period" in rows[0] else _COLUMNS[1:]
    table = [_row(row, header, sentences) for row in rows]
    write_columns(header, table, file, if_empty="No sentiments match.")


def _row(row: Mapping[str, Any], header: Sequence[str], sentences: int) -> Row:
    shown = {**row, "polarity": POLARITY_WORDS[row["polarity"]]}
    shown["period"] = row.get("period") or "undated"
    notes = [
        f"merged into {row[role]}: {', '.join(others)}"
        for role in ("source", "target")
        if (others := [x for x in row[f"{role}_variants"] if not _is_shown(x, row[role])])
    ]
    notes += map(_evidence, row["sentences"][:sentences])
    if 0 < sentences < len(row["sentences"]):
        notes.append(f"and {len(row['sentences']) - sentences} more")
    return Row([shortened(str(shown[column])) for column in header], row["polarity"], notes)


def _is_shown(name: str, label: str) -> bool:
    return label in (name, unresolved(name))


def _evidence(sentence: dict[str, Any]) -> str:
    ids = [shortened(str(name)) for name in sentence["ids"][:_SHOWN_IDS]]
    where = ", ".join(ids + ["…"] * (len(sentence["ids"]) > _SHOWN_IDS))
    times = f"{sentence['count']} times: " if sentence["count"] > 1 else ""
    basis = "" if basis_of(sentence) == "stated" else "inferred; "
    return f"{shortened(sentence['text'], _MAX_SENTENCE)} [{basis}{times}{where}]"
