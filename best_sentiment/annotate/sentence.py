"""A sentence together with all that is known of its words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.document import Mention
from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.text.sentences import Sentence


class Anchor(NamedTuple):
    """A mention's place in its sentence: its words, and the one that heads them."""

    mention: Mention
    words: range
    head: int

    @property
    def node(self) -> int:
        return FIRST_WORD + self.head


@dataclass(kw_only=True)
class AnnotatedSentence(Sentence):
    """What the later steps know of a sentence.

    Attributes:
        vectors: A row for each word, static or contextual.
        opinion_words: A row for each word, from the opinion lexicon.
        author: The mention of the passage's writer, if there is one.
        speaker: Who says the sentence's quoted words, if that is known.
    """

    tags: list[str]
    vectors: NDArray[np.float32]
    opinion_words: NDArray[np.float32]
    encoding: Encoding | None
    anchors: list[Anchor] = field(default_factory=list)
    author: Mention | None = None
    speaker: Mention | None = None

    @property
    def own_anchors(self) -> list[Anchor]:
        """The mentions that this window answers for."""
        return [anchor for anchor in self.anchors if anchor.head in self.core]
