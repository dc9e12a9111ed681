"""MPQA's measure: F over (source, target) pairs, for each polarity."""

from __future__ import annotations

from collections.abc import Iterable

from best_sentiment.document import POLARITIES, Polarity, Sentiment, Span, mention_pairs
from best_sentiment.formats.mpqa import IMPLICIT, WRITER, MpqaDocument
from best_sentiment.scoring.counts import Counts


def count_pairs(document: MpqaDocument, predicted: Iterable[Sentiment]) -> dict[Polarity, Counts]:
    """Count predictions whose offsets point into ``document.text`` against its gold pairs.

    A source is right when its head lies in an agent span of the gold source, and a target when
    its head is the gold word. Predictions with the same source and target count once.
    """
    sentiments = list(predicted)
    return {
        polarity: _count(
            document,
            [(pair.source, pair.target) for pair in document.pairs if pair.polarity == polarity],
            [sentiment for sentiment in sentiments if sentiment.polarity == polarity],
        )
        for polarity in POLARITIES
    }


def _count(
    document: MpqaDocument, gold: list[tuple[str, Span]], predicted: list[Sentiment]
) -> Counts:
    right: set[tuple[str, Span]] = set()
    wrong: set[tuple[str | Span, Span]] = set()
    for sentiment in mention_pairs(predicted):
        sources, head = _sources(document, sentiment), sentiment.target.head
        matches = (
            pair
            for source in sources
            for pair in gold
            if pair[0] == source and pair[1].overlaps(head)
        )
        if match := next(matches, None):
            right.add(match)
        else:
            wrong.add((sources[0], head))
    return Counts(len(right), len(wrong), len(gold) - len(right))


def _sources(document: MpqaDocument, sentiment: Sentiment) -> list[str | Span]:
    """The ids that the holder may stand for, narrowest agent first; or else its head."""
    if sentiment.source_kind == "writer":
        return [WRITER]
    if sentiment.source is None:
        return [IMPLICIT]
    head = sentiment.source.head
    agents = sorted(
        (span.end - span.start, source)
        for source, spans in document.agents.items()
        for span in spans
        if span.overlaps(head)
    )
    return [source for _, source in agents] or [head]
