"""The MPQA subjectivity lexicon (Wilson, Wiebe and Hoffmann, 2005)."""

from __future__ import annotations

import re
from collections.abc import Mapping

from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, read_bytes
from research.corpora.effect_wordnet import inflections

#: +1, -1 or 0 for each lower-case word in the lexicon.
Subjectivity = Mapping[str, int]

_CLUE = re.compile(r"word1=(\S+) .*stemmed1=(\w).* priorpolarity=(\w+)")
_SIGNS = {"positive": 1, "negative": -1}


def read_subjectivity(path: StrPath) -> Subjectivity:
    """The clues, whatever their part of speech. A stemmed one stands for its inflections too."""
    clues = _CLUE.findall(read_bytes(path).decode(errors="replace"))
    if not clues:
        raise InputError(path, "holds no subjectivity clues", "Name subjclueslen1-HLTEMNLP05.tff")
    listed = {word: _SIGNS.get(polarity, 0) for word, _, polarity in clues}
    stems = (word for word, stemmed, _ in clues if stemmed == "y")
    return {form: listed[stem] for stem in stems for form in inflections(stem)} | listed
