"""The settings that make the one pipeline into the paper's system or the default one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """A frozen set of settings, which a saved model holds as data.

    Attributes:
        candidates: The pairs of the paper's Section 3.1, or all of them.
        has_null_source: Whether an article's writer holds attitudes even with no mention, and gold
            pairs with no source are learned from.
        we_is_speaker: Whether a quoted "I" or "we" stands for the speaker, or for itself.
        expands_negations: Whether "don't" is read as "do not".
        subjectivity_blocks: Stage 1's features; ``polarity_blocks`` are stage 2's.
        alpha: The share of objective pairs in stage 1's training set, or None to tune it.
        alphas: The shares that tuning tries.
        reads_quotes: Whether quoted posts are judged, and their gold pairs learned from.
        uses_pair_heads: Whether the encoder judges pairs. Then pairs have cues, PSL adds what they
            imply, and training corrects the shipped classifier and tunes its threshold.
    """

    name: str
    candidates: Literal["paper", "all"]
    has_null_source: bool
    we_is_speaker: bool
    expands_negations: bool
    subjectivity_blocks: tuple[str, ...]
    polarity_blocks: tuple[str, ...]
    alpha: float | None
    alphas: tuple[float, ...]
    reads_quotes: bool
    uses_pair_heads: bool


PAPER = Recipe(
    name="paper",
    candidates="paper",
    has_null_source=False,
    we_is_speaker=False,
    expands_negations=True,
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
    candidates="all",
    has_null_source=True,
    we_is_speaker=True,
    expands_negations=False,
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
        we_is_speaker=False,
        # The encoder has weighed this vector on more data, and moves it after the SVMs are fitted.
        subjectivity_blocks=tuple(x for x in recipe.subjectivity_blocks if x != "pair_vector"),
        polarity_blocks=tuple(x for x in recipe.polarity_blocks if x != "pair_vector"),
    )
