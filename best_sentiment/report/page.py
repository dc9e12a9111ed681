"""Results as one HTML page that needs no other file and no network."""

from __future__ import annotations

import base64
import hashlib
import heapq
import json
import random
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import TextIO

from best_sentiment.errors import InputError
from best_sentiment.formats.inputs import REPORT_MARK
from best_sentiment.formats.results import Result
from best_sentiment.totals.filters import labelled_names, labels_of
from best_sentiment.totals.names import Labels
from best_sentiment.totals.periods import DateOrder, period_of

MAX_DOCUMENTS = 1000
MAX_CHARACTERS = 30_000_000

_CHARACTERS_A_PAIR = 600
_SCRIPTS = ("elements.js", "text.js", "graph.js", "timeline.js", "gold.js", "page.js")


def write_page(
    results: Iterable[Result],
    file: TextIO,
    *,
    notes: Sequence[str] = (),
    date_order: DateOrder | None = None,
) -> None:
    """Write the page, in ASCII, keeping no more of the results in memory than it can show.

    Args:
        results: From ``result_of`` or ``diagnose``. Those without text show their sentences only.
        notes: Lines for the head of the page.
        date_order: How to read a date such as 01/02/2024, which otherwise leaves no timeline.
    """
    shown, total = _sample(results)
    notes = list(notes)
    if len(shown) < total:
        notes.append(
            f"Filtered: this page shows and counts {len(shown):,} of {total:,} documents, drawn at "
            "random, those with a sentiment first. "
            "The report command narrows a run by --source, --target or --min-confidence."
        )
    dates = (pair["date"] for result in shown for pair in result["sentiments"])
    try:
        days = {date: period_of(date, "day", date_order) for date in dates if date}
    except InputError as error:
        days = {}
        notes.append(f"No timeline, because of {error}")
    labels = labels_of(shown)
    documents = [_document(result, labels, days) for result in shown]
    data = json.dumps({"notes": notes, "documents": documents}, separators=(",", ":"))
    style, script = _asset("page.css"), "\n".join(map(_asset, _SCRIPTS))
    page = Template(_asset("page.html")).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        # Without a "<", no text can end the element or open a comment in it.
        data=data.replace("<", "\\u003c"),
    )
    file.write(page)


def check_destination(path: Path) -> None:
    """Refuse any path but that of a new page or of an earlier one."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(path, "is not the name of a web page", "End the name in .html")
    if path.exists():
        with path.open("rb") as file:
            head = file.read(256)
        if head and REPORT_MARK not in head:
            raise InputError(path, "exists, and is not a report", "Choose another name")


def _sample(results: Iterable[Result]) -> tuple[list[Result], int]:
    """As many results as fit, in their order, and how many there were."""
    # At random, as the first or the most opinionated would bend the graph and the timeline.
    lots = random.Random(0)
    kept: list[tuple[bool, float, int, Result]] = []
    total = size = 0
    for total, result in enumerate(results, 1):
        heapq.heappush(kept, (bool(result["sentiments"]), lots.random(), total, result))
        size += _size(result)
        while len(kept) > MAX_DOCUMENTS or (size > MAX_CHARACTERS and len(kept) > 1):
            size -= _size(heapq.heappop(kept)[-1])
    return [result for *_, result in sorted(kept, key=lambda each: each[2])], total


def _size(result: Result) -> int:
    return len(result.get("text", "")) + _CHARACTERS_A_PAIR * len(result["sentiments"])


def _document(result: Result, labels: Labels, days: Mapping[str, str | None]) -> Result:
    pairs = [
        pair | {"day": days.get(pair["date"]), **labelled_names(pair, labels)}
        for pair in result["sentiments"]
    ]
    return {"id": str(result["id"]), "text": result.get("text"), "pairs": pairs}


def _asset(name: str) -> str:
    return (files("best_sentiment.report") / name).read_text("ascii")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
