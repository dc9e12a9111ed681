"""Adding what stated attitudes imply: from the classifier's predictions to PSL and back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from best_sentiment.annotate.events import find_events, shipped_effects
from best_sentiment.document import Polarity
from best_sentiment.psl.evidence import MAX_LEANINGS, MAX_OPINIONS, Opinion, Pair, Scene
from best_sentiment.psl.inference import Conclusions, infer
from best_sentiment.psl.reasons import in_words
from best_sentiment.psl.rules import Program
from best_sentiment.sentiment.classifier import Sigmoid
from best_sentiment.sentiment.predictions import Prediction, SentenceResult

# A fainter score is passed as 0: it counts against the pair, but starts no chain of rules.
_FAINT_SCORE = 0.05


@dataclass(frozen=True, slots=True)
class Implications:
    """A PSL program, and how its truth values are read.

    Attributes:
        threshold: The truth above which a pair that the classifier passed over is added.
        probability: Maps such a pair's truth to its confidence.
    """

    program: Program
    threshold: float
    probability: Sigmoid

    def add_to(self, results: Sequence[SentenceResult]) -> None:
        """Add the implied pairs to each sentence, and reasons to those with no cue."""
        staged = [(each, scene) for each in results if (scene := scene_of(each))]
        concluded = infer([scene for _, scene in staged], self.program)
        for (result, _), conclusions in zip(staged, concluded, strict=True):
            words = result.features.sentence.words
            labels = ["writer", "unnamed", *words]
            for cue in filter(None, (each.cue for each in result.predictions.values())):
                labels[cue.node] = " ".join(words[cue.words.start : cue.words.stop])
            for index, pair, truth in conclusions_by_candidate(result, conclusions):
                prediction = result.predictions.get(index)
                wanted = prediction.polarity == pair[2] if prediction else truth > self.threshold
                if wanted and (chain := conclusions.derivation(pair)):
                    prediction = prediction or Prediction(
                        pair[2], float(self.probability(np.array(truth)))
                    )
                    result.predictions[index] = prediction._replace(because=in_words(chain, labels))


def scene_of(result: SentenceResult) -> Scene | None:
    """The stated pairs as opinions, grouped by cue; None if the sentence states nothing."""
    nodes, scores = result.features.nodes, result.scores
    targets: dict[tuple[int, Polarity, int], dict[int, float]] = defaultdict(dict)
    for index, prediction in result.predictions.items():
        if prediction.cue:
            holder, target = nodes[index].tolist()
            # Under Lukasiewicz conjunction middling scores soon sum to nothing.
            targets[prediction.cue.node, prediction.polarity, holder][target] = (
                1 + prediction.confidence
            ) / 2
    if not targets:
        return None
    opinions = [Opinion(*key, scores) for key, scores in targets.items()][:MAX_OPINIONS]
    holders = {opinion.holder for opinion in opinions}
    pair_scores: list[tuple[Pair, float]] = [
        ((holder, target, "pos" if positive > negative else "neg"), max(positive, negative))
        for (holder, target), positive, negative in zip(
            nodes.tolist(), scores.positive.tolist(), scores.negative.tolist(), strict=True
        )
        if holder in holders
    ]
    pair_scores.sort(key=lambda each: each[1], reverse=True)
    return Scene(
        opinions,
        find_events(result.features.sentence, shipped_effects()),
        {pair: score * (score > _FAINT_SCORE) for pair, score in pair_scores[:MAX_LEANINGS]},
    )


def conclusions_by_candidate(
    result: SentenceResult, conclusions: Conclusions
) -> Iterator[tuple[int, Pair, float]]:
    """Each candidate with no cue that PSL holds true, with its truer polarity and that truth."""
    holders = {holder for holder, _, _ in conclusions.pairs}
    for index, (holder, target) in enumerate(result.features.nodes.tolist()):
        if holder in holders and not (
            index in result.predictions and result.predictions[index].cue
        ):
            positive = conclusions.pairs.get((holder, target, "pos"), 0.0)
            negative = conclusions.pairs.get((holder, target, "neg"), 0.0)
            if positive != negative:
                polarity: Polarity = "pos" if positive > negative else "neg"
                yield index, (holder, target, polarity), max(positive, negative)
