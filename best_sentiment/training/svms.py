"""Fitting the two SVMs, with their settings chosen on held-out documents."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from best_sentiment.encoder.spec import NEGATIVE, NEUTRAL, POSITIVE
from best_sentiment.errors import BestSentimentError
from best_sentiment.scoring.counts import Counts, micro
from best_sentiment.sentiment.classifier import Classifier, Sigmoid, Svm
from best_sentiment.sentiment.recipe import Recipe
from best_sentiment.training.table import PairTable

Scores = NDArray[np.float32]

_FOLDS = 3
# Multiples of SVMlight's default C. A correction may need to be slight, so it tries several.
_COSTS = (1.0,)
_SLIGHT_COST, _FULL_COST = 0.01, 0.3
# A feature this large is as good as exempt from the penalty on weights.
_UNPENALISED = 30.0
# Cuts the penalty on the slope to a tenth. Its own argument has two names across scikit-learns.
_PLATT_SCALE = 10**0.5
_NEARLY_BEST = 0.98
_FIRST_ROWS, _NEAR_MARGIN = 20_000, 1.03

#: The encoder's own scores, as a classifier for the SVMs to correct.
ENCODER_PRIOR = Classifier(
    Svm({"subjectivity_odds": np.array([1, 0, 0], np.float32)}, 0.0),
    Svm({"polarity_odds": np.array([1, 0, 0], np.float32)}, 0.0),
    threshold=0.0,
    alpha=0.5,
)


class Fitted(NamedTuple):
    """A classifier, and each document's counts when it was held out from that training."""

    classifier: Classifier
    held_out: list[Counts]


@dataclass(frozen=True, slots=True)
class _Trial:
    """One setting, with the margin of every row from an SVM that did not see its document."""

    fit: Callable[[PairTable], Svm]
    margins: Scores


def fit_classifier(
    table: PairTable,
    recipe: Recipe,
    alphas: Sequence[float],
    seed: int,
    prior: Classifier | None = None,
    *,
    may_be_slight: bool = True,
) -> Fitted:
    """Train both stages, as corrections to ``prior`` if there is one.

    Args:
        may_be_slight: Whether to try a correction that stays close to the prior.
    """
    require_every_class(table)
    correction_costs = (_SLIGHT_COST, _FULL_COST) if may_be_slight else (_FULL_COST,)
    costs = correction_costs if prior else _COSTS
    folds = (
        np.random.default_rng(seed).permutation(len(table.gold_counts))[table.document_of] % _FOLDS
    )
    polar, is_positive = table.classes != NEUTRAL, table.classes == POSITIVE

    fit_polarity = partial(_fit_polarity, recipe.polarity_blocks, prior.polarity if prior else None)
    polarity = max(
        (_cross_validate(partial(fit_polarity, cost), table, folds) for cost in costs),
        key=lambda trial: ((trial.margins > 0) == is_positive)[polar].sum(),
    )
    is_right = polar & ((polarity.margins > 0) == is_positive)

    fit_subjectivity = partial(
        _fit_subjectivity, recipe.subjectivity_blocks, prior.subjectivity if prior else None, seed
    )
    candidates, gold, outcomes = table.is_candidate, int(table.gold_counts.sum()), []
    for alpha in alphas:
        for cost in costs:
            trial = _cross_validate(partial(fit_subjectivity, alpha, cost), table, folds)
            margins = trial.margins[candidates]
            threshold = best_threshold(margins, is_right[candidates], gold) if prior else 0.0
            counts = _count(table, trial.margins > threshold, is_right)
            outcomes.append((trial, threshold, alpha, counts))
    subjectivity, threshold, alpha, counts = max(outcomes, key=lambda each: micro(each[-1]).f1)

    stage_1 = fit_sigmoid(subjectivity.margins[candidates], polar[candidates])
    # Through the origin, so that the likelier polarity is the SVM's own.
    stage_2 = fit_sigmoid(polarity.margins[polar], is_positive[polar], through_origin=True)
    classifier = Classifier(
        replace(subjectivity.fit(table), probability=stage_1),
        replace(polarity.fit(table), probability=stage_2),
        threshold,
        alpha,
    )
    return Fitted(classifier, counts)


def count_predictions(classifier: Classifier, table: PairTable) -> list[Counts]:
    """Each document's strict counts under a classifier."""
    scores = classifier.classify(table)
    predicted = np.where(scores.positive > scores.negative, POSITIVE, NEGATIVE)
    return _count(table, scores.is_subjective, predicted == table.classes)


def fit_sigmoid(scores: Scores, truth: NDArray[np.bool_], through_origin: bool = False) -> Sigmoid:
    """Platt scaling, kept rising where the scores are no better than chance."""
    if truth.all() or not truth.any():
        return Sigmoid()
    fitted = LogisticRegression(fit_intercept=not through_origin, tol=1e-8, max_iter=500)
    fitted.fit(_PLATT_SCALE * scores[:, None].astype(float), truth)
    slope = _PLATT_SCALE * float(fitted.coef_[0, 0])
    return Sigmoid(max(slope, 0.01), float(np.ravel(fitted.intercept_)[0]))


def sample_by_alpha(is_subjective: NDArray[np.bool_], alpha: float, seed: int) -> NDArray[np.bool_]:
    """As many rows as possible of which a share ``alpha`` is objective."""
    rng, chosen = np.random.default_rng(seed), np.zeros(len(is_subjective), bool)
    subjective, objective = np.flatnonzero(is_subjective), np.flatnonzero(~is_subjective)
    total = min(len(subjective) / (1 - alpha), len(objective) / alpha)
    for rows, share in ((subjective, 1 - alpha), (objective, alpha)):
        chosen[rng.permutation(rows)[: max(1, round(total * share))]] = True
    return chosen


