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


class Verdicts:
    """What a model's two stages made of one document's candidates."""

    def __init__(self) -> None:
        self._found: dict[tuple[str | None, str], set[Polarity | None]] = defaultdict(set)

    def add(self, result: SentenceResult) -> None:
        candidates = result.candidates
        sources = [holder.referent for holder in candidates.holders]
        pairs = zip(candidates.holder_of.tolist(), candidates.target_of.tolist(), strict=True)
        for index, (holder, target) in enumerate(pairs):
            prediction = result.predictions.get(index)
            key = sources[holder], candidates.targets[target].mention.id
            self._found[key].add(prediction.polarity if prediction else None)

    def step_lost(self, gold: Sentiment) -> Step:
        """The step that drops a gold pair, or ``later`` if both stages judge it rightly."""
        found = self._found.get((gold.source_referent, gold.target.id))
        if not found:
            return "candidates"
        if found == {None}:
            return "stage 1"
        return "later" if gold.polarity in found else "stage 2"


def diagnose(
    document: Document, predicted: Iterable[Sentiment], verdicts: Verdicts | None
) -> Result:
    """The result for a document's predictions, with their outcomes if the document has gold.

    Each sentiment then has an ``outcome``, and misses are among them. One that stands for a gold
    pair without being a hit also has ``gold`` and, given a model's verdicts, ``lost_at``.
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
    gold_rows = result_of(replace(document, sentiments=tuple(lost)))["sentiments"]
    for (gold, row), gold_row in zip(lost.items(), gold_rows, strict=True):
        row["gold"] = {key: gold_row[key] for key in ("source_name", "polarity")}
        row["lost_at"] = verdicts.step_lost(gold) if verdicts else None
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
