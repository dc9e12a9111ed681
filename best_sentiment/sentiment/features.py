"""What the SVMs see of a pair: named blocks of numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotate.vectors import StaticVectors
from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Mention
from best_sentiment.encoder.runtime import Encoder, Floats
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, NEUTRAL, POSITIVE, UNNAMED
from best_sentiment.sentiment.candidates import Candidates

#: Stage 1 sees this many words on either side of the target.
WINDOW = 5

_ATTRIBUTES = (
    *("relation", "event", "PER", "ORG", "GPE", "LOC", "FAC"),
    *("NAM", "PRO", "generic", "other"),
)
_ATTRIBUTE_COLUMNS = {attribute: column for column, attribute in enumerate(_ATTRIBUTES)}


class Block(NamedTuple):
    """Rows of features. Where pairs share rows, ``row_of`` says which is each pair's."""

    values: Floats
    row_of: NDArray[np.intp] | slice = slice(None)

    def by_pair(self) -> Floats:
        return self.values[self.row_of]


class Features:
    """The blocks for one sentence's candidates, each computed when it is first asked for."""

    def __init__(
        self,
        sentence: AnnotatedSentence,
        candidates: Candidates,
        tag_weights: Mapping[str, float],
        encoder: Encoder | None,
    ) -> None:
        self.sentence, self.candidates, self.nodes = sentence, candidates, candidates.nodes()
        self._tag_weights, self._encoder = tag_weights, encoder
        self._blocks: dict[str, Block] = {}

    def __getitem__(self, name: str) -> Block:
        if name not in self._blocks:
            self._blocks[name] = BLOCKS[name](self)
        return self._blocks[name]

    def log_probabilities(self, head: str) -> Floats:
        """The output of one of the encoder's pair heads, for each pair."""
        return self._encoded[1][head]

    def _window_vector(self) -> Block:
        return self._mean_vector(self._word_weights * self._in_window)

    def _sentence_vector(self) -> Block:
        return self._mean_vector(self._word_weights)

    def _window_lexicon(self) -> Block:
        return Block(self._in_window @ self.sentence.opinion_words, self.candidates.target_of)

    def _sentence_lexicon(self) -> Block:
        counts = self.sentence.opinion_words.sum(0, keepdims=True)
        return Block(counts, np.zeros(len(self.candidates), np.intp))

    def _flags(self) -> Block:
        """Is the source the author, is it in the sentence, is it before the target?"""
        holders, targets = self.nodes.T
        flags = np.empty((len(holders), 3), np.float32)
        is_writer = np.array([holder.kind == "writer" for holder in self.candidates.holders])
        flags[:, 0] = is_writer[self.candidates.holder_of]
        flags[:, 1] = holders >= FIRST_WORD
        flags[:, 2] = (holders >= FIRST_WORD) & (holders < targets)
        return Block(flags)

    def _source_attributes(self) -> Block:
        holders = self.candidates.holders
        mentions = [holder.mention if holder.node > UNNAMED else None for holder in holders]
        return Block(_attributes(mentions), self.candidates.holder_of)

    def _target_attributes(self) -> Block:
        mentions = [target.mention for target in self.candidates.targets]
        return Block(_attributes(mentions), self.candidates.target_of)

    def _pair_vector(self) -> Block:
        return self._encoded[0]

    def _subjectivity_odds(self) -> Block:
        polar = np.logaddexp(self._head_scores[..., POSITIVE], self._head_scores[..., NEGATIVE])
        return self._by_convention(polar - self._head_scores[..., NEUTRAL])

    def _polarity_odds(self) -> Block:
        return self._by_convention(
            self._head_scores[..., POSITIVE] - self._head_scores[..., NEGATIVE]
        )

    def _by_convention(self, odds: Floats) -> Block:
        """The frame head's odds; and for two names, how the directed head differs from it."""
        both_names = self._both_names
        return Block(np.array([odds[0], both_names * (odds[1] - odds[0]), both_names]).T)

    def _mean_vector(self, weights: Floats) -> Block:
        vectors = weights / weights.sum(1, keepdims=True) @ self.sentence.vectors
        return Block(vectors, self.candidates.target_of)

    @cached_property
    def _distances(self) -> Floats:
        """For each target and word, the words between them plus one; 0 for the target's own."""
        edges = [(each.words.start, each.words.stop - 1) for each in self.candidates.targets]
        first, last = np.array(edges, np.float32).T[..., None]
        positions = np.arange(len(self.sentence.tags), dtype=np.float32)
        return np.asarray(np.maximum(first - positions, positions - last).clip(min=0), np.float32)

    @cached_property
    def _in_window(self) -> Floats:
        return (self._distances <= WINDOW).astype(np.float32)

    @cached_property
    def _word_weights(self) -> Floats:
        by_tag = np.array([self._tag_weights[tag] for tag in self.sentence.tags], np.float32)
        return np.asarray(by_tag / np.sqrt(self._distances.clip(min=1)), np.float32)

    @cached_property
    def _both_names(self) -> Floats:
        source, target = self["source_attributes"], self["target_attributes"]
        name = _ATTRIBUTE_COLUMNS["NAM"]
        both: Floats = source.values[source.row_of, name] * target.values[target.row_of, name]
        return both

    @cached_property
    def _encoded(self) -> tuple[Block, dict[str, Floats]]:
        encoding = self.sentence.encoding
        assert self._encoder and encoding
        if len({each.head for each in self.sentence.anchors}) == len(self.sentence.anchors):
            vectors, heads = self._encoder.encode_pairs(encoding, self.nodes)
            return Block(vectors), heads
        # Given mentions may be many to a word.
        keys = self.nodes[:, 0] * len(encoding.vectors) + self.nodes[:, 1]
        _, firsts, row_of = np.unique(keys, return_index=True, return_inverse=True)
        vectors, heads = self._encoder.encode_pairs(encoding, self.nodes[firsts])
        return Block(vectors, row_of), {head: scores[row_of] for head, scores in heads.items()}

    @cached_property
    def _head_scores(self) -> Floats:
        return np.array([self.log_probabilities("frame"), self.log_probabilities("directed")])


BLOCKS = {
    "window_vector": Features._window_vector,
    "sentence_vector": Features._sentence_vector,
    "window_lexicon": Features._window_lexicon,
    "sentence_lexicon": Features._sentence_lexicon,
    "flags": Features._flags,
    "source_attributes": Features._source_attributes,
    "target_attributes": Features._target_attributes,
    "pair_vector": Features._pair_vector,
    "subjectivity_odds": Features._subjectivity_odds,
    "polarity_odds": Features._polarity_odds,
}


def block_widths(encoder: Encoder | None, vectors: StaticVectors | None) -> dict[str, int]:
    """How many features each block has, for the blocks that these can give."""
    widths = {"window_lexicon": 2, "sentence_lexicon": 2, "flags": 3}
    widths |= dict.fromkeys(("source_attributes", "target_attributes"), len(_ATTRIBUTES))
    if source := vectors or encoder:
        widths |= dict.fromkeys(("window_vector", "sentence_vector"), source.width)
    if encoder:
        widths |= {"pair_vector": encoder.pair_width, "subjectivity_odds": 3, "polarity_odds": 3}
    return widths


def _attributes(mentions: Sequence[Mention | None]) -> Floats:
    values = np.zeros((len(mentions), len(_ATTRIBUTES)), np.float32)
    for row, mention in enumerate(mentions):
        for attribute in (mention.kind, mention.type, mention.form) if mention else ():
            if attribute in _ATTRIBUTE_COLUMNS:
                values[row, _ATTRIBUTE_COLUMNS[attribute]] = 1
    return values
