"""What the SVMs see of a pair: named blocks of numbers."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotate.vectors import StaticVectors
from best_sentiment.document import Mention
from best_sentiment.encoder.runtime import Encoder, Floats
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, NEUTRAL, POSITIVE, UNNAMED, slices_of
from best_sentiment.sentiment.candidates import Candidates

T = TypeVar("T")
Indices = NDArray[np.intp]

#: Stage 1 sees this many words on either side of the target.
WINDOW = 5

_ATTRIBUTES = (
    *("relation", "event", "PER", "ORG", "GPE", "LOC", "FAC"),
    *("NAM", "PRO", "generic", "other"),
)


class Block(NamedTuple):
    """Rows of features. Where pairs share rows, ``row_of`` says which is each pair's."""

    values: Floats
    row_of: Indices | slice = slice(None)

    def by_pair(self) -> Floats:
        return self.values[self.row_of]


class Features:
    """The blocks for a batch of sentences' candidates, each computed when it is first asked for.

    Attributes:
        rows: Which of the pairs are each sentence's.
        nodes: A row for each pair: the holder's node and the target's.
    """

    def __init__(
        self, batch: Sequence[Candidates], tag_weights: Mapping[str, float], encoder: Encoder | None
    ) -> None:
        self.batch, self._tag_weights, self._encoder = batch, tag_weights, encoder
        sizes = list(map(len, batch))
        self.rows = slices_of(sizes)
        self._sentence_of = np.arange(len(batch)).repeat(sizes)
        self._holders, self._holder_of = self._joined([(x.holders, x.holder_of) for x in batch])
        self._targets, self._target_of = self._joined([(x.targets, x.target_of) for x in batch])
        self.nodes = np.empty((sum(sizes), 2), np.int64)
        self.nodes[:, 0] = np.array([each.node for each in self._holders])[self._holder_of]
        self.nodes[:, 1] = np.array([each.node for each in self._targets])[self._target_of]
        self._blocks: dict[str, Block] = {}

    def __getitem__(self, name: str) -> Block:
        if name not in self._blocks:
            self._blocks[name] = BLOCKS[name](self)
        return self._blocks[name]

    def log_probabilities(self, head: str) -> Floats:
        """The output of one of the encoder's pair heads, for each pair."""
        return self._encoded[1][head]

    def _joined(self, parts: Sequence[tuple[Sequence[T], Indices]]) -> tuple[list[T], Indices]:
        """Each sentence's items in one list, and each pair's index into that."""
        firsts = np.cumsum([0, *(len(items) for items, _ in parts)])
        indices = np.concatenate([own for _, own in parts]) + firsts[self._sentence_of]
        return [item for items, _ in parts for item in items], indices

    def _window_vector(self) -> Block:
        return self._mean_vectors(WINDOW)

    def _sentence_vector(self) -> Block:
        return self._mean_vectors(math.inf)

    def _window_lexicon(self) -> Block:
        windows = [
            (max(first + words.start - WINDOW, first), min(first + words.stop + WINDOW, stop))
            for each, (first, stop) in zip(self.batch, self._sentence_runs, strict=True)
            for _, words, _ in each.targets
        ]
        return Block(self._opinion_counts(windows), self._target_of)

    def _sentence_lexicon(self) -> Block:
        return Block(self._opinion_counts(self._sentence_runs), self._sentence_of)

    def _flags(self) -> Block:
        """Is the source the author, is it in the sentence, is it before the target?"""
        holders, targets = self.nodes.T
        flags = np.empty((len(holders), 3), np.float32)
        flags[:, 0] = np.array([each.kind == "writer" for each in self._holders])[self._holder_of]
        flags[:, 1] = holders >= FIRST_WORD
        flags[:, 2] = (holders >= FIRST_WORD) & (holders < targets)
        return Block(flags)

    def _source_attributes(self) -> Block:
        mentions = [holder.mention if holder.node > UNNAMED else None for holder in self._holders]
        return _attributes(mentions, self._holder_of)

    def _target_attributes(self) -> Block:
        return _attributes([target.mention for target in self._targets], self._target_of)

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

    def _mean_vectors(self, reach: float) -> Block:
        """For each target, the weighted mean of the words' vectors within so many words of it."""
        means = []
        for candidates in self.batch:
            sentence, distances = candidates.sentence, _distances(candidates)
            by_tag = np.array([self._tag_weights[tag] for tag in sentence.tags], np.float32)
            weights = by_tag / np.sqrt(distances.clip(min=1)) * (distances <= reach)
            means.append(weights / weights.sum(1, keepdims=True) @ sentence.vectors)
        return Block(np.concatenate(means), self._target_of)

    def _opinion_counts(self, runs: Sequence[tuple[int, int]]) -> Floats:
        """The positive and the negative words in each run of the batch's words."""
        words = [np.zeros((1, 2), np.float32), *(x.sentence.opinion_words for x in self.batch)]
        totals = np.concatenate(words).cumsum(0)
        starts, stops = np.array(runs, np.intp).reshape(-1, 2).T
        counts: Floats = totals[stops] - totals[starts]
        return counts

    @cached_property
    def _sentence_runs(self) -> list[tuple[int, int]]:
        return [
            (x.start, x.stop) for x in slices_of(len(each.sentence.words) for each in self.batch)
        ]

    @cached_property
    def _both_names(self) -> Floats:
        source, target = self["source_attributes"], self["target_attributes"]
        name = _ATTRIBUTES.index("NAM")
        both: Floats = source.values[source.row_of, name] * target.values[target.row_of, name]
        return both

    @cached_property
    def _encoded(self) -> tuple[Block, dict[str, Floats]]:
        sentences = [each.sentence for each in self.batch]
        encodings = [each.encoding for each in sentences if each.encoding]
        assert self._encoder and len(encodings) == len(sentences)
        if all(len({x.head for x in each.anchors}) == len(each.anchors) for each in sentences):
            vectors, heads = self._encoder.encode_pairs(encodings, self.nodes, self._sentence_of)
            return Block(vectors), heads
        # Given mentions may be many to a word.
        columns = (self._sentence_of, *self.nodes.T)
        keys = np.ravel_multi_index(columns, [1 + each.max(initial=0) for each in columns])
        _, firsts, row_of = np.unique(keys, return_index=True, return_inverse=True)
        vectors, heads = self._encoder.encode_pairs(
            encodings, self.nodes[firsts], self._sentence_of[firsts]
        )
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


def _distances(candidates: Candidates) -> Floats:
    """For each target and word, the words between them plus one; 0 for the target's own."""
    edges = [(each.words.start, each.words.stop - 1) for each in candidates.targets]
    first, last = np.array(edges, np.float32).T[..., None]
    positions = np.arange(len(candidates.sentence.words), dtype=np.float32)
    return np.asarray(np.maximum(first - positions, positions - last).clip(min=0), np.float32)


def _attributes(mentions: Sequence[Mention | None], mention_of: Indices) -> Block:
    """Mentions of the same kind, type and form share a row."""
    rows: dict[tuple[str, ...], int] = {}
    row_of = [rows.setdefault((x.kind, x.type, x.form) if x else (), len(rows)) for x in mentions]
    values = np.array([[each in own for each in _ATTRIBUTES] for own in rows], np.float32)
    return Block(values.reshape(-1, len(_ATTRIBUTES)), np.array(row_of, np.intp)[mention_of])
