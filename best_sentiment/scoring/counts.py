"""Counts of one document's hits and misses, and the scores that they pool into."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from statistics import fmean
from typing import NamedTuple


class Counts(NamedTuple):
    """True positives, which may be partial credit, false positives and false negatives."""

    tp: float
    fp: float
    fn: float


class Score(NamedTuple):
    precision: float
    recall: float
    f1: float


def micro(counts: Sequence[Counts]) -> Score:
    """The score of the pooled counts. With nothing to count, precision or recall is 1."""
    tp = fsum(each.tp for each in counts)
    fp = fsum(each.fp for each in counts)
    fn = fsum(each.fn for each in counts)
    return _with_f1(tp / (tp + fp) if tp + fp else 1.0, tp / (tp + fn) if tp + fn else 1.0)


def macro(counts: Sequence[Counts]) -> Score:
    """The ``mean_score`` of the documents."""
    return mean_score([micro([each]) for each in counts])


def mean_score(scores: Sequence[Score]) -> Score:
    """Mean precision and mean recall, with the harmonic mean of the two."""
    return _with_f1(fmean(each.precision for each in scores), fmean(each.recall for each in scores))


def _with_f1(precision: float, recall: float) -> Score:
    total = precision + recall
    return Score(precision, recall, 2 * precision * recall / total if total else 0.0)
