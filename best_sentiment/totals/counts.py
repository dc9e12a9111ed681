"""Who is positive or negative toward whom, across documents."""

from __future__ import annotations

import warnings
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from best_sentiment.errors import BestSentimentWarning, check_choice
from best_sentiment.formats.results import context_of
from best_sentiment.totals.dates import DateOrder
from best_sentiment.totals.filters import Filters, Wanted
from best_sentiment.totals.index import Run, RunIndex
from best_sentiment.totals.names import Aliases
from best_sentiment.totals.pairs import basis_of
from best_sentiment.totals.periods import PERIODS, Period, period_of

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
    polarity: str | None = None,
    aliases: Aliases | None = None,
    min_confidence: float = 0.0,
    by: Period | None = None,
    date_order: DateOrder | None = None,
) -> list[dict[str, Any]]:
    """A row for each source, polarity and target, by period and then the most frequent first.

    Args:
        run: An analysed document, many such as ``model.pipe`` gives, their results, or the path
            of a saved run.
        source: Keep the sources whose name holds these whole words, or those of any in a list.
        target: The same for targets.
        polarity: Keep ``pos`` or ``neg``; ``positive`` and ``negative`` mean the same.
        aliases: Other names to count under each name: ``{"Maria Ortiz": ["the mayor"]}``.
        by: Count each day, week, month or year apart. ``period`` is its first day, or None.
        date_order: How to read a date such as 01/02/2024, where no other date settles it.
    """
    check_choice("by", by, (None, *PERIODS))
    filters = Filters.of(
        source=source, target=target, polarity=polarity, min_confidence=min_confidence
    )
    index = RunIndex(aliases, date_order)
    tallies: dict[tuple[str, ...], _Tally] = defaultdict(_Tally)
    undated: Counter[str | None] = Counter()
    for number, (result, pairs) in enumerate(filters.select(run, index)):
        # Stated pairs first: a sentence that states and implies a pair counts once, as stated.
        for holder, held, each in sorted(pairs, key=lambda x: basis_of(x.sentiment) != "stated"):
            period = ""
            if by and (day := index.dates.read(each["date"], result)):
                period = period_of(day, by).isoformat()
            elif by:
                undated[each["date"]] += 1
            tallies[period, holder, each["polarity"], held].add(number, result["id"], each)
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
            "Read the input with a `date_column=` of dates such as 2024-03-31.",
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
        sentence, cue = context_of(sentiment), sentiment["cue"]
        self.source_names.add(sentiment["source_name"])
        self.target_names.add(sentiment["target_name"])
        if (number, sentence["start"]) in self.places:
            return
        self.places.add((number, sentence["start"]))
        self.stated += basis_of(sentiment) == "stated"
        self.confidence += sentiment["confidence"]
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
