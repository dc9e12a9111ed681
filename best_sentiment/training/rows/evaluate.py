"""Scoring a model on labelled rows."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence

from best_sentiment.document import Label
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.formats.labels.rows import LabelledRow
from best_sentiment.model import Model, fingerprint
from best_sentiment.scoring.labels import LabelScores, Outcome
from best_sentiment.training.rows.examples import OnError, examples_of

#: A model's label for each row.
Predictions = dict[LabelledRow, Label]


def evaluate_rows(
    model: Model, rows: Sequence[LabelledRow | InputError], on_error: OnError
) -> LabelScores:
    predictions = {each.row: each.predict(model) for each in examples_of(model, rows, on_error)}
    check_rows(model, list(predictions))
    return scores_of(predictions, (x for x in rows if isinstance(x, LabelledRow)))


def scores_of(predictions: Predictions, rows: Iterable[LabelledRow]) -> LabelScores:
    """The scores of those of the rows that have a prediction."""
    outcomes = [
        Outcome(x.where, x.document.text, holder, x.target.name, x.label, predictions[x])
        for x in rows
        if x in predictions
        for holder in [x.holder.name if x.holder else None]
    ]
    return LabelScores(outcomes)


def check_rows(model: Model, rows: Sequence[LabelledRow]) -> None:
    """Refuse to go on with no row, and warn of those that are no fair test of the model."""
    if not rows:
        raise BestSentimentError(
            "None of the labelled rows can be used. Mend those that are named."
        )
    if seen := sum(fingerprint(row.document) in model.trained_on for row in rows):
        warnings.warn(
            f"The model was trained on the texts of {seen} of these {len(rows)} rows, so its "
            "scores on them are too high.",
            BestSentimentWarning,
            stacklevel=2,
        )
