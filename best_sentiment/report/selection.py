"""Naming and filtering the sentiments of results, by the summary's rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from best_sentiment.formats.results import Result
from best_sentiment.report.entities import Labels
from best_sentiment.report.summary import _entity_names, _filter


def labels_of(results: Iterable[Result]) -> Labels:
    return Labels(Counter(_entity_names(results)), {})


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
    filters = {"source_name": _filter(source, labels), "target_name": _filter(target, labels)}

    def matches(sentiment: Result) -> bool:
        return sentiment["confidence"] >= min_confidence and all(
            filters[key](label, sentiment[key])
            for key, label in labelled_names(sentiment, labels).items()
        )

    for result in read():
        if kept := list(filter(matches, result["sentiments"])):
            yield result | {"sentiments": kept}
