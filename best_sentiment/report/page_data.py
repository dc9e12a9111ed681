"""What the page is given: names, labels, days and periods are settled here, and its script sums."""

from __future__ import annotations

import heapq
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any

from best_sentiment.errors import InputError
from best_sentiment.formats.results import Result, context_of
from best_sentiment.report.page_counts import StanceCounts, is_in_passing
from best_sentiment.report.timeline import timeline_of
from best_sentiment.text.plurals import NOT_PLURALS
from best_sentiment.totals.filters import Filters, Selection
from best_sentiment.totals.index import IndexedDocument, RunIndex
from best_sentiment.totals.pairs import Pair, basis_of
from best_sentiment.totals.periods import Undated
from best_sentiment.totals.stances import Stance, stances_of

MAX_DOCUMENTS = 1000
MAX_CHARACTERS = 30_000_000

_CHARACTERS_A_PAIR, _CHARACTERS_A_STANCE = 600, 150
_SHOWN_KEYS = ("polarity", "confidence", "because", "quoted", "outcome", "gold", "lost_at")


def page_data(
    index: RunIndex, filters: Filters, *, has_text: bool, notes: Sequence[str]
) -> dict[str, Any]:
    """A sample of the run's ``documents``, the ``counts`` of the others, and what they refer to.

    Args:
        has_text: If false, the page holds of a document only its id, sentences shown and day.
    """
    reader, counts = _Reader(Selection(filters, index.names), has_text), StanceCounts()
    documents, offered = _sample(map(reader.read, index.documents()), not filters, counts.add)
    for each in documents:
        each["stances"] = [x for x in each["stances"] if x["target"] in reader.variants]
    notes = [*notes, *[f"Only pairs with {filters}."] * bool(filters), *reader.notes()]
    if len(documents) < offered:
        notes.append(
            f"The counts are of the whole run. The sentences are from {len(documents):,} of "
            f"{offered:,} documents, drawn at random, those with a sentiment first. For more on "
            "one name, make a page with --target or --source."
        )
    return {
        "notes": notes,
        "size": reader.size,
        "hasText": has_text,
        "isSample": len(documents) < offered,
        "documents": documents,
        "counts": counts.to_dict(reader.variants),
        "targets": [
            [label, *index.names.kind_of(label), sorted(variants - {label})]
            for label, variants in sorted(reader.variants.items())
        ],
        "notPlurals": sorted(NOT_PLURALS),
        "timeline": timeline_of(reader.days) if reader.days and not reader.date_error else None,
    }


def _sample(
    documents: Iterable[Result], with_neutral: bool, leave_out: Callable[[Result], None]
) -> tuple[list[Result], int]:
    """As many documents as fit, in their order, and from how many they were drawn."""
    lots = random.Random(0)
    kept: list[tuple[bool, float, int, int, Result]] = []
    offered = total_size = 0
    for document in documents:
        stances = document["stances"]
        has_sentiment = not all(map(is_in_passing, stances))
        if not (has_sentiment or with_neutral):
            leave_out(document)
            continue
        size = len(document["text"] or "")
        size += sum(_CHARACTERS_A_STANCE + _CHARACTERS_A_PAIR * len(x["pairs"]) for x in stances)
        offered, total_size = offered + 1, total_size + size
        heapq.heappush(kept, (has_sentiment, lots.random(), offered, size, document))
        while len(kept) > MAX_DOCUMENTS or (total_size > MAX_CHARACTERS and len(kept) > 1):
            *_, size, dropped = heapq.heappop(kept)
            total_size -= size
            leave_out(dropped)
    return [document for *_, document in sorted(kept, key=lambda each: each[2])], offered


class _Reader:
    """Turns documents into what the page shows of them, and notes the names and days in them.

    Attributes:
        variants: The names merged into each target of which some document has a view.
    """

    def __init__(self, selection: Selection, has_text: bool) -> None:
        self._selection, self._has_text = selection, has_text
        self._undated = Undated("document")
        self.size = 0
        self.variants: dict[str, set[str]] = defaultdict(set)
        self.days: set[date] = set()
        self.date_error: InputError | None = None

    def read(self, document: IndexedDocument) -> Result:
        self.size += 1
        result, stances = document.result, list(stances_of(document, self._selection))
        day = self._day(document, document.date_text) if stances else None
        if stances and document.date_text and not day:
            self._undated.add(document.date_text)
        return {
            "id": str(result["id"]),
            "text": result.get("text") if self._has_text else None,
            "author": str(result["fields"].get("author") or "") if self._has_text else None,
            "day": day,
            "stances": [self._stance(document, each) for each in stances],
        }

    def notes(self) -> list[str]:
        if error := self.date_error:
            return [f"No trend, because {error.where} {error.cause}. Give --date-order."]
        if not self._undated.count:
            return []
        if not self._has_text:  # A cell that is no date may hold anything.
            self._undated.example = None
        return [f"{self._undated} They are in no trend."]

    def _stance(self, document: IndexedDocument, stance: Stance) -> Result:
        label, confidence, sentence, entities = stance.portrayed
        shown: Result = {"target": stance.target, "label": label, "confidence": confidence}
        shown["pairs"] = [self._pair(document, pair) for pair in stance.pairs]
        if not is_in_passing(shown):
            self.variants[stance.target] |= stance.names
        if sentence:
            mentions = [_bounds(each) for entity in entities for each in entity["mentions"]]
            shown |= {"context": sentence, "mentions": mentions}
        return shown

    def _pair(self, document: IndexedDocument, pair: Pair) -> Result:
        """Only what the page shows. A holder's mention, for one, may lie outside the sentence."""
        each = pair.sentiment
        return {
            **{key: each[key] for key in _SHOWN_KEYS if key in each},
            **{key: each[key] and _bounds(each[key]) for key in ("source", "cue", "target")},
            "source_name": pair.source,
            "target_name": pair.target,
            "basis": "missed" if each.get("outcome") == "miss" else basis_of(each),
            "context": context_of(each),
            "writer": each["writer"] if self._has_text else None,
            "day": self._day(document, each["date"]),
        }

    def _day(self, document: IndexedDocument, text: str | None) -> str | None:
        try:
            day = document.day_of(text)
        except InputError as error:
            self.date_error = self.date_error or error
            return None
        if day:
            self.days.add(day)
        return day.isoformat() if day else None


def _bounds(mention: Result) -> Result:
    return {"start": mention["start"], "end": mention["end"]}
