"""From the classifier's scores for one sentence to its sentiments, each with its cue."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from best_sentiment.document import Cue, Mention, Polarity, Sentiment
from best_sentiment.sentiment.candidates import Candidates
from best_sentiment.sentiment.classifier import PairScores
from best_sentiment.sentiment.cues import CueWords, find_cue
from best_sentiment.sentiment.features import Features


class Prediction(NamedTuple):
    """A candidate pair, by its index, that holds an attitude."""

    polarity: Polarity
    confidence: float
    cue: CueWords | None = None
    because: tuple[str, ...] = ()


@dataclass(slots=True)
class SentenceResult:
    """One sentence's candidates, their scores, and the predictions by candidate index.

    Attributes:
        toward_owners: Attitudes to the absent owner of a candidate's target, with that candidate.
    """

    candidates: Candidates
    scores: PairScores
    predictions: dict[int, Prediction] = field(default_factory=dict)
    toward_owners: list[tuple[int, Mention, Prediction]] = field(default_factory=list)

    def sentiments(self, text: str) -> list[Sentiment]:
        """The predictions in the order of their targets, with one for each source and target."""
        sentence = self.candidates.sentence
        best: dict[tuple[str, str, bool], Sentiment] = {}
        ranked = sorted(self.predictions.items(), key=lambda each: each[1].confidence, reverse=True)
        found = [*((index, None, each) for index, each in ranked), *self.toward_owners]
        for index, owner, (polarity, confidence, cue_words, because) in found:
            holder, target = self.candidates.pair(index)
            cue_span = sentence.span_of(cue_words.words) if cue_words else None
            best.setdefault(
                (holder.referent or holder.kind, target.mention.id, owner is None),
                Sentiment(
                    holder.mention,
                    target.mention,
                    polarity,
                    confidence,
                    holder.kind,
                    Cue(cue_span, cue_span.of(text)) if cue_span else None,
                    because,
                    sentence.span,
                    owner,
                ),
            )
        return sorted(best.values(), key=lambda sentiment: sentiment.target.head)


def results_of(features: Features, scores: PairScores, *, with_cues: bool) -> list[SentenceResult]:
    """For each sentence of a batch, a prediction for each pair that stage 1 keeps."""
    results = []
    for candidates, rows in zip(features.batch, features.rows, strict=True):
        own = PairScores(scores.is_subjective[rows], scores.positive[rows], scores.negative[rows])
        results.append(result := SentenceResult(candidates, own))
        for index in own.is_subjective.nonzero()[0].tolist():
            positive, negative = own.positive.item(index), own.negative.item(index)
            cue, row = None, rows.start + index
            if with_cues and (encoding := candidates.sentence.encoding):
                inferred, stated = features.log_probabilities("stated")[row].tolist()
                cue = find_cue(encoding, *features.nodes[row]) if stated > inferred else None
            polarity: Polarity = "pos" if positive > negative else "neg"
            result.predictions[index] = Prediction(polarity, max(positive, negative), cue)
    return results
