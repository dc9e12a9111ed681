"""The sentences behind a summary's rows, in a temporary database so that memory stays flat."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

from best_sentiment.formats.results import context_of
from best_sentiment.totals.pairs import Pair, basis_of

# Texts are stored as JSON, which can hold a lone surrogate, and is a list once joined by commas.
_TABLE = """
CREATE TABLE evidence (
    period, stated, confidence, key, document, source_name, target_name, folded, text, cue
)"""
_ROWS = """
SELECT key, sum(stated), count(*) - sum(stated), count(DISTINCT document), avg(confidence),
    group_concat(DISTINCT source_name), group_concat(DISTINCT target_name), count(DISTINCT folded)
FROM evidence GROUP BY key ORDER BY period IS NULL, period, count(*) DESC, key"""
# SQLite takes the bare columns from the row that min() picks.
_SENTENCES = """
SELECT text, cue, count(*), group_concat(DISTINCT document), min(rowid) AS first
FROM evidence WHERE key = ? GROUP BY folded ORDER BY count(*) DESC, cue = 'null', first LIMIT ?"""


class Evidence:
    """Gathers pairs with ``add``, and then gives their ``rows``."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # In memory until it grows, then in a nameless file.
        self._database.execute(_TABLE)

    def close(self) -> None:
        self._database.close()

    def add(self, pair: Pair, period: str | None, number: int, name: str) -> None:
        """Add a pair of the document that has this number and name."""
        each = pair.sentiment
        text = " ".join(context_of(each)["text"].split())
        key = period, pair.source, each["polarity"], pair.target
        texts = key, (number, name), each["source_name"], each["target_name"], text.casefold(), text
        cue = each["cue"] and each["cue"]["text"]
        self._database.execute(
            "INSERT INTO evidence VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                period,
                basis_of(each) == "stated",
                each["confidence"],
                *map(json.dumps, (*texts, cue)),
            ),
        )

    def rows(self, max_sentences: int | None) -> Iterator[dict[str, Any]]:
        """The rows of ``summarize``. Given a limit, each also counts its ``more_sentences``."""
        self._database.execute("CREATE INDEX by_key ON evidence (key, folded)")
        for key, *counts, confidence, sources, targets, distinct in self._database.execute(_ROWS):
            keys = ("period", "source", "polarity", "target", "stated", "inferred", "documents")
            row = dict(zip(keys, [*json.loads(key), *counts], strict=True))
            row["confidence"] = round(confidence, 3)
            row["source_variants"], row["target_variants"] = _sorted(sources), _sorted(targets)
            row["sentences"] = self._sentences(key, -1 if max_sentences is None else max_sentences)
            if max_sentences is not None:
                row["more_sentences"] = distinct - len(row["sentences"])
            yield row

    def _sentences(self, key: str, limit: int) -> list[dict[str, Any]]:
        return [
            {
                "text": json.loads(text),
                "cue": json.loads(cue),
                "count": count,
                "ids": [name for _, name in _sorted(documents)],
            }
            for text, cue, count, documents, _ in self._database.execute(_SENTENCES, (key, limit))
        ]


def _sorted(joined: str) -> list[Any]:
    return sorted(json.loads(f"[{joined}]"))
