"""Pairs that a user corrected, which move the scores of the pairs that resemble them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from best_sentiment.encoder.runtime import Floats
from best_sentiment.sentiment.features import Features

#: Two pairs are alike if the encoder sees them alike, and the words round their targets too.
EXEMPLAR_BLOCKS = ("pair_vector", "window_vector")


@dataclass(frozen=True, slots=True)
class Exemplars:
    """The support vectors of a correction to both SVMs, with a radial kernel.

    Unlike a linear correction, it fades to nothing away from the pairs that were labelled.

    Attributes:
        centres: For each block, the point from which ``directions`` are taken.
        weights: What each exemplar adds to the two stages' logits, for a pair just like it.
        sharpness: How quickly that fades.
    """

    centres: tuple[Floats, ...]
    vectors: Floats
    weights: Floats
    sharpness: float

    def shifts(self, features: Features) -> Floats:
        """What they add to each candidate's two logits, whatever other sentences are with it."""
        vectors = directions(features, self.centres)
        return np.concatenate([self.kernel(vectors[own]) @ self.weights for own in features.rows])

    def kernel(self, vectors: Floats) -> Floats:
        return np.asarray(np.exp(self.sharpness * (vectors @ self.vectors.T - 1)), np.float32)


def directions(features: Features, centres: tuple[Floats, ...]) -> Floats:
    """A unit vector for each candidate, in which the blocks have equal shares."""
    parts = []
    for name, centre in zip(EXEMPLAR_BLOCKS, centres, strict=True):
        values, row_of = features[name]
        lengths = np.linalg.norm(values - centre, axis=1, keepdims=True).clip(min=1e-6)
        parts.append(((values - centre) / lengths)[row_of])
    return np.asarray(np.hstack(parts) / len(EXEMPLAR_BLOCKS) ** 0.5, np.float32)
