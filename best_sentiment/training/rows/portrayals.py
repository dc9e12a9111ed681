"""Teaching the portrayal layer, from rows that have no holder."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from best_sentiment.annotation import AnnotatedDocument
from best_sentiment.encoder.runtime import Floats
from best_sentiment.encoder.spec import SENTIMENT_LABELS
from best_sentiment.model import Model
from best_sentiment.sentiment.portrayal import PortrayalLayer, Portrayals
from best_sentiment.training.rows.examples import Pooled, PortrayalExample, layer_of

# A Gaussian prior on the change in a logit: the standard deviation of what is due to the word's
# vector or the sentence's, to the bias, and to the scale. Labels outweigh it as they add up.
_VECTOR_SPREAD, _BIAS_SPREAD, _SCALE_SPREAD = 0.7, 0.3, 0.5
# All the entities of the other text together weigh as much as this many labelled rows.
_ANCHOR_ROWS = 50
# Between 0, which serves accuracy, and 1, which gives every label the same weight.
_BALANCE = 0.6


class _Cases(NamedTuple):
    """Targets, with the probabilities that are wanted of them, times their weights."""

    features: Floats
    logits: Floats
    wanted: NDArray[np.floating]


class PortrayalLearner:
    """Logistic regression that starts from the model's own logits. No setting is chosen on the
    user's rows, and the model's pairs stay as they are.

    Args:
        other_text: Its entities want the probabilities that they have, which holds the layer still
            where the labels say nothing.
    """

    def __init__(self, model: Model, other_text: Sequence[AnnotatedDocument]) -> None:
        self._model, self._layer = model, layer_of(model)
        pooled = _stacked([each for annotated in other_text for each in _entities(annotated)])
        logits = pooled.logits(self._layer)
        wanted = softmax(logits, 1) * _ANCHOR_ROWS / len(logits)
        self._anchors = _Cases(pooled.features, logits, wanted)
        variances = pooled.features.var(0).reshape(2, -1)
        self._spreads = np.repeat(_VECTOR_SPREAD / np.sqrt(variances.sum(1)), variances.shape[1])

    def fit(self, examples: Sequence[PortrayalExample]) -> Model:
        layer, pooled = self._layer, _stacked([each.pooled for each in examples])
        labels = np.array([SENTIMENT_LABELS.index(each.row.label) for each in examples])
        weights = np.bincount(labels)[labels] ** -_BALANCE
        wanted = np.eye(len(SENTIMENT_LABELS))[labels] * weights[:, None] / weights.mean()
        labelled = _Cases(pooled.features, pooled.logits(layer), wanted)
        cases = _Cases(*map(np.concatenate, zip(labelled, self._anchors, strict=True)))
        scale, slopes, bias = _regression(cases, self._spreads)
        corrected = PortrayalLayer(
            scale * layer.scale, scale * layer.weights + slopes, scale * layer.bias + bias
        )
        return replace(self._model, portrayal=corrected)


def _regression(cases: _Cases, spreads: Floats) -> tuple[float, Floats, Floats]:
    """The likeliest ``scale * logits + features @ slopes + bias``.

    scikit-learn's regression takes no offsets, and has one penalty for all its parameters.
    """
    features, logits, wanted = cases
    weights = wanted.sum(1, keepdims=True)
    centre = np.average(features, 0, weights[:, 0])
    # In these units every parameter has a standard normal prior.
    inputs = np.c_[(features - centre) * spreads, np.full(len(features), _BIAS_SPREAD)]
    inputs, shape = inputs.astype(np.float32), (inputs.shape[1], logits.shape[1])

    def loss(parameters: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        shifts = inputs @ parameters[1:].reshape(shape).astype(np.float32)
        predicted = log_softmax((1 + _SCALE_SPREAD * parameters[0]) * logits + shifts, 1)
        errors = (weights * np.exp(predicted) - wanted).astype(np.float32)
        gradient = np.r_[_SCALE_SPREAD * (errors * logits).sum(), (inputs.T @ errors).ravel()]
        return parameters @ parameters / 2 - (wanted * predicted).sum(), parameters + gradient

    start = np.zeros(1 + np.prod(shape))
    fitted = minimize(loss, start, method="L-BFGS-B", jac=True, options={"ftol": 1e-5}).x
    matrix = fitted[1:].reshape(shape)
    slopes = spreads[:, None] * matrix[:-1]
    bias = _BIAS_SPREAD * matrix[-1] - centre @ slopes
    return 1 + _SCALE_SPREAD * float(fitted[0]), slopes.astype(np.float32), bias.astype(np.float32)


def _stacked(targets: Sequence[Pooled]) -> Pooled:
    return Pooled(*map(np.array, zip(*targets, strict=True)))


def _entities(annotated: AnnotatedDocument) -> Iterator[Pooled]:
    portrayals, sentences = Portrayals(annotated.document), list(annotated.sentences())
    for sentence in sentences:
        portrayals.add(sentence)
    return (Pooled.of(each, sentences) for each in portrayals.occurrences().values())
