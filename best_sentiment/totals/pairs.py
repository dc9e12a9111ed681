"""The sentiments of a run as the tables and the page show them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from best_sentiment.formats.results import Result, context_of, weight_of

Basis = Literal["stated", "inferred"]


def basis_of(sentiment: Result) -> Basis:
    """A sentiment is stated if a cue says it. A model that finds no cues infers them all."""
    return "stated" if sentiment["cue"] else "inferred"


class Pair(NamedTuple):
    """A sentiment, with the labels that its source and target have across the run."""

    source: str
    target: str
    sentiment: Result


def one_a_sentence(pairs: Iterable[Pair]) -> list[Pair]:
    """The best pair for each attitude in each sentence. Those judged against gold all stay."""
    best: dict[tuple[object, ...], Pair] = {}
    for number, pair in enumerate(pairs):
        each = pair.sentiment
        key = context_of(each)["start"], pair.source, each["polarity"], pair.target
        own = (number,) if "outcome" in each else key
        best[own] = max(best.get(own, pair), pair, key=lambda x: weight_of(x.sentiment))
    return list(best.values())
