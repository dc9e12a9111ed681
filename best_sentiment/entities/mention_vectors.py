"""What the encoder's mention heads need of each mention, until the links are scored."""

from __future__ import annotations

from array import array
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.encoder.spec import UNNAMED

_MAX_NODES = 1024


class MentionVectors:
    """Those of a run of sentences, in one block of memory that the system gets back whole."""

    def __init__(self, sentences: Iterable[AnnotatedSentence] = ()) -> None:
        self._places, self._halves, self._sentences = array("q"), bytearray(), 0
        for sentence in sentences:
            self.add(sentence)

    def add(self, sentence: AnnotatedSentence) -> None:
        if sentence.encoding and (vectors := sentence.encoding.mention_vectors) is not None:
            nodes = sorted({UNNAMED, *[anchor.node for anchor in sentence.anchors]})
            self._places.extend([self._sentences * _MAX_NODES + node for node in nodes])
            self._halves += vectors.take(nodes, 0).astype(np.float16).data
        self._sentences += 1

    def at(self, sentences: NDArray[np.int64], nodes: NDArray[np.int64]) -> NDArray[np.float32]:
        """The vector of each node, or else of the last before it that has one."""
        places = np.frombuffer(self._places, np.int64)
        halves = np.frombuffer(self._halves, np.float16).reshape(len(places), -1)
        rows = places.searchsorted(sentences.astype(np.int64) * _MAX_NODES + nodes, "right") - 1
        return halves.take(rows, 0).astype(np.float32)

    def clear(self) -> None:
        del self._places[:], self._halves[:]
