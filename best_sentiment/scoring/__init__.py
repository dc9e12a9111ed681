"""Scores for predicted sentiments: BeSt's tuples, and MPQA's pairs."""

from best_sentiment.scoring.evaluation import Evaluation, paired_test, score
from best_sentiment.scoring.submission import evaluate

__all__ = ["Evaluation", "evaluate", "paired_test", "score"]
