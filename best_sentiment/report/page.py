"""Results as one HTML page that needs no other file and no network."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import TextIO

from best_sentiment.errors import InputError
from best_sentiment.formats.inputs import REPORT_MARK
from best_sentiment.report.page_data import page_data
from best_sentiment.totals.dates import DateOrder
from best_sentiment.totals.filters import Filters, Wanted
from best_sentiment.totals.index import Run, RunIndex
from best_sentiment.totals.names import Aliases

_SCRIPTS = (
    *("elements", "data", "filters", "totals", "targets", "timeline", "graph"),
    *("marks", "sentences", "reader", "gold", "page"),
)


def write_page(
    results: Run,
    file: TextIO,
    *,
    source: Wanted = None,
    target: Wanted = None,
    target_type: Wanted = None,
    names_only: bool = False,
    aliases: Aliases | None = None,
    min_confidence: float = 0.0,
    whole_documents: bool = False,
    date_order: DateOrder | None = None,
    notes: Sequence[str] = (),
) -> None:
    """Write the page, in ASCII. The results and other arguments are as for ``summarize``.

    Args:
        whole_documents: Put the documents' text in a filtered page too. Without this it holds
            only the sentences that it shows.
        notes: Lines for the head of the page.
    """
    filters = Filters.of(source, target, target_type, names_only, min_confidence)
    has_text = whole_documents or not filters
    shown = page_data(
        RunIndex(results, aliases, date_order), filters, has_text=has_text, notes=notes
    )
    data = json.dumps(shown, separators=(",", ":"))
    style, script = _asset("page.css"), "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)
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


def _asset(name: str) -> str:
    return (files("best_sentiment.report") / name).read_text("ascii")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
