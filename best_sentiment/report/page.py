"""Results as one HTML page that needs no other file and no network."""

from __future__ import annotations

import base64
import hashlib
import heapq
import json
import random
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import TextIO

from best_sentiment.errors import InputError
from best_sentiment.formats.results import Result

MAX_DOCUMENTS = 1000
MAX_CHARACTERS = 30_000_000

_SCRIPTS = ("elements.js", "text.js", "graph.js", "timeline.js", "gold.js", "page.js")
_MARK = b'<meta name="generator" content="best_sentiment">'


def write_page(results: Iterable[Result], file: TextIO, *, notes: Sequence[str] = ()) -> None:
    """Write the page, in ASCII, keeping no more of the results in memory than it can show.

    Args:
        results: From ``result_of`` or ``diagnose``. Those without text show their sentences only.
        notes: Lines for the head of the page.
    """
    documents, total = _sample(results)
    if len(documents) < total:
        notes = [
            *notes,
            f"Filtered: this page shows {len(documents):,} of {total:,} documents, drawn at random "
            "with those that hold a sentiment first, and counts only these. "
            "Narrow it with report's --source, --target or --min-confidence.",
        ]
    data = f'{{"notes": {json.dumps(notes)}, "documents": [{",".join(documents)}]}}'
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
        if head and _MARK not in head:
            raise InputError(path, "exists, and is not a report", "Choose another name")


def _sample(results: Iterable[Result]) -> tuple[list[str], int]:
    """The JSON of as many documents as fit, in their order, and how many there were."""
    # At random, as the first or the most opinionated would bend the graph and the timeline.
    lots = random.Random(0)
    kept: list[tuple[bool, float, int, str]] = []
    total = size = 0
    for total, result in enumerate(results, 1):
        data = json.dumps(_document(result), separators=(",", ":"))
        heapq.heappush(kept, (bool(result["sentiments"]), lots.random(), total, data))
        size += len(data)
        while len(kept) > MAX_DOCUMENTS or (size > MAX_CHARACTERS and len(kept) > 1):
            size -= len(heapq.heappop(kept)[-1])
    return [data for *_, data in sorted(kept, key=lambda each: each[2])], total


def _document(result: Result) -> Result:
    return {"id": str(result["id"]), "text": result.get("text"), "pairs": result["sentiments"]}


def _asset(name: str) -> str:
    return (files("best_sentiment.report") / name).read_text("ascii")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
