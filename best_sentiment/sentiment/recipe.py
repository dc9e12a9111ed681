"""The settings that make the one pipeline into the paper's system or the default one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from best_sentiment.annotate.sentence import AnnotatedSentence
from best_sentiment.document import Genre
from best_sentiment.sentiment.candidates import Candidates, all_candidates, paper_candidates


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """A frozen set of settings.

    Attributes:
        subjectivity_blocks: Stage 1's features; ``polarity_blocks`` are stage 2's.
        alpha: The share of objective pairs in stage 1's training set, or None to tune it.
        alphas: The shares that tuning tries.
        reads_quotes: Whether quoted posts are judged, and their gold pairs learned from.
        uses_pair_layers: Whether the encoder judges pairs. Then pairs have cues, PSL adds what they
            imply, and training corrects the shipped classifier and tunes its threshold.
    """

    name: str
    candidates: Callable[[AnnotatedSentence, Genre], Candidates]
    subjectivity_blocks: tuple[str, ...]
    polarity_blocks: tuple[str, ...]
    alpha: float | None
    alphas: tuple[float, ...]
    reads_quotes: bool
    uses_pair_heads: bool


PAPER = Recipe(
    name="paper",
    candidates=paper_candidates,
    subjectivity_blocks=("window_vector", "window_lexicon"),
    polarity_blocks=("sentence_vector", "sentence_lexicon", "flags"),
    alpha=0.5,
    alphas=(0.3, 0.4, 0.5, 0.6, 0.7, 0.8),
    reads_quotes=False,
    uses_pair_heads=False,
)
_SHARED_BLOCKS = ("pair_vector", "flags", "source_attributes", "target_attributes")
DEFAULT = Recipe(
    name="default",
    candidates=all_candidates,
    subjectivity_blocks=("subjectivity_odds", *_SHARED_BLOCKS, "window_lexicon"),
    polarity_blocks=("polarity_odds", *_SHARED_BLOCKS, "window_lexicon"),
    alpha=None,
    alphas=(0.85, 0.95),
    reads_quotes=True,
    uses_pair_heads=True,
)
RECIPES = {recipe.name: recipe for recipe in (DEFAULT, PAPER)}


def fine_tuned(recipe: Recipe) -> Recipe:
    """The default recipe, for an encoder that has learned a corpus's own conventions."""
    return replace(
        recipe,
        name="fine-tuned",
        # Corpora differ on whether "we" is its speaker, and the encoder can point at either.
        candidates=partial(all_candidates, we_is_speaker=False),
        # The encoder has weighed this vector on more data, and moves it after the SVMs are fitted.
        subjectivity_blocks=tuple(x for x in recipe.subjectivity_blocks if x != "pair_vector"),
        polarity_blocks=tuple(x for x in recipe.polarity_blocks if x != "pair_vector"),
    )
