"""Totals by target: how many documents are for and against each, whoever says so."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from best_sentiment.document import POLARITY_WORDS, Label
from best_sentiment.errors import InputError, check_choice
from best_sentiment.formats.columns import columns_for, text_of
from best_sentiment.totals.dates import DateOrder
from best_sentiment.totals.filters import Filters, Selection, Wanted, listed
from best_sentiment.totals.index import IndexedDocument, Run, RunIndex
from best_sentiment.totals.names import Aliases
from best_sentiment.totals.periods import PERIODS, Period, Undated, period_of
from best_sentiment.totals.scores import Ranking, net_score, place_in
from best_sentiment.totals.stances import Stance, stances_of

Values = tuple[str | None, ...]

#: The keys of a row. Those of ``by`` come after ``target``.
COLUMNS = (
    *("target", "type", "documents", "positive", "negative", "neutral", "net", "low", "high"),
    *("variants", "positive_sentence", "positive_id", "negative_sentence", "negative_id"),
)


def summarize_targets(
    run: Run,
    *,
    source: Wanted = None,
    target: Wanted = None,
    target_type: Wanted = None,
    names_only: bool = False,
    aliases: Aliases | None = None,
    min_confidence: float = 0.0,
    by: Wanted = None,
    rank: Ranking = "discussed",
    top: int | None = None,
    date_order: DateOrder | None = None,
) -> list[dict[str, Any]]:
    """A row for each target, with the documents that are positive, negative and neutral toward it.

    A document counts once for a target: by how the target comes across in it, as in ``classify``;
    or by the balance of its pairs, where it has no portrayal or ``source`` is given.

    Args:
        by: A row for each day, week, month or year, or each value of a column; or a list of these.
        rank: ``discussed`` puts first the targets with most positive and negative documents.
            ``liked`` keeps those with a net score above 0, by the low end of its interval, and
            ``disliked`` those below 0, by the high end.
        top: Keep so many targets, each with all its rows.

    The other arguments are those of ``summarize``.
    """
    check_choice("rank", rank, get_args(Ranking))
    if not (top is None or (isinstance(top, int) and top >= 0)):
        raise InputError("`top=`", f"cannot be {top!r}", "Give a whole number")
    filters = Filters.of(source, target, target_type, names_only, min_confidence)
    totals = TargetTotals(RunIndex(run, aliases, date_order), filters, listed("by", by))
    return totals.rows(totals.ranked(rank)[:top])


class TargetTotals:
    """Counts a run by target, and within each by the periods and columns in ``by``.

    Attributes:
        keys: The key that each of those has in a row.
    """

    def __init__(self, index: RunIndex, filters: Filters, by: Sequence[str] = ()) -> None:
        self._names, self._is_asked_for = index.names, bool(filters.target)
        grouping = _Grouping(by, index.columns)
        self.keys = grouping.keys
        self._tallies: dict[str, dict[Values, _Tally]] = defaultdict(lambda: defaultdict(_Tally))
        selection = Selection(filters, index.names)
        for document in index.documents():
            if stances := list(stances_of(document, selection)):
                values = grouping.values_of(document)
                for stance in stances:
                    self._tallies[stance.target][values].add(stance, document.result["id"])
        grouping.undated.warn()

    def ranked(self, rank: Ranking) -> list[str]:
        """The targets, best first. One that is vague or always neutral has to be asked for."""
        places = {}
        for target, own in self._tallies.items():
            counts = zip(*(each.counts for each in own.values()), strict=True)
            positive, negative, documents = map(sum, counts)
            is_telling = positive + negative and not self._names.kind_of(target).is_vague
            place = place_in(rank, positive, negative, documents)
            if place and (is_telling or self._is_asked_for):
                places[target] = place, target
        return sorted(places, key=places.__getitem__)

    def rows(self, targets: Iterable[str]) -> list[dict[str, Any]]:
        return [
            {"target": target, **dict(zip(self.keys, values, strict=True))}
            | {"type": self._names.kind_of(target).type or None}
            | self._tallies[target][values].cells()
            for target in targets
            for values in sorted(self._tallies[target], key=lambda own: list(map(_order, own)))
        ]


def _order(value: str | None) -> tuple[bool, int, str]:
    """Whole numbers by size, then other values, and missing ones last."""
    return value is None, len(value) if value and value.isdecimal() else 2**31, value or ""


@dataclass(slots=True)
class _Tally:
    documents: int = 0
    positive: int = 0
    negative: int = 0
    variants: tuple[str, ...] = ()
    examples: dict[Label, tuple[float, str, str]] = field(default_factory=dict)

    @property
    def counts(self) -> tuple[int, int, int]:
        return self.positive, self.negative, self.documents

    def add(self, stance: Stance, name: str) -> None:
        label = stance.label
        self.documents += 1
        self.positive += label == "pos"
        self.negative += label == "neg"
        self.variants += tuple(stance.names.difference(self.variants))
        if (example := stance.example()) and example[0] > self.examples.get(label, (-1,))[0]:
            self.examples[label] = *example, name

    def cells(self) -> dict[str, Any]:
        score = net_score(*self.counts)._asdict()
        cells = {
            "documents": self.documents,
            "positive": self.positive,
            "negative": self.negative,
            "neutral": self.documents - self.positive - self.negative,
            **{key: round(value, 3) for key, value in score.items()},
            "variants": sorted(self.variants),
        }
        for polarity, word in POLARITY_WORDS.items():
            _, text, name = self.examples.get(polarity, (0, None, None))
            cells |= {f"{word}_sentence": text and " ".join(text.split()), f"{word}_id": name}
        return cells


class _Grouping:
    """The periods and columns to count by. A column called "year" is meant before the period."""

    def __init__(self, by: Sequence[str], columns: Iterable[str]) -> None:
        self.undated = Undated("document")
        self._by: dict[str, list[str] | Period] = {}
        for name in by:
            if found := columns_for("by", columns, {"by": name}):
                is_taken = found[0] in (*COLUMNS, "period")
                self._by[f"field_{found[0]}" if is_taken else found[0]] = found
                continue
            check_choice("by", name, (*PERIODS, *columns))
            if "period" in self._by:
                raise InputError("`by=`", "names two periods", "Give one of them")
            self._by["period"] = cast(Period, name)
        self.keys = tuple(self._by)

    def values_of(self, document: IndexedDocument) -> Values:
        return tuple(
            self._period(document, by) if isinstance(by, str) else _cell(document, by)
            for by in self._by.values()
        )

    def _period(self, document: IndexedDocument, by: Period) -> str | None:
        if day := document.day_of(document.date_text):
            return period_of(day, by).isoformat()
        self.undated.add(document.date_text)
        return None


def _cell(document: IndexedDocument, spellings: Sequence[str]) -> str | None:
    """A column's value as text, so that the 5 of a JSON row is the "5" of a CSV row."""
    fields = document.result["fields"]
    value = next((fields[each] for each in spellings if fields.get(each) is not None), "")
    is_plain = isinstance(value, str | float)
    return (text_of(value) if is_plain else json.dumps(value, default=str)) or None
