"""NLTK's perceptron tagger, with weights that ship in the package."""

from __future__ import annotations

import gzip
import json
from collections.abc import Sequence
from functools import cache

import numpy as np
from nltk.tag.perceptron import PerceptronTagger

from best_sentiment.package_data import RESOURCES
from best_sentiment.text.tags import TAGS

TAGGER_FILE = "tagger.json.gz"


class _DensePerceptron:
    """Stands in for NLTK's ``AveragedPerceptron``, which adds up weights one tag at a time."""

    def __init__(self, weights: dict[str, dict[str, float]]) -> None:
        self._rows = {feature: row for row, feature in enumerate(weights)}
        self._weights = np.zeros((len(weights) + 1, len(TAGS)), np.float32)
        columns = {tag: column for column, tag in enumerate(TAGS)}
        for row, by_tag in zip(self._weights, weights.values(), strict=False):
            for tag, weight in by_tag.items():
                row[columns[tag]] = weight

    def predict(self, features: dict[str, int], _confidence: bool) -> tuple[str, None]:
        rows = [self._rows.get(feature, -1) for feature in features]
        return TAGS[self._weights.take(rows, 0).sum(0).argmax()], None


@cache
def _tagger() -> PerceptronTagger:
    saved = (RESOURCES / TAGGER_FILE).read_bytes()
    weights, unambiguous_words = json.loads(gzip.decompress(saved))
    tagger = PerceptronTagger(load=False)
    tagger.model, tagger.tagdict = _DensePerceptron(weights), unambiguous_words
    return tagger


def tag_words(words: Sequence[str]) -> list[str]:
    """The tag of each word, one of ``TAGS``."""
    return [tag for _, tag in _tagger().tag(words)]
