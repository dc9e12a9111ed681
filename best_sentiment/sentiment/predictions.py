"""From the classifier's verdicts on one sentence to its sentiments, each with its cue."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from best_sentiment.document import Cue, Polarity, Sentiment
from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL
from best_sentiment.sentiment.classifier import PairScores
from best_sentiment.sentiment.features import Features

_MAX_CUE_WORDS = 5
_POSSIBLE_CUE, _LIKELY_CUE = 0.1, 0.5


class CueWords(NamedTuple):
    """The words that state an attitude, and the node that does so most."""

    node: int
    words: range


class Prediction(NamedTuple):
    """A candidate pair, by its index, that holds an attitude."""

    polarity: Polarity
    confidence: float
    cue: CueWords | None = None
    because: tuple[str, ...] = ()


@dataclass(slots=True)
class SentenceResult:
    """One sentence's candidates, the verdicts on them, and the findings by candidate index."""

    features: Features
    scores: PairScores
    predictions: dict[int, Prediction] = field(default_factory=dict)

    def sentiments(self, text: str) -> list[Sentiment]:
        """The findings in the order of their targets, with one for each source and target."""
        sentence = self.features.sentence
        best: dict[tuple[str, str], Sentiment] = {}
        ranked = sorted(self.predictions.items(), key=lambda each: each[1].confidence, reverse=True)
        for index, (polarity, confidence, cue_words, because) in ranked:
            holder, target = self.features.candidates.pair(index)
            cue_span = sentence.span_of(cue_words.words) if cue_words else None
            best.setdefault(
                (holder.referent or holder.kind, target.mention.id),
                Sentiment(
                    holder.mention,
                    target.mention,
                    polarity,
                    confidence,
                    holder.kind,
                    Cue(cue_span, cue_span.of(text)) if cue_span else None,
                    because,
                    sentence.span,
                ),
            )
        return sorted(best.values(), key=lambda sentiment: sentiment.target.head)


def result_of_sentence(
    features: Features, scores: PairScores, *, with_cues: bool
) -> SentenceResult:
    """A finding for each pair that stage 1 keeps."""
    result = SentenceResult(features, scores)
    for index in scores.is_subjective.nonzero()[0].tolist():
        positive, negative = float(scores.positive[index]), float(scores.negative[index])
        cue = None
        if with_cues and (encoding := features.sentence.encoding):
            inferred, stated = features.log_probabilities("stated")[index].tolist()
            cue = _cue(encoding, *features.nodes[index]) if stated > inferred else None
        polarity: Polarity = "pos" if positive > negative else "neg"
        result.predictions[index] = Prediction(polarity, max(positive, negative), cue)
    return result


def _cue(encoding: Encoding, holder: int, target: int) -> CueWords | None:
    """The likeliest cue that points at both the holder and the target."""
    is_cue = 1 - encoding.classes("cue")[FIRST_WORD:, NEUTRAL]
    fit = (
        encoding.links("holder")[FIRST_WORD:, holder]
        * encoding.links("target")[FIRST_WORD:, target]
    )
    word = int((is_cue * fit * (is_cue > _POSSIBLE_CUE)).argmax())
    if is_cue[word] <= _POSSIBLE_CUE:
        return None
    belongs = ((is_cue > _LIKELY_CUE) & (fit > fit[word] / 4)).tolist()
    start, stop = word, word + 1
    while start > 0 and belongs[start - 1] and stop - start < _MAX_CUE_WORDS:
        start -= 1
    while stop < len(belongs) and belongs[stop] and stop - start < _MAX_CUE_WORDS:
        stop += 1
    return CueWords(FIRST_WORD + word, range(start, stop))
