"""What a page needs to count the documents whose text it does not hold."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Container
from typing import Any

from best_sentiment.formats.results import Result

_MAX_HELD = 20_000
#: The page's slider has so many steps, so it cannot tell finer confidences apart.
_STEPS = 20


def is_in_passing(stance: Result) -> bool:
    """Whether a document only mentions the target."""
    return stance["label"] in ("neutral", None) and not stance["pairs"]


class StanceCounts:
    """Stances without their documents, so that equal ones are held once. ``data.js`` reads them.

    A row is a count, and then the index in ``values`` of each of these: the target, day, label and
    confidence, and for each pair its source, polarity, basis, confidence, day and verdict on gold.
    """

    def __init__(self) -> None:
        self._values: dict[object, int] = {}
        self._held: Counter[tuple[int, ...]] = Counter()
        self._packed: list[str] = []
        self._in_passing: Counter[tuple[str, str | None]] = Counter()

    def add(self, document: Result) -> None:
        for each in document["stances"]:
            if is_in_passing(each):
                self._in_passing[each["target"], document["day"]] += 1
                continue
            is_polar = each["label"] in ("pos", "neg")
            row = [each["target"], document["day"], each["label"], is_polar * _step(each)]
            for pair in each["pairs"]:
                verdict = (pair["outcome"], pair.get("lost_at")) if "outcome" in pair else None
                row += pair["source_name"], pair["polarity"], pair["basis"], _step(pair)
                row += pair["day"], verdict
            self._count(row, 1)

    def to_dict(self, targets: Container[str]) -> dict[str, Any]:
        """Of the targets that are mentioned in passing, only the given ones are kept."""
        for (target, day), count in self._in_passing.items():
            if target in targets:
                self._count([target, day, "neutral", 0], count)
        self._pack()
        return {"values": list(self._values), "packed": self._packed}

    def _count(self, row: list[Any], count: int) -> None:
        self._held[tuple(self._values.setdefault(x, len(self._values)) for x in row)] += count
        if len(self._held) >= _MAX_HELD:
            self._pack()

    def _pack(self) -> None:
        """As JSON, rows take a tenth of the memory."""
        rows = [(count, *row) for row, count in self._held.items()]
        self._packed.append(json.dumps(rows, separators=(",", ":")))
        self._held.clear()


def _step(judgement: Result) -> float:
    return int(round(judgement["confidence"] * _STEPS, 6)) / _STEPS
