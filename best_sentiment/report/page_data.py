"""What the page is given to show. Its script only draws and groups these values."""

from __future__ import annotations

import heapq
import random
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, TypeVar

from best_sentiment.errors import InputError
from best_sentiment.formats.results import Result, context_of
from best_sentiment.report.timeline import label_of, timeline_of
from best_sentiment.totals.dates import DateOrder
from best_sentiment.totals.filters import Filters, Selection
from best_sentiment.totals.index import Run, RunIndex
from best_sentiment.totals.names import Aliases
from best_sentiment.totals.pairs import Pair, basis_of

T = TypeVar("T")

MAX_DOCUMENTS = 1000
MAX_CHARACTERS = 30_000_000

_CHARACTERS_A_PAIR = 600
_SHOWN_KEYS = ("polarity", "confidence", "because", "quoted", "outcome", "gold", "lost_at")


def page_data(
    run: Run,
    *,
    notes: Sequence[str],
    aliases: Aliases | None,
    date_order: DateOrder | None,
    filters: Filters,
    has_text: bool,
) -> dict[str, Any]:
    """The page's ``notes``, ``documents`` and ``timeline``.

    Args:
        has_text: If false, the page holds of a document only its id, sentences shown and day.
    """
    index, notes = RunIndex(run, aliases, date_order), list(notes)
    selection = Selection(filters, index.names)
    if filters:
        notes.append(f"Only pairs with {filters}.")
    selected = ((each.result, selection.pairs_of(each)) for each in index.documents())
    shown, total = _sample((each for each in selected if each[1] or not filters), has_text)
    if len(shown) < total:
        notes.append(
            f"Filtered: this page shows and counts {len(shown):,} of {total:,} documents, drawn at "
            "random, those with a sentiment first. "
            "The report command narrows a run by --source, --target or --min-confidence."
        )
    try:
        days = [[index.dates.read(x.sentiment["date"], doc) for x in pairs] for doc, pairs in shown]
    except InputError as error:
        days = [[None] * len(pairs) for _, pairs in shown]
        notes.append(f"No timeline, because {error.where} {error.cause}. Give --date-order.")
    dated = {day for own in days for day in own if day}
    timeline = timeline_of(dated) if dated else None
    documents = [
        {
            "id": str(result["id"]),
            "text": result.get("text") if has_text else None,
            "pairs": [
                _pair(pair, day, has_text)
                | {"period": day and timeline and label_of(day, timeline.unit)}
                for pair, day in zip(pairs, own, strict=True)
            ],
        }
        for (result, pairs), own in zip(shown, days, strict=True)
    ]
    return {
        "notes": notes,
        "documents": documents,
        "hasText": has_text,
        "timeline": timeline and timeline._asdict(),
    }


def _sample(
    documents: Iterable[tuple[Result, list[T]]], has_text: bool
) -> tuple[list[tuple[Result, list[T]]], int]:
    """As many results with their pairs as fit, in their order, and how many there were."""
    # At random, as the first or the most opinionated would bend the graph and the timeline.
    lots = random.Random(0)
    kept: list[tuple[bool, float, int, int, tuple[Result, list[T]]]] = []
    total = total_size = 0
    for total, (result, pairs) in enumerate(documents, 1):
        size = has_text * len(result.get("text", "")) + _CHARACTERS_A_PAIR * len(pairs)
        heapq.heappush(kept, (bool(pairs), lots.random(), total, size, (result, pairs)))
        total_size += size
        while len(kept) > MAX_DOCUMENTS or (total_size > MAX_CHARACTERS and len(kept) > 1):
            total_size -= heapq.heappop(kept)[3]
    return [document for *_, document in sorted(kept, key=lambda each: each[2])], total


def _pair(pair: Pair, day: date | None, has_text: bool) -> dict[str, Any]:
    """Only what the page shows. A holder's mention, for one, may lie outside the sentence."""
    sentiment = pair.sentiment
    return {
        **{key: sentiment[key] for key in _SHOWN_KEYS if key in sentiment},
        **{
            key: sentiment[key] and {bound: sentiment[key][bound] for bound in ("start", "end")}
            for key in ("source", "cue", "target")
        },
        "source_name": pair.source,
        "target_name": pair.target,
        "basis": "missed" if sentiment.get("outcome") == "miss" else basis_of(sentiment),
        "context": context_of(sentiment),
        "writer": sentiment["writer"] if has_text else None,
        "date": sentiment["date"] if has_text else day and day.isoformat(),
    }
