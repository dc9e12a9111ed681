"""Which sentiments and targets to keep."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real

from best_sentiment.document import POLARITY_WORDS, Polarity
from best_sentiment.errors import BestSentimentWarning, InputError, check_choice
from best_sentiment.text.plurals import plurals, singulars
from best_sentiment.totals.entities import folded
from best_sentiment.totals.index import IndexedDocument
from best_sentiment.totals.names import Names
from best_sentiment.totals.pairs import Pair
from best_sentiment.totals.spellings import run_together

Wanted = str | Iterable[str] | None

_POLARITIES = {name: key for key, word in POLARITY_WORDS.items() for name in (key, word)}
_TYPES = {"PER", "GROUP", "ORG", "GPE", "LOC", "PRODUCT", "EVENT", "OTHER"}


@dataclass(frozen=True, slots=True)
class Filters:
    """Made by ``Filters.of``. It is false if it keeps everything."""

    source: tuple[str, ...] = ()
    target: tuple[str, ...] = ()
    target_type: tuple[str, ...] = ()
    names_only: bool = False
    polarity: Polarity | None = None
    min_confidence: float = 0.0

    @classmethod
    def of(
        cls,
        source: Wanted,
        target: Wanted,
        target_type: Wanted,
        names_only: bool,
        min_confidence: float,
        polarity: str | None = None,
    ) -> Filters:
        """Check the arguments, which are those of ``summarize``."""
        check_choice("polarity", polarity, (None, *_POLARITIES))
        if not (isinstance(min_confidence, Real) and 0 <= min_confidence <= 1):
            raise InputError(
                "`min_confidence=`", f"cannot be {min_confidence!r}", "Give a number from 0 to 1"
            )
        return cls(
            listed("source", source),
            listed("target", target),
            tuple(map(str.upper, listed("target_type", target_type))),
            names_only,
            _POLARITIES.get(polarity or ""),
            min_confidence,
        )

    def __bool__(self) -> bool:
        return self != Filters()

    def __str__(self) -> str:
        values = {
            "source": " or ".join(self.source),
            "target": " or ".join(self.target),
            "a target of type": " or ".join(self.target_type),
            "a target that is": self.names_only and "a name",
            "polarity": self.polarity,
            "confidence from": self.min_confidence,
        }
        return ", ".join(f"{name} {value}" for name, value in values.items() if value)


class Selection:
    """Filters applied to a run's labels. A label passes whole, with every name merged into it."""

    def __init__(self, filters: Filters, names: Names) -> None:
        self.filters, self._names = filters, names
        self._is_source = _name_filter(filters.source, names)
        self._is_target = _name_filter(filters.target, names)
        for each in filters.target_type:
            check_choice("target_type", each, sorted(_TYPES | names.types))
        if filters.target_type and "" in names.types:
            message = "Part of this run was saved without entity types. Analyse its input again."
            warnings.warn(message, BestSentimentWarning, stacklevel=3)

    def has_target(self, label: str) -> bool:
        kind, filters = self._names.kind_of(label), self.filters
        return (
            (kind.is_named or not filters.names_only)
            and (kind.type in filters.target_type or not filters.target_type)
            and self._is_target(label)
        )

    def pairs_of(self, document: IndexedDocument) -> list[Pair]:
        return [
            pair
            for pair in document.pairs
            if pair.sentiment["confidence"] >= self.filters.min_confidence
            and self.filters.polarity in (None, pair.sentiment["polarity"])
            and self._is_source(pair.source)
            and self.has_target(pair.target)
        ]


def listed(argument: str, wanted: Wanted) -> tuple[str, ...]:
    """An argument that is one name or several, as a tuple."""
    if wanted is None:
        return ()
    names = (wanted,) if isinstance(wanted, str) or not isinstance(wanted, Iterable) else wanted
    names = tuple(names)
    for name in names:
        if not (isinstance(name, str) and folded(name)):
            raise InputError(f"`{argument}=`", f"cannot be {name!r}", "Give a name")
    return names


def _name_filter(wanted: tuple[str, ...], names: Names) -> Callable[[str], bool]:
    """Whether a label, or a name merged into it, holds a wanted name in the singular or plural."""
    phrases = {phrase for name in wanted for phrase in _in_either_number(name)}
    wholes = set(map(run_together, wanted))
    aliased = set(map(names.of_writer, wanted))

    @lru_cache(maxsize=2**16)
    def matches(label: str) -> bool:
        return label in aliased or any(
            run_together(name) in wholes or any(x in f" {folded(name)} " for x in phrases)
            for name in (label, *names.variants_of(label))
        )

    return matches if wanted else lambda _: True


def _in_either_number(name: str) -> list[str]:
    *words, last = folded(name).split(" ")
    # "Williams" is not the plural of "William".
    forms = {last, *plurals(last), *singulars(last)} if name.split()[-1].islower() else {last}
    return [" ".join(["", *words, form, ""]) for form in forms]
