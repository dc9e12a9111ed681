"""Adding what stated attitudes imply: from the classifier's predictions to PSL and back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from best_sentiment.psl.inference import infer
from best_sentiment.psl.reasons import in_words
from best_sentiment.psl.rules import Program
from best_sentiment.sentiment.classifier import Sigmoid
from best_sentiment.sentiment.predictions import Prediction, SentenceResult
from best_sentiment.sentiment.scenes import scene_of

#: The reason of an inferred pair to which no chain of rules leads.
NO_RULE = "no rule applies: the model inferred it from the wording"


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

    def add_to(self, results: Sequence[tuple[SentenceResult, Mapping[str, str]]]) -> None:
        """Add the implied pairs to each sentence, and a reason to each pair with no cue.

        Args:
            results: Each with the names of its document's entities, by referent.
        """
        staged = [(scene, names) for result, names in results if (scene := scene_of(result))]
        concluded = infer([each.scene for each, _ in staged], self.program)
        for (scene, names), conclusions in zip(staged, concluded, strict=True):
            predictions = scene.result.predictions
            for index, pair, truth, owner in list(scene.conclusions(conclusions)):
                known = None if owner else predictions.get(index)
                if (known or truth > self.threshold) and (chain := conclusions.derivation(pair)):
                    found = known or Prediction(pair[2], float(self.probability(np.array(truth))))
                    found = found._replace(because=in_words(chain, scene.labels(names)))
                    if owner:
                        scene.result.toward_owners.append((index, owner, found))
                    else:
                        predictions[index] = found
        for result, _ in results:
            for index, each in result.predictions.items():
                if not each.cue and not each.because:
                    result.predictions[index] = each._replace(because=(NO_RULE,))
