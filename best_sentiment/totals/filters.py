"""Naming and filtering the sentiments of results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache

from best_sentiment.formats.results import Result
from best_sentiment.totals.names import Labels, folded


def labels_of(
    results: Iterable[Result], aliases: Mapping[str, Iterable[str]] | None = None
) -> Labels:
    return Labels(Counter(_entity_names(results)), aliases or {})


def labelled_names(sentiment: Result, labels: Labels) -> dict[str, str]:
    """A sentiment's ``source_name`` and ``target_name``, with variants merged."""
    source_label = labels.of_entity if sentiment["source"]["kind"] == "entity" else labels.of_writer
    return {
        "source_name": source_label(sentiment["source_name"]),
        "target_name": labels.of_entity(sentiment["target_name"]),
    }


def select(
    read: Callable[[], Iterable[Result]],
    *,
    source: Sequence[str],
    target: Sequence[str],
    min_confidence: float,
) -> Iterator[Result]:
    """The results that hold a matching sentiment, each without its other sentiments.

    Args:
        read: Gives the results. It is called twice, as merging names takes a pass of its own.
    """
    labels = labels_of(read())
    filters = {
        "source_name": name_filter(source, labels),
        "target_name": name_filter(target, labels),
    }

    def matches(sentiment: Result) -> bool:
        return sentiment["confidence"] >= min_confidence and all(
            filters[key](label, sentiment[key])
            for key, label in labelled_names(sentiment, labels).items()
        )

    for result in read():
        if kept := list(filter(matches, result["sentiments"])):
            yield result | {"sentiments": kept}


def _entity_names(results: Iterable[Result]) -> Iterator[str]:
    for result in results:
        for each in result["sentiments"]:
            yield each["target_name"]
            if each["source"]["kind"] == "entity":
                yield each["source_name"]


def name_filter(wanted: str | Iterable[str] | None, labels: Labels) -> Callable[[str, str], bool]:
    """Whether an entity, given its label and its own name, holds any of the wanted names."""
    names = [wanted] if isinstance(wanted, str) else list(wanted or ())
    keys = {folded(form) for name in names for form in (name, labels.of_entity(name))}

    @cache
    def matches(label: str, name: str) -> bool:
        return not keys or any(key in folded(form) for key in keys for form in (label, name))

    return matches