def best_threshold(margins: Scores, is_right: NDArray[np.bool_], gold: int) -> float:
    """The margin above which pairs give the best F, when there are ``gold`` to find."""
    order = np.argsort(-margins)
    f1 = is_right[order].cumsum() / (np.arange(1, len(order) + 1) + gold)
    # On a few documents F is a jagged plateau, whose middle is steadier than its peak.
    plateau = np.flatnonzero(f1 >= _NEARLY_BEST * f1.max())
    return float(margins[order[plateau[len(plateau) // 2] :][:2]].mean())


def _fit_subjectivity(
    blocks: Sequence[str], prior: Svm | None, seed: int, alpha: float, cost: float, table: PairTable
) -> Svm:
    table = table.select(table.is_candidate)
    table = table.select(sample_by_alpha(table.classes != NEUTRAL, alpha, seed))
    return _fit_svm(table, table.classes != NEUTRAL, blocks, cost, prior)


def _fit_polarity(blocks: Sequence[str], prior: Svm | None, cost: float, table: PairTable) -> Svm:
    table = table.select(table.classes != NEUTRAL)
    return _fit_svm(table, table.classes == POSITIVE, blocks, cost, prior)


def _fit_svm(
    table: PairTable,
    truth: NDArray[np.bool_],
    blocks: Sequence[str],
    cost: float,
    prior: Svm | None,
) -> Svm:
    if truth.all() or not truth.any():  # a fold of a tiny corpus
        return prior or Svm({blocks[0]: np.zeros_like(table[blocks[0]].values[0])}, 0.0)
    # Lexicon counts are normalised by the most seen; that factor then moves into the weights.
    scales = {
        name: 1 / np.maximum(table[name].by_pair().max(0), 1)
        if name.endswith("lexicon")
        else np.ones_like(table[name].values[0])
        for name in blocks
    }
    squares = (
        np.einsum("ij,ij,j->i", values, values, scale**2)[row_of]
        for name, scale in scales.items()
        for values, row_of in [table[name]]
    )
    cost /= max(float(np.sqrt(sum(squares)).mean()) ** 2, 1e-6)
    if prior is None or len(truth) <= _FIRST_ROWS:
        return _solve(table, truth, scales, cost, prior)
    # Rows beyond the margin add nothing to the loss, so only those that may lie within are solved.
    hardest = np.argsort(np.where(truth, np.inf, -prior.margins(table)))[:_FIRST_ROWS]
    rows = truth | np.isin(np.arange(len(truth)), hardest)
    while True:
        svm = _solve(table.select(rows), truth[rows], scales, cost, prior)
        margins = np.where(truth, 1, -1) * svm.margins(table)
        if rows[margins < 1].all():
            return svm
        rows |= margins < _NEAR_MARGIN


def _solve(
    table: PairTable,
    truth: NDArray[np.bool_],
    scales: Mapping[str, Scores],
    cost: float,
    prior: Svm | None,
) -> Svm:
    columns = [table[name].by_pair() * scale for name, scale in scales.items()]
    if prior:
        columns.append(_UNPENALISED * prior.margins(table)[:, None])
    rows = np.hstack(columns, dtype=np.float64)  # or scikit-learn would make a copy
    del columns
    svm = LinearSVC(C=cost, dual=False, intercept_scaling=_UNPENALISED).fit(rows, truth)
    *parts, trust = np.split(svm.coef_[0], np.cumsum([len(scale) for scale in scales.values()]))
    weights = {name: part * scales[name] for name, part in zip(scales, parts, strict=True)}
    bias = float(svm.intercept_[0])
    if prior:
        for name, inherited in prior.weights.items():
            weights[name] = weights.get(name, 0) + _UNPENALISED * trust[0] * inherited
        bias += _UNPENALISED * float(trust[0]) * prior.bias
    return Svm({name: part.astype(np.float32) for name, part in weights.items()}, bias)


def _cross_validate(
    fit: Callable[[PairTable], Svm], table: PairTable, folds: NDArray[np.int64]
) -> _Trial:
    margins = np.empty(len(folds), np.float32)
    for fold in np.unique(folds):
        held_out = folds == fold
        svm = fit(table if held_out.all() else table.select(~held_out))
        margins[held_out] = svm.margins(table)[held_out]
    return _Trial(fit, margins)


def _count(table: PairTable, kept: NDArray[np.bool_], is_right: NDArray[np.bool_]) -> list[Counts]:
    hits, false_alarms = (
        np.bincount(
            table.document_of[rows & kept & table.is_candidate], None, len(table.gold_counts)
        )
        for rows in (is_right, ~is_right)
    )
    return [Counts(*row) for row in np.c_[hits, false_alarms, table.gold_counts - hits].tolist()]


def require_every_class(table: PairTable, what: str = "training documents") -> None:
    candidates = table.classes[table.is_candidate]
    for present, lack in (
        (table.classes != NEUTRAL, "no positive or negative gold pairs"),
        (table.classes == POSITIVE, "only negative gold pairs"),
        (table.classes == NEGATIVE, "only positive gold pairs"),
        (candidates != NEUTRAL, "no gold pair among the recipe's candidates"),
        (candidates == NEUTRAL, "no candidate pair that is objective"),
    ):
        if not present.any():
            raise BestSentimentError(
                f"The {what} have {lack}, and the classifier needs positive, negative "
                "and objective ones. Add documents; `best-sentiment stats` shows what they hold."
            )
