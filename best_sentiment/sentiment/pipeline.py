"""The steps from a document to its pairs' features, which training and prediction share."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.vectors import StaticVectors
from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Genre
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.package_data import RESOURCES
from best_sentiment.sentiment.candidates import Candidates, find_candidates
from best_sentiment.sentiment.features import Features
from best_sentiment.sentiment.recipe import Recipe


def shipped_tag_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads((RESOURCES / "pos_weights.json").read_bytes())
    return weights


@dataclass(frozen=True)
class Pipeline:
    """A recipe, with what it reads text with.

    Attributes:
        tag_weights: How much a word's vector counts, by its tag.
        threads: How many threads run the encoder; by default one a core.
        portrayal_encoder: A second one, fine-tuned to say how targets come across.
    """

    recipe: Recipe
    encoder: Encoder | None = None
    vectors: StaticVectors | None = None
    tag_weights: Mapping[str, float] = field(default_factory=shipped_tag_weights)
    threads: int | None = None
    portrayal_encoder: Encoder | None = None

    @property
    def annotator(self) -> Annotator:
        return Annotator(
            self.encoder,
            self.vectors,
            self.recipe.expands_negations,
            threads=self.threads,
            portrayal_encoder=self.portrayal_encoder,
        )

    def candidates(self, sentence: AnnotatedSentence, genre: Genre) -> Candidates:
        return find_candidates(sentence, genre, self.recipe)

    def features(self, *batch: Candidates) -> Features:
        return Features(batch, self.tag_weights, self.encoder)
