"""The encoder at prediction time, run through ONNX Runtime."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from best_sentiment.encoder.cache import BatchCache
from best_sentiment.encoder.sources import Source, contents, size_of
from best_sentiment.encoder.spec import FIRST_WORD, EncoderSpec, slices_of
from best_sentiment.encoder.tokenizer import SubwordTokenizer, Words

# For Windows builds, which ignore the package's switch, and where ONNX Runtime was loaded first.
onnxruntime.disable_telemetry_events()

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
#: Sentences that are read together.
Context = Sequence[Words]

SENTENCE_GRAPH, PAIR_GRAPH, MENTION_GRAPH = "sentence.onnx", "pairs.onnx", "mentions.onnx"
TOKENIZER = "tokenizer.json"

#: An encoder remembers the contexts that it read last, up to so many words of about 4 kB each.
REMEMBERED_WORDS = 10_000


@dataclass(frozen=True, slots=True)
class Encoding:
    """The encoder's output for one sentence. Every array has a row for each node."""

    spec: EncoderSpec
    vectors: Floats
    word_probabilities: Floats
    link_strengths: Floats
    mention_vectors: Floats | None = None

    def classes(self, head: str) -> Floats:
        """The probability of each label of a word head."""
        return self.word_probabilities[:, self.spec.word_columns[head]]

    def labels(self, head: str) -> list[str]:
        """The likeliest label of each word in a word head."""
        labels = self.spec.word_heads[head]
        return [labels[index] for index in self.classes(head)[FIRST_WORD:].argmax(1).tolist()]

    def with_classes(self, head: str, probabilities: Floats) -> Encoding:
        """A copy in which one word head says something else."""
        changed = replace(self, word_probabilities=self.word_probabilities.copy())
        changed.classes(head)[:] = probabilities
        return changed

    def links(self, head: str) -> Floats:
        """How strongly each node points at each other in a link head; the strongest has 1."""
        links: Floats = self.link_strengths[self.spec.link_heads.index(head)]
        return links


