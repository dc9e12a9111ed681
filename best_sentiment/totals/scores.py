"""The net score of a target, and how far it can be trusted. ``report/totals.js`` repeats this."""

from __future__ import annotations

from math import sqrt
from typing import Literal, NamedTuple

Ranking = Literal["discussed", "liked", "disliked"]

_Z = 1.96


class NetScore(NamedTuple):
    """Positive less negative documents, as a share of all, with its 95% interval."""

    net: float
    low: float
    high: float


def net_score(positive: int, negative: int, documents: int) -> NetScore:
    """The interval is Wald's after adding a positive and a negative document."""
    size = documents + 2
    centre, polar = (positive - negative) / size, (positive + negative + 2) / size
    margin = _Z * sqrt((polar - centre * centre) / size)
    net = (positive - negative) / documents
    return NetScore(net, max(centre - margin, -1.0), min(centre + margin, 1.0))


def place_in(rank: Ranking, positive: int, negative: int, documents: int) -> tuple[float, ...]:
    """What a ranking sorts a target by; empty if the target is not in it."""
    if rank == "discussed":
        return -positive - negative, -documents
    if rank == "disliked":
        positive, negative = negative, positive
    # Below 0 the bound would favour targets that are mostly neutral, so the majority decides there.
    bound = max(net_score(positive, negative, documents).low, 0)
    return (-bound, negative - positive, documents) if positive > negative else ()
