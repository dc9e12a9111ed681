"""Correcting the two SVMs near the pairs that rows with a holder label, and nowhere else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, minimize

from best_sentiment.annotation import AnnotatedDocument
from best_sentiment.encoder.runtime import Floats
from best_sentiment.model import Model
from best_sentiment.sentiment.exemplars import EXEMPLAR_BLOCKS, Exemplars, directions
from best_sentiment.sentiment.features import Features
from best_sentiment.training.rows.examples import Match, PairExample

# From the widest kernel, which teaches the most, to one that reaches only the labelled pairs.
_SHARPNESSES = (4, 5, 6, 8, 10, 13, 17, 25, 100)
# In logits: how far on its right side a labelled pair should be, and the most that it is moved.
_MARGIN, _MAX_WEIGHT = 1.0, 20.0
# The side that each label wants of each stage.
_SIGNS = {"neutral": (-1, 0), "pos": (1, 1), "neg": (1, -1)}
# A candidate whose first logit is lower is in no danger of being reported.
_UNLIKELY = -4.0
# About what share of the reported pairs changes, for each logit by which a stage's scores move.
_CHANGE_PER_LOGIT = (0.5, 0.15)
_MAX_CHANGE = 0.08


class _Pairs(NamedTuple):
    """Candidates, each with its direction, its two logits and the number of its text."""

    vectors: Floats
    logits: Floats
    texts: NDArray[np.intp]


class PairLearner:
    """A candidate with no label is unknown, and not neutral. Nothing is learned from it, but it
    shows how far a correction reaches.

    Args:
        examples: All that it will be given to fit.
    """

    def __init__(
        self, model: Model, other_text: Sequence[AnnotatedDocument], examples: Sequence[PairExample]
    ) -> None:
        self._model = model
        self._texts: dict[str, int] = {}
        others = [model.pipeline.features(x) for each in other_text for x in model.candidates(each)]
        self._centres = tuple(
            np.concatenate([each[name].by_pair() for each in others]).mean(0)
            for name in EXEMPLAR_BLOCKS
        )
        unlabelled: dict[tuple[Features, str], NDArray[np.bool_]] = {}
        for each in examples:
            for match in each.matches:
                key = match.features, each.row.document.text
                unlabelled[key] = unlabelled.get(key, True) & ~match.has_both
        own = [self._pairs(features, text, rows) for (features, text), rows in unlabelled.items()]
        elsewhere = [self._pairs(each, "") for each in others]
        self._bystanders = [_likely(parts) for parts in (own, elsewhere) if parts]
        self._taught = {
            each.row: [
                self._pairs(match.features, each.row.document.text, rows)
                for match, rows in _taught_candidates(each, model)
            ]
            for each in examples
        }

    def fit(self, examples: Sequence[PairExample]) -> Model:
        """The widest correction that leaves the unlabelled pairs of other texts nearly alone."""
        return self._fit(examples, _SHARPNESSES)

    def memorise(self, examples: Sequence[PairExample]) -> Model:
        """A correction of the labelled pairs alone."""
        return self._fit(examples, _SHARPNESSES[-1:])

    def _fit(self, examples: Sequence[PairExample], sharpnesses: Sequence[float]) -> Model:
        taught = [(x, each.row.label) for each in examples for x in self._taught[each.row]]
        if not taught:
            return self._model
        pairs = _joined([each for each, _ in taught])
        signs = np.array([_SIGNS[label] for each, label in taught for _ in each.texts])
        for sharpness in sharpnesses:
            blank = Exemplars(self._centres, pairs.vectors, np.zeros_like(pairs.logits), sharpness)
            weights = _dual_weights(blank.kernel(pairs.vectors), pairs.logits, signs)
            if not (used := weights.any(1)).any():
                break
            exemplars = replace(blank, vectors=pairs.vectors[used], weights=weights[used])
            change = max(_change(each, exemplars, pairs.texts[used]) for each in self._bystanders)
            if change <= _MAX_CHANGE:
                return replace(self._model, exemplars=(*self._model.exemplars, exemplars))
        return self._model

    def _pairs(
        self, features: Features, text: str, rows: NDArray[np.bool_] | slice = slice(None)
    ) -> _Pairs:
        logits = _logits(self._model, features)[rows]
        texts = np.full(len(logits), self._texts.setdefault(text, len(self._texts)))
        return _Pairs(directions(features, self._centres)[rows], logits, texts)


def _taught_candidates(
    example: PairExample, model: Model
) -> Iterator[tuple[Match, NDArray[np.bool_]]]:
    """The candidates that a row's label is for: those that are reported, or else the likeliest."""
    logits = [
        np.where(each.has_both, _logits(model, each.features)[:, 0], -np.inf)
        for each in example.matches
    ]
    least = min(0, max(map(np.max, logits), default=0))
    for match, own in zip(example.matches, logits, strict=True):
        if (rows := match.has_both & (own >= least)).any():
            yield match, rows


def _logits(model: Model, features: Features) -> Floats:
    """For each candidate and stage, the calibrated distance from where its answer turns."""
    # A table's texts are all of this genre.
    classifier, shifts = model.classifiers["forum"], model.shifts(features)
    stage_1, stage_2 = classifier.subjectivity, classifier.polarity
    subjective = stage_1.probability.slope * (stage_1.margins(features) - classifier.threshold)
    positive = stage_2.probability.slope * stage_2.margins(features) + stage_2.probability.offset
    return np.asarray(np.c_[subjective, positive] + (0 if shifts is None else shifts))


def _dual_weights(kernel: Floats, logits: Floats, signs: NDArray[np.intp]) -> Floats:
    """For each stage, an SVM whose scores start from ``logits``. No library's takes such offsets.

    A pair that is already right by the margin gets no weight, nor does one whose sign is 0.
    """
    shortfalls = _MARGIN - signs * logits

    def loss(alphas: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        moved = signs * (kernel @ (signs * alphas.reshape(signs.shape)).astype(np.float32))
        return alphas @ (moved / 2 - shortfalls).ravel(), (moved - shortfalls).ravel()

    bounds = Bounds(0, _MAX_WEIGHT * np.abs(signs).ravel())
    fitted = minimize(loss, np.zeros(signs.size), jac=True, bounds=bounds, options={"ftol": 1e-6})
    return np.asarray(signs * fitted.x.reshape(signs.shape), np.float32)


def _change(pairs: _Pairs, exemplars: Exemplars, their_texts: NDArray[np.intp]) -> float:
    """The share of the reported pairs that exemplars from other texts may be expected to change."""
    kernel = exemplars.kernel(pairs.vectors) * (pairs.texts[:, None] != their_texts)
    moved = np.abs(kernel @ exemplars.weights).sum(0) / max(len(kernel), 1)
    return float(moved @ _CHANGE_PER_LOGIT)


def _likely(parts: Sequence[_Pairs]) -> _Pairs:
    pairs = _joined(parts)
    rows = pairs.logits[:, 0] > _UNLIKELY
    return _Pairs(pairs.vectors[rows], pairs.logits[rows], pairs.texts[rows])


def _joined(parts: Sequence[_Pairs]) -> _Pairs:
    return _Pairs(*map(np.concatenate, zip(*parts, strict=True)))