class Encoder:
    """A quantised transformer with its heads. Threads may share it.

    Its graph loops over the contexts of a call. So the scales of dynamic int8 quantisation, and
    the result, do not depend on other documents, and yet a thread seldom needs Python's lock.
    """

    def __init__(self, sources: Mapping[str, Source], spec: EncoderSpec) -> None:
        self.sources, self.spec = sources, spec
        self._graphs = {name: _session(x) for name, x in sources.items() if name != TOKENIZER}
        self._tokenizer = SubwordTokenizer(contents(sources[TOKENIZER]).decode())
        self.width: int = self._graphs[PAIR_GRAPH].get_inputs()[0].shape[1]
        self.pair_width: int = self._graphs[PAIR_GRAPH].get_outputs()[0].shape[1]
        # The graphs of model format 1 take one sentence a call.
        self._takes_batches = self._graphs[SENTENCE_GRAPH].get_inputs()[0].name == "each_ids"
        self._remembered = BatchCache[Context, Sequence[Encoding]](REMEMBERED_WORDS, _node_count)

    @property
    def files(self) -> dict[str, bytes]:
        return {name: contents(source) for name, source in self.sources.items()}

    @property
    def size(self) -> int:
        """That of its files, in bytes."""
        return sum(map(size_of, self.sources.values()))

    def contexts(self, sentences: Sequence[Words]) -> list[slice]:
        """The runs of a document's sentences that are to be encoded together."""
        return self._tokenizer.contexts(sentences, self.spec.context_pieces)

    def encode(self, sentences: Context) -> Sequence[Encoding]:
        """Encode the sentences of one context."""
        return self.encode_all([sentences])[0]

    def encode_all(
        self, contexts: Sequence[Context], *, remember: bool = True
    ) -> list[Sequence[Encoding]]:
        """Each context's encodings. Do not change them: a repeat shares those it remembers."""
        if not remember:
            return self._encode(contexts)
        return self._remembered.get([tuple(map(tuple, each)) for each in contexts], self._encode)

    def score_mentions(self, vectors: Floats, pairs: Ints, features: Ints) -> Floats:
        """Each mention head's score for each pair of rows of ``vectors``."""
        inputs = {"vectors": vectors, "pairs": pairs, "features": features}
        scores: Floats = self._graphs[MENTION_GRAPH].run(None, inputs)[0]
        return scores

    def encode_pairs(
        self, encodings: Sequence[Encoding], pairs: Ints, sentence_of: Ints | None = None
    ) -> tuple[Floats, dict[str, Floats]]:
        """For each holder and target node, a vector and each pair head's log-probabilities.

        Args:
            sentence_of: Which encoding each pair is of, in rising order; by default, the first.
        """
        graph = self._graphs[PAIR_GRAPH]
        sentence_of = np.zeros(len(pairs), np.int64) if sentence_of is None else sentence_of
        if self._takes_batches:
            firsts = np.cumsum([0, *(len(each.vectors) for each in encodings)])
            used, rows = renumbered(pairs + firsts[sentence_of, None])
            nodes = np.concatenate([each.vectors for each in encodings]).take(used, 0)
            vectors, scores = graph.run(None, {"vectors": nodes, "rows": rows, "pairs": pairs})
        else:
            parts = (
                graph.run(None, {"vectors": each.vectors, "pairs": pairs[sentence_of == number]})
                for number, each in enumerate(encodings)
            )
            vectors, scores = map(np.concatenate, zip(*parts, strict=True))
        return vectors, {head: scores[:, at] for head, at in self.spec.pair_columns.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return Encoder, (self.files, self.spec)

    def _encode(self, contexts: Sequence[Context]) -> list[Sequence[Encoding]]:
        graph, tokenized = self._graphs[SENTENCE_GRAPH], list(map(self._tokenizer, contexts))
        ids = [np.array([own], np.int64) for own, _ in tokenized]
        nodes = [_padded(own) for _, own in tokenized]
        if not self._takes_batches:
            inputs = ({"ids": x, "nodes": y} for x, y in zip(ids, nodes, strict=True))
            return [[Encoding(self.spec, *graph.run(None, each))] for each in inputs]
        outputs = zip(*graph.run(None, {"each_ids": ids, "each_nodes": nodes}), strict=True)
        return [
            list(self._sentences(map(len, own), *arrays))
            for (_, own), arrays in zip(tokenized, outputs, strict=True)
        ]

    def _sentences(
        self,
        counts: Iterable[int],
        vectors: Floats,
        words: Floats,
        links: Floats,
        *mentions: Floats,
    ) -> Iterator[Encoding]:
        """Views of a context's outputs, given how many nodes each sentence has."""
        for own in slices_of(counts):
            own_links = links[own, :, : own.stop - own.start].swapaxes(0, 1)
            yield Encoding(
                self.spec, vectors[own], words[own], own_links, *(x[own] for x in mentions)
            )


def renumbered(rows: Ints) -> tuple[Ints, Ints]:
    """The distinct rows in order, and each row's place among them: a quicker ``np.unique``."""
    places = np.empty(1 + rows.max(initial=0), np.int64)
    ordered = np.sort(rows, axis=None)
    used = ordered[np.diff(ordered, prepend=-1) > 0]
    places[used] = np.arange(len(used))
    return used, places.take(rows)


def _padded(rows: Sequence[list[int]]) -> Ints:
    width = max(map(len, rows))
    return np.array([row + [-1] * (width - len(row)) for row in rows], np.int64)


def _node_count(encodings: Sequence[Encoding]) -> int:
    return sum(len(each.vectors) for each in encodings)


def _session(source: Source) -> onnxruntime.InferenceSession:
    graph = source if isinstance(source, bytes) else source.unchanged()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every length of input
    # On a CPU the fused operator takes eight times as long as its two parts.
    disabled = ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(
        graph, options, ["CPUExecutionProvider"], disabled_optimizers=disabled
    )
