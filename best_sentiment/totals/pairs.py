"""The sentiments of a run as the tables and the page show them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from best_sentiment.formats.results import Result

Basis = Literal["stated", "inferred"]


def basis_of(sentiment: Result) -> Basis:
    """A sentiment is stated if a cue says it. A model that finds no cues infers them all."""
    return "stated" if sentiment["cue"] else "inferred"


class Pair(NamedTuple):
    """A sentiment, with the labels that its source and target have across the run."""

    source: str
    target: str
    sentiment: Result
