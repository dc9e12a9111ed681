"""What an encoder predicts: the contract between training, a saved model and prediction.

The encoder sees a sentence as *nodes*: the writer, an unnamed holder, then each word.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise, starmap

from best_sentiment.document import Label

WRITER, UNNAMED, FIRST_WORD = 0, 1, 2
#: A link that points at the writer's node points at nothing, in every head but ``holder``.
NO_LINK = WRITER
#: The labels of every head that judges sentiment.
SENTIMENT_LABELS: tuple[Label, ...] = ("neutral", "pos", "neg")
NEUTRAL, POSITIVE, NEGATIVE = range(3)
POLARITY_CLASSES = {None: NEUTRAL, "pos": POSITIVE, "neg": NEGATIVE}


@dataclass(frozen=True, kw_only=True)
class EncoderSpec:
    """An encoder's heads, in the order of its outputs. A saved model holds its encoder's.

    Attributes:
        word_heads: The labels of each head that classifies a word.
        link_heads: The heads that point from a word to a node of its sentence.
        pair_heads: The labels of each head that classifies a holder and a target.
        mention_heads: The heads that point from a mention to another, anywhere in its document.
        context_pieces: Sentences are read together up to this many subwords; 0 reads each alone.
    """

    word_heads: Mapping[str, Sequence[str]]
    link_heads: Sequence[str]
    pair_heads: Mapping[str, Sequence[str]]
    mention_heads: Sequence[str] = ()
    context_pieces: int

    @cached_property
    def word_columns(self) -> dict[str, slice]:
        return _columns(self.word_heads)

    @cached_property
    def pair_columns(self) -> dict[str, slice]:
        return _columns(self.pair_heads)


def slices_of(sizes: Iterable[int]) -> list[slice]:
    """Where each part lies, once parts of these sizes are joined."""
    return list(starmap(slice, pairwise(accumulate(sizes, initial=0))))


def _columns(heads: Mapping[str, Sequence[str]]) -> dict[str, slice]:
    return dict(zip(heads, slices_of(map(len, heads.values())), strict=True))
