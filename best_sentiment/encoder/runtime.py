"""The encoder at prediction time, run through ONNX Runtime."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from best_sentiment.encoder.spec import FIRST_WORD, EncoderSpec
from best_sentiment.encoder.tokenizer import SubwordTokenizer

# For Windows builds, which ignore the package's switch, and where ONNX Runtime was loaded first.
onnxruntime.disable_telemetry_events()

Floats = NDArray[np.float32]

SENTENCE_GRAPH, PAIR_GRAPH, TOKENIZER = "sentence.onnx", "pairs.onnx", "tokenizer.json"


@dataclass(frozen=True, slots=True)
class Encoding:
    """The encoder's output for one sentence. Every array has a row for each node."""

    spec: EncoderSpec
    vectors: Floats
    word_probabilities: Floats
    link_strengths: Floats

    def classes(self, head: str) -> Floats:
        """The probability of each label of a word head."""
        return self.word_probabilities[:, self.spec.word_columns[head]]

    def labels(self, head: str) -> list[str]:
        """The likeliest label of each word in a word head."""
        labels = self.spec.word_heads[head]
        return [labels[index] for index in self.classes(head)[FIRST_WORD:].argmax(1).tolist()]

    def links(self, head: str) -> Floats:
        """How strongly each node points at each other in a link head; the strongest has 1."""
        links: Floats = self.link_strengths[self.spec.link_heads.index(head)]
        return links


class Encoder:
    """A quantised transformer with its word, link and pair heads. Threads may share it.

    It takes one sentence a call. That keeps the scales of dynamic int8 quantisation, and so the
    result, from depending on other sentences. A thread for each core keeps the processor full.
    """

    def __init__(self, files: Mapping[str, bytes], spec: EncoderSpec) -> None:
        self.files, self.spec = files, spec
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
        self.width: int = self._pairs.get_inputs()[0].shape[1]
        self.pair_width: int = self._pairs.get_outputs()[0].shape[1]
        self._tokenize = SubwordTokenizer(files[TOKENIZER].decode())

    def encode(self, words: Sequence[str]) -> Encoding:
        ids, nodes = self._tokenize(words)
        inputs = {"ids": np.array([ids], np.int64), "nodes": np.array([nodes], np.int64)}
        return Encoding(self.spec, *self._sentence.run(None, inputs))

    def encode_pairs(
        self, encoding: Encoding, pairs: NDArray[np.int64]
    ) -> tuple[Floats, dict[str, Floats]]:
        """For each holder and target node, a vector and each pair head's log-probabilities."""
        vectors, scores = self._pairs.run(None, {"vectors": encoding.vectors, "pairs": pairs})
        return vectors, {head: scores[:, at] for head, at in self.spec.pair_columns.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return Encoder, (self.files, self.spec)
