"""BeSt's measure for one document: sentiments lifted to tuples, and matched for partial credit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from best_sentiment.document import MentionKind, Polarity, Sentiment, mention_pairs
from best_sentiment.scoring.counts import Counts

Provenance = Literal["single", "full"]

# In the order of the passes: whether the sources agree and whether the polarities do.
_CREDITS = {(True, True): 1.0, (True, False): 2 / 3, (False, True): 2 / 3, (False, False): 1 / 3}


class TupleCounts(NamedTuple):
    """Counts with partial credit, and counts of exact matches alone."""

    partial: Counts
    strict: Counts


class _Stance(NamedTuple):
    source: str  # An entity's id, or empty for the null source.
    polarity: Polarity


# The tuples that share a target: for each stance, the target mentions that it was given on.
_Tuples = dict[_Stance, set[str]]


def count_tuples(
    gold: Iterable[Sentiment], predicted: Iterable[Sentiment], provenance: Provenance = "single"
) -> TupleCounts:
    """Match one document's tuples one to one, and count the result."""
    expected, found = _lift(gold), _lift(predicted)
    n_gold, n_predicted = (sum(map(len, side.values())) for side in (expected, found))
    matches = [
        (credit, overlap if provenance == "full" else 1.0)
        for target in sorted(expected.keys() & found.keys())
        for credit, overlap in _match(expected[target], found[target])
    ]

    def count(earned: list[float]) -> Counts:
        return Counts(sum(earned), n_predicted - len(earned), n_gold - len(earned))

    return TupleCounts(
        partial=count([credit * share for credit, share in matches]),
        strict=count([share for credit, share in matches if credit == 1]),
    )


def _lift(sentiments: Iterable[Sentiment]) -> dict[tuple[MentionKind, str], _Tuples]:
    targets: dict[tuple[MentionKind, str], _Tuples] = {}
    for sentiment in mention_pairs(sentiments):
        source, target = sentiment.source, sentiment.target
        tuples = targets.setdefault((target.kind, target.referent), {})
        stance = _Stance(source.referent if source else "", sentiment.polarity)
        tuples.setdefault(stance, set()).add(target.id)
    return targets


def _match(gold: _Tuples, predicted: _Tuples) -> Iterator[tuple[float, float]]:
    """The credit and the provenance F1 of each match among one target's tuples."""
    rows, columns = sorted(gold), sorted(predicted)
    overlap = np.array([[_f1(gold[row], predicted[column]) for column in columns] for row in rows])
    same_source = np.array([[row.source == column.source for column in columns] for row in rows])
    same_sign = np.array([[row.polarity == column.polarity for column in columns] for row in rows])
    for (source, sign), credit in _CREDITS.items():
        allowed = (overlap > 0) & (same_source == source) & (same_sign == sign)
        # As many matches as there can be, and of those the ones that overlap most.
        weights = allowed * (len(rows) + overlap)
        for row, column in zip(*linear_sum_assignment(weights, maximize=True), strict=True):
            if allowed[row, column]:
                yield credit, float(overlap[row, column])
                overlap[row, :] = overlap[:, column] = 0


def _f1(first: set[str], second: set[str]) -> float:
    return 2 * len(first & second) / (len(first) + len(second))
