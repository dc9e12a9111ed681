"""Which sentiments to keep."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from numbers import Real

from best_sentiment.document import POLARITY_WORDS, Polarity
from best_sentiment.errors import InputError, check_choice
from best_sentiment.formats.results import Result
from best_sentiment.totals.entities import folded
from best_sentiment.totals.index import Run, RunIndex, results_of
from best_sentiment.totals.names import Names
from best_sentiment.totals.pairs import Pair

Wanted = str | Iterable[str] | None

_POLARITIES = {name: key for key, word in POLARITY_WORDS.items() for name in (key, word)}


@dataclass(frozen=True, slots=True)
class Filters:
    """Made by ``Filters.of``. It is false if it keeps everything."""

    source: tuple[str, ...] = ()
    target: tuple[str, ...] = ()
    polarity: Polarity | None = None
    min_confidence: float = 0.0

    @classmethod
    def of(
        cls,
        *,
        source: Wanted = None,
        target: Wanted = None,
        polarity: str | None = None,
        min_confidence: float = 0.0,
    ) -> Filters:
        """Check the arguments, which are those of ``summarize``."""
        check_choice("polarity", polarity, (None, *_POLARITIES))
        if not (isinstance(min_confidence, Real) and 0 <= min_confidence <= 1):
            raise InputError(
                "`min_confidence=`", f"cannot be {min_confidence!r}", "Give a number from 0 to 1"
            )
        names = _names("source", source), _names("target", target)
        return cls(*names, _POLARITIES.get(polarity or ""), min_confidence)

    def __bool__(self) -> bool:
        return self != Filters()

    def __str__(self) -> str:
        values = {
            "source": " or ".join(self.source),
            "target": " or ".join(self.target),
            "polarity": self.polarity,
            "confidence from": self.min_confidence,
        }
        return ", ".join(f"{name} {value}" for name, value in values.items() if value)

    def select(self, run: Run, index: RunIndex) -> Iterator[tuple[Result, list[Pair]]]:
        """Add a run to the index, then yield each result that has pairs which pass, with those."""
        # A saved run is read twice rather than held in memory.
        run = run if isinstance(run, str | os.PathLike) else list(results_of(run))
        for result in results_of(run):
            index.add(result)
        names = index.names
        is_source, is_target = _name_filter(self.source, names), _name_filter(self.target, names)

        def passes(pair: Pair) -> bool:
            sentiment = pair.sentiment
            return (
                sentiment["confidence"] >= self.min_confidence
                and self.polarity in (None, sentiment["polarity"])
                and is_source(pair.source, sentiment["source_name"])
                and is_target(pair.target, sentiment["target_name"])
            )

        for result in results_of(run):
            if pairs := list(filter(passes, index.pairs_of(result))):
                yield result, pairs


def _names(argument: str, wanted: Wanted) -> tuple[str, ...]:
    if wanted is None:
        return ()
    names = (wanted,) if isinstance(wanted, str) or not isinstance(wanted, Iterable) else wanted
    names = tuple(names)
    for name in names:
        if not (isinstance(name, str) and folded(name)):
            raise InputError(f"`{argument}=`", f"cannot be {name!r}", "Give a name")
    return names


def _name_filter(wanted: tuple[str, ...], names: Names) -> Callable[[str, str], bool]:
    """Whether an entity's label or own name holds a wanted name, or is that name's label."""
    phrases = [f" {folded(name)} " for name in wanted]
    labels = {label for name in wanted for label in names.labels_for(name)}

    @cache
    def matches(label: str, name: str) -> bool:
        forms = f" {folded(label)} \n {folded(name)} "
        return not wanted or label in labels or any(phrase in forms for phrase in phrases)

    return matches
