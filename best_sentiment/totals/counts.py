"""Who is positive or negative toward whom, across the documents of a saved run."""

from __future__ import annotations

import os
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TextIO

from best_sentiment.document import Polarity
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.files import StrPath
from best_sentiment.formats.results import Result, read_run
from best_sentiment.report.terminal import (
    POLARITY_WORDS,
    Terminal,
    column_widths,
    shortened,
)
from best_sentiment.totals.filters import labels_of, name_filter
from best_sentiment.totals.periods import DateOrder, Period, period_of

#: The keys of a row, after ``period`` where there is one.
COLUMNS = (
    *("source", "polarity", "target", "stated", "inferred", "documents", "confidence"),
    *("source_variants", "target_variants", "sentences"),
)

_MAX_CELL, _MAX_SENTENCE, _SHOWN_IDS = 40, 400, 3


def summarize(
    run: StrPath | Iterable[Result],
    *,
    source: str | Iterable[str] | None = None,
    target: str | Iterable[str] | None = None,
    polarity: Polarity | None = None,
    aliases: Mapping[str, Iterable[str]] | None = None,
    min_confidence: float = 0.0,
    by: Period | None = None,
    date_order: DateOrder | None = None,
) -> list[dict[str, Any]]:
    """A row for each source, polarity and target, by period and then the most frequent first.

    Args:
        run: A saved run, or the ``result_of`` each document.
        source: Keep the sources whose name holds these whole words, or those of any in a list.
        target: The same for targets.
        aliases: Other names to count under each name: ``{"Maria Ortiz": ["the mayor"]}``.
        by: Count each day, week or month apart. ``period`` is its first day; None if undated.
        date_order: How to read a date such as 01/02/2024, which is otherwise refused.
    """
    if not 0 <= min_confidence <= 1:
        raise InputError(f"confidence {min_confidence}", "out of range", "Give one from 0 to 1")
    if by not in (None, "day", "week", "month"):
        raise InputError(f"by={by!r}", "not a period", "Give day, week or month")
    # Read twice, so that only the sentences that pass the filters are held in memory.
    results = partial(read_run, run) if isinstance(run, str | os.PathLike) else list(run).copy
    labels = labels_of(results(), aliases)
    entity, writer = cache(labels.of_entity), cache(labels.of_writer)
    is_source, is_target = name_filter(source, labels), name_filter(target, labels)
    tallies: dict[tuple[str, ...], _Tally] = defaultdict(_Tally)
    undated: Counter[str | None] = Counter()
    for number, result in enumerate(results()):
        # Stated pairs first: a sentence that states and implies a pair counts once, as stated.
        for each in sorted(result["sentiments"], key=lambda each: not each["cue"]):
            if each["confidence"] < min_confidence or polarity not in (None, each["polarity"]):
                continue
            holder = (entity if each["source"]["kind"] == "entity" else writer)(each["source_name"])
            held = entity(each["target_name"])
            if is_source(holder, each["source_name"]) and is_target(held, each["target_name"]):
                period = by and each["date"] and period_of(each["date"], by, date_order)
                if by and not period:
                    undated[each["date"]] += 1
                tallies[period or "", holder, each["polarity"], held].add(
                    number, result["id"], each
                )
    _warn_of(undated)
    ranked = sorted(tallies, key=lambda key: (not key[0], key[0], -len(tallies[key].places), key))
    return [
        ({"period": key[0] or None} if by else {})
        | dict(zip(COLUMNS, (*key[1:], *tallies[key].values()), strict=True))
        for key in ranked
    ]


def _warn_of(undated: Counter[str | None]) -> None:
    if undated:
        unread = next(filter(None, undated), None)
        cause = f"such as {unread!r}" if unread else "since their documents give none"
        warnings.warn(
            f"{undated.total()} sentiment(s) have no readable date, {cause}. "
            "Give analyze a --date-column of dates such as 2024-03-31.",
            BestSentimentWarning,
            stacklevel=3,
        )


@dataclass(slots=True)
class _Tally:
    """The evidence for one row. A sentence counts once in each place where it stands."""

    places: set[tuple[int, int]] = field(default_factory=set)
    stated: int = 0
    confidence: float = 0.0
    source_names: set[str] = field(default_factory=set)
    target_names: set[str] = field(default_factory=set)
    sentences: dict[str, dict[str, Any]] = field(default_factory=dict)

    def add(self, number: int, name: str, sentiment: dict[str, Any]) -> None:
        sentence, cue = sentiment["sentence"] or sentiment["target"], sentiment["cue"]
        if (number, sentence["start"]) in self.places:
            return
        self.places.add((number, sentence["start"]))
        self.stated += bool(cue)
        self.confidence += sentiment["confidence"]
        self.source_names.add(sentiment["source_name"])
        self.target_names.add(sentiment["target_name"])
        text = " ".join(sentence["text"].split())
        new = {"text": text, "cue": cue and cue["text"], "count": 0, "ids": []}
        shown = self.sentences.setdefault(text.casefold(), new)
        shown["count"] += 1
        if name not in shown["ids"][-1:]:
            shown["ids"].append(name)

    def values(self) -> tuple[object, ...]:
        """The row's cells from ``stated`` on."""
        return (
            self.stated,
            len(self.places) - self.stated,
            len({number for number, _ in self.places}),
            round(self.confidence / len(self.places), 3),
            sorted(self.source_names),
            sorted(self.target_names),
            sorted(self.sentences.values(), key=lambda each: (-each["count"], not each["cue"])),
        )


def write_summary(rows: Sequence[Mapping[str, Any]], file: TextIO, *, sentences: int) -> None:
    """Write ``summarize``'s rows for a terminal, each with at most so many of its sentences."""
    terminal = Terminal(file)
    if not rows:
        terminal.line("No sentiments match.")
        return
    header = [*(["period"] if "period" in rows[0] else []), *COLUMNS[: COLUMNS.index("confidence")]]
    table = [[_cell(column, row[column]) for column in header] for row in rows]
    widths = column_widths([header, *table])
    terminal.row(header, widths, "heading")
    for cells, row in zip(table, rows, strict=True):
        terminal.row(cells, widths, row["polarity"])
        for sentence in row["sentences"][:sentences]:
            terminal.line(f"    {_evidence(sentence)}")
        if 0 < sentences < len(row["sentences"]):
            terminal.line(f"    and {len(row['sentences']) - sentences} more", "faint")


def _cell(column: str, value: object) -> str:
    if column == "polarity":
        return POLARITY_WORDS[str(value)]
    return "undated" if value is None else shortened(str(value), _MAX_CELL)


def _evidence(sentence: Mapping[str, Any]) -> str:
    ids = [shortened(name, _MAX_CELL) for name in sentence["ids"][:_SHOWN_IDS]]
    where = ", ".join(ids + ["…"] * (len(sentence["ids"]) > _SHOWN_IDS))
    times = f"{sentence['count']} times: " if sentence["count"] > 1 else ""
    inferred = "" if sentence["cue"] else "inferred; "
    return f"{shortened(sentence['text'], _MAX_SENTENCE)} [{inferred}{times}{where}]"
