"""What annotation gives the later steps: a document's sentences, speakers and entities."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.document import Document, Mention
from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.text.pronouns import subject_form
from best_sentiment.text.sentences import Sentence

#: A word that is no likelier than this to state an attitude is never taken for a cue.
POSSIBLE_CUE = 0.1


class Anchor(NamedTuple):
    """A mention's place in its sentence: its words, and the one that heads them."""

    mention: Mention
    words: range
    head: int

    @property
    def node(self) -> int:
        return FIRST_WORD + self.head


@dataclass(kw_only=True, slots=True)
class AnnotatedSentence(Sentence):
    """What the later steps know of a sentence.

    Attributes:
        vectors: A row for each word, static or contextual.
        opinion_words: A row for each word, from the opinion lexicon.
        author: The mention of the passage's writer, if there is one.
        label_end: How many of its first words are the label that opens a speaker's turn.
        has_learned_types: Whether its mentions' types are the encoder's, and not guesses.
        may_have_cue: Whether any of its words may state an attitude.
        implicit_holder: Whose view the sentence gives, though only other sentences mention them.
        owners: For an act, plan or remark, by its node: whose it is, and the probability. A
            sentence that can have no cue has none, since nothing could be inferred from them.
        speaker: Who says the sentence's quoted words, if that is known.
        subjects_of_speech: The nodes that are the subject of a verb such as "said".
    """

    tags: list[str]
    vectors: NDArray[np.float32]
    opinion_words: NDArray[np.float32]
    encoding: Encoding | None
    anchors: list[Anchor] = field(default_factory=list)
    author: Mention | None = None
    label_end: int = 0
    has_learned_types: bool = False
    may_have_cue: bool = True
    implicit_holder: Mention | None = None
    owners: dict[int, tuple[Mention, float]] = field(default_factory=dict)
    speaker: Mention | None = None
    subjects_of_speech: list[int] = field(default_factory=list)

    @property
    def own_anchors(self) -> Sequence[Anchor]:
        """The mentions that belong to this window, and not to its margins."""
        if len(self.core) == len(self.words):
            return self.anchors
        return [anchor for anchor in self.anchors if anchor.head in self.core]

    def is_label(self, anchor: Anchor) -> bool:
        return anchor.head < self.label_end

    def pronoun(self, word: int) -> str | None:
        """The subject form of a word that is a personal pronoun, unlike "US" or a gold "mine"."""
        return subject_form(self.words[word]) if self.tags[word].startswith("PRP") else None


@dataclass(frozen=True, slots=True)
class AnnotatedDocument:
    """A document whose entities are settled, so that its pairs can be judged.

    Attributes:
        document: With its mentions, entities and the spans of its sentences.
        sentences: Gives each sentence in turn. Those of a very long document are encoded again.
        free: Lets go of the sentences, which are most of a long document's memory.
    """

    document: Document
    sentences: Callable[[], Iterator[AnnotatedSentence]]
    free: Callable[[], None]
