"""Who is positive or negative toward whom, across documents."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from best_sentiment.errors import InputError, check_choice
from best_sentiment.totals.dates import DateOrder
from best_sentiment.totals.evidence import Evidence
from best_sentiment.totals.filters import Filters, Selection, Wanted
from best_sentiment.totals.index import Run, RunIndex
from best_sentiment.totals.names import Aliases
from best_sentiment.totals.periods import PERIODS, Period, Undated, period_of

#: The keys of a row, after ``period`` where there is one.
COLUMNS = (
    *("source", "polarity", "target", "stated", "inferred", "documents", "confidence"),
    *("source_variants", "target_variants", "sentences"),
)


def summarize(
    run: Run,
    *,
    source: Wanted = None,
    target: Wanted = None,
    target_type: Wanted = None,
    names_only: bool = False,
    polarity: str | None = None,
    aliases: Aliases | None = None,
    min_confidence: float = 0.0,
    by: Period | None = None,
    date_order: DateOrder | None = None,
) -> list[dict[str, Any]]:
    """A row for each source, polarity and target, by period and then the most frequent first.

    For a row for each target, with its holders pooled, see ``summarize_targets``.

    Args:
        run: An analysed document, many such as ``model.pipe`` gives, their results, or the path
            of a saved run.
        source: Keep the sources whose name holds these whole words, or those of any in a list.
        target: The same for targets.
        target_type: Keep the targets of this entity type, such as ``ORG``, or of any in a list.
        names_only: Keep the targets that have a proper name.
        polarity: Keep ``pos`` or ``neg``; ``positive`` and ``negative`` mean the same.
        aliases: Other names to count under each name: ``{"Maria Ortiz": ["the mayor"]}``.
        by: Count each day, week, month or year apart. ``period`` is its first day, or None.
        date_order: How to read a date such as 01/02/2024, where no other date settles it.
    """
    check_choice("by", by, (None, *PERIODS))
    filters = Filters.of(source, target, target_type, names_only, min_confidence, polarity)
    with summary_rows(RunIndex(run, aliases, date_order), filters, by) as rows:
        return list(rows)


@contextmanager
def summary_rows(
    index: RunIndex, filters: Filters, by: Period | None, max_sentences: int | None = None
) -> Iterator[Iterator[dict[str, Any]]]:
    """Count a run, and stream the rows of ``summarize``."""
    selection, undated = Selection(filters, index.names), Undated("sentiment")
    try:
        with closing(Evidence()) as evidence:
            for number, document in enumerate(index.documents()):
                for pair in selection.pairs_of(document):
                    period = None
                    if by and (day := document.day_of(pair.sentiment["date"])):
                        period = period_of(day, by).isoformat()
                    elif by:
                        undated.add(pair.sentiment["date"])
                    evidence.add(pair, period, number, document.result["id"])
            undated.warn()
            rows = evidence.rows(max_sentences)
            yield ({k: v for k, v in row.items() if by or k != "period"} for row in rows)
    except sqlite3.OperationalError as error:
        raise InputError(
            "the temporary folder", f"cannot be used ({error})", "Set TMPDIR to one with free space"
        ) from error
