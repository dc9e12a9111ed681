"""Finding the words that state an attitude."""

from __future__ import annotations

from typing import NamedTuple

from best_sentiment.annotation import POSSIBLE_CUE
from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL

_MAX_CUE_WORDS = 5
_LIKELY_CUE = 0.5


class CueWords(NamedTuple):
    """The words that state an attitude, and the node that does so most."""

    node: int
    words: range


def find_cue(encoding: Encoding, holder: int, target: int) -> CueWords | None:
    """The likeliest cue that points at both the holder and the target."""
    is_cue = 1 - encoding.classes("cue")[FIRST_WORD:, NEUTRAL]
    fit = (
        encoding.links("holder")[FIRST_WORD:, holder]
        * encoding.links("target")[FIRST_WORD:, target]
    )
    word = int((is_cue * fit * (is_cue > POSSIBLE_CUE)).argmax())
    if is_cue[word] <= POSSIBLE_CUE:
        return None
    belongs = ((is_cue > _LIKELY_CUE) & (fit > fit[word] / 4)).tolist()
    start, stop = word, word + 1
    while start > 0 and belongs[start - 1] and stop - start < _MAX_CUE_WORDS:
        start -= 1
    while stop < len(belongs) and belongs[stop] and stop - start < _MAX_CUE_WORDS:
        stop += 1
    return CueWords(FIRST_WORD + word, range(start, stop))
