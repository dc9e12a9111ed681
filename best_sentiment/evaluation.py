"""One ``evaluate`` for both kinds of gold: a BeSt corpus, and labelled rows."""

from __future__ import annotations

from typing import Any, overload

from best_sentiment import scoring
from best_sentiment.errors import BestSentimentError, warn_skipped
from best_sentiment.files import StrPath
from best_sentiment.formats.labels.reader import read_labels
from best_sentiment.model import Model, load
from best_sentiment.scoring.labels import LabelScores
from best_sentiment.training.rows.evaluate import evaluate_rows


@overload
def evaluate(corpus: StrPath, predictions: StrPath, **options: Any) -> scoring.Evaluation: ...
@overload
def evaluate(
    corpus: Any, predictions: Model | None = None, *, model: Model | None = None, **options: Any
) -> LabelScores: ...
def evaluate(
    corpus: Any,
    predictions: StrPath | Model | None = None,
    *,
    model: Model | None = None,
    **options: Any,
) -> scoring.Evaluation | LabelScores:
    """Score a model on labelled rows, or a folder of best.xml files on a BeSt corpus.

    Args:
        corpus: Whatever ``read_labels`` takes or gives; or with ``predictions``, a corpus's folder.
        model: The model to score on rows; by default the shipped one. A bad row is passed over
            with a warning.
        options: Those of ``read_labels``, or for a corpus those of ``scoring.evaluate``.
    """
    if isinstance(predictions, Model):
        model, predictions = predictions, None
    if predictions is None:
        return evaluate_rows(model or load(), read_labels(corpus, **options), warn_skipped)
    if model:
        raise BestSentimentError("Give either a folder of predictions or `model=`.")
    return scoring.evaluate(corpus, predictions, **options)
