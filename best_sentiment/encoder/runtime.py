"""The encoder at prediction time, run through ONNX Runtime."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from best_sentiment.encoder.spec import (
    FIRST_WORD,
    LINK_HEADS,
    PAIR_HEADS,
    TAGS,
    WORD_HEADS,
    Pieces,
)

# For Windows builds, which ignore the package's switch, and where ONNX Runtime was loaded first.
onnxruntime.disable_telemetry_events()

Floats = NDArray[np.float32]

SENTENCE_GRAPH, PAIR_GRAPH, TOKENIZER = ENCODER_FILES = (
    "sentence.onnx",
    "pairs.onnx",
    "tokenizer.json",
)


def _columns(layers: Mapping[str, int]) -> dict[str, slice]:
    stops = accumulate(layers.values())
    return {
        name: slice(stop - layers[name], stop) for name, stop in zip(layers, stops, strict=True)
    }


WORD_COLUMNS, PAIR_COLUMNS = _columns(WORD_HEADS), _columns(PAIR_HEADS)


@dataclass(frozen=True, slots=True)
class Encoding:
    """What the encoder makes of one sentence. Every array has a row for each node."""

    vectors: Floats
    word_probabilities: Floats
    link_strengths: Floats

    def classes(self, layer: str) -> Floats:
        """The probability of each class of a word layer."""
        return self.word_probabilities[:, WORD_COLUMNS[layer]]

    def links(self, layer: str) -> Floats:
        """How strongly each node points at each other in a link layer; the strongest has 1."""
        links: Floats = self.link_strengths[LINK_HEADS.index(layer)]
        return links

    def tags(self) -> list[str]:
        return [TAGS[tag] for tag in self.classes("tag")[FIRST_WORD:].argmax(1).tolist()]


class Encoder:
    """A quantised transformer with its word, link and pair layers. Threads may share it.

    It takes one sentence a call. That keeps the scales of dynamic int8 quantisation, and so the
    result, from depending on other sentences. A thread for each core keeps the processor full.
    """

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of sentence
        self._sentence, self._pairs = (
            onnxruntime.InferenceSession(
                files[name],
                options,
                ["CPUExecutionProvider"],
                # On a CPU the fused operator takes eight times as long as its two parts.
                disabled_optimizers=["SkipLayerNormFusion"],
            )
            for name in (SENTENCE_GRAPH, PAIR_GRAPH)
        )
        self._pieces = Pieces(files[TOKENIZER].decode())

    def encode(self, words: Sequence[str]) -> Encoding:
        ids, nodes = self._pieces(words)
        inputs = {"ids": np.array([ids], np.int64), "nodes": np.array([nodes], np.int64)}
        return Encoding(*self._sentence.run(None, inputs))

    def encode_pairs(self, encoding: Encoding, pairs: NDArray[np.int64]) -> tuple[Floats, Floats]:
        """For each holder and target node, a vector and the pair layers' log-probabilities."""
        vectors, log_probabilities = self._pairs.run(
            None, {"vectors": encoding.vectors, "pairs": pairs}
        )
        return vectors, log_probabilities
