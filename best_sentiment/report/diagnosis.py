"""Setting predicted pairs beside the gold, and finding where a model lost the ones it lacks."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple

from best_sentiment.document import Document, Polarity, Sentiment, distinct_pairs
from best_sentiment.formats.results import Result, result_of
from best_sentiment.model import Model
from best_sentiment.sentiment.predictions import SentenceResult
from best_sentiment.text.authors import without_quoted_sentiments
from best_sentiment.text.sentences import split_sentences

Outcome = Literal["hit", "wrong polarity", "wrong source", "both wrong", "miss", "false alarm"]
Step = Literal["candidates", "stage 1", "stage 2", "later"]

# In the order of the scorer's passes: whether the sources agree and whether the polarities do.
_OUTCOMES: dict[tuple[bool, bool], Outcome] = {
    (True, True): "hit",
    (True, False): "wrong polarity",
    (False, True): "wrong source",
    (False, False): "both wrong",
}


class Match(NamedTuple):
    """A pair as predicted, or for a miss as in the gold, and the gold pair that it stands for."""

    outcome: Outcome
    pair: Sentiment
    gold: Sentiment | None


def diagnose(document: Document, predicted: Iterable[Sentiment], model: Model | None) -> Result:
    """The result for a document's predictions, with their outcomes if the document has gold.

    Each sentiment then has an ``outcome``, and misses are among them. One that stands for a gold
    pair without being a hit also has ``gold`` and, given the model, ``lost_at``.
    """
    found = replace(document, sentiments=tuple(predicted))
    if document.sentiments is None:
        return _result(document, found.sentiments or ())
    expected, found = without_quoted_sentiments(document), without_quoted_sentiments(found)
    matches = match_pairs(expected.sentiments or (), found.sentiments or ())
    result = _result(document, [match.pair for match in matches])
    lost = {}
    for row, (outcome, _, gold) in zip(result["sentiments"], matches, strict=True):
        row["outcome"] = outcome
        if gold and outcome != "hit":
            lost[gold] = row
    steps = steps_lost(model, document, lost) if model and lost else {}
    gold_rows = result_of(replace(document, sentiments=tuple(lost)))["sentiments"]
    for (gold, row), gold_row in zip(lost.items(), gold_rows, strict=True):
        row["gold"] = {key: gold_row[key] for key in ("source_name", "polarity")}
        row["lost_at"] = steps.get(gold)
    return result


def match_pairs(gold: Iterable[Sentiment], predicted: Iterable[Sentiment]) -> list[Match]:
    """Match pairs one to one on each target mention, the best agreements first."""
    expected, found = _by_target(gold), _by_target(predicted)
    matches = [
        match
        for target in expected | found
        for match in _match_on_target(expected[target], found[target])
    ]
    return sorted(matches, key=lambda match: match.pair.target.head)


def steps_lost(
    model: Model, document: Document, gold: Iterable[Sentiment]
) -> dict[Sentiment, Step]:
    """The step that drops each gold pair, or ``later`` if both stages judge it rightly."""
    predicted: dict[tuple[str | None, str], set[Polarity | None]] = defaultdict(set)
    (annotated,) = model.pipeline.annotator.annotate([document])
    for result in model.sentence_results(annotated):
        for source, target, polarity in _predictions(result):
            predicted[source, target].add(polarity)
    return {pair: _step(pair, predicted[pair.source_referent, pair.target.id]) for pair in gold}


def _predictions(result: SentenceResult) -> Iterator[tuple[str | None, str, Polarity | None]]:
    candidates = result.features.candidates
    for index in range(len(candidates)):
        holder, target = candidates.pair(index)
        prediction = result.predictions.get(index)
        yield holder.referent, target.mention.id, prediction.polarity if prediction else None


def _step(pair: Sentiment, predicted: set[Polarity | None]) -> Step:
    if not predicted:
        return "candidates"
    if predicted == {None}:
        return "stage 1"
    return "later" if pair.polarity in predicted else "stage 2"


def _by_target(pairs: Iterable[Sentiment]) -> dict[str, list[Sentiment]]:
    targets = defaultdict(list)
    for pair in distinct_pairs(pairs):
        targets[pair.target.id].append(pair)
    return targets


def _match_on_target(gold: list[Sentiment], predicted: list[Sentiment]) -> Iterator[Match]:
    for agreement, outcome in _OUTCOMES.items():
        for expected, found in product(gold, predicted):
            agrees = (
                expected.source_referent == found.source_referent,
                expected.polarity == found.polarity,
            )
            if agrees == agreement and expected in gold and found in predicted:
                gold.remove(expected)
                predicted.remove(found)
                yield Match(outcome, found, expected)
    yield from (Match("miss", pair, pair) for pair in gold)
    yield from (Match("false alarm", pair, None) for pair in predicted)


def _result(document: Document, pairs: Iterable[Sentiment]) -> Result:
    """Gives the pairs their sentences, which best.xml does not record."""
    sentences = [sentence.span_of(sentence.core) for sentence in split_sentences(document)]

    def placed(pair: Sentiment) -> Sentiment:
        index = bisect_right(sentences, pair.target.head.start, key=lambda span: span.end)
        is_inside = index < len(sentences) and sentences[index].overlaps(pair.target.head)
        return replace(pair, sentence=sentences[index]) if is_inside and not pair.sentence else pair

    return result_of(replace(document, sentiments=tuple(map(placed, pairs))), with_text=True)
