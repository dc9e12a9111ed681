"""The training set: a row of features and a label for each pair."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from best_sentiment.document import Document
from best_sentiment.encoder.spec import POLARITY_CLASSES
from best_sentiment.sentiment.features import Block, Features
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.training.labels import REDUNDANT, gold_pairs, label_documents


@dataclass(frozen=True, slots=True)
class PairTable:
    """Candidates, and the gold pairs that are not among them.

    Attributes:
        document_of: Each row's document, as an index into ``gold_counts``.
        gold_counts: How many gold pairs each document has, with or without a row.
    """

    blocks: Mapping[str, Block]
    classes: NDArray[np.int8]
    is_candidate: NDArray[np.bool_]
    document_of: NDArray[np.intp]
    gold_counts: NDArray[np.intp]

    def __getitem__(self, name: str) -> Block:
        return self.blocks[name]

    def select(self, rows: NDArray[np.bool_]) -> PairTable:
        """Some of the rows. The features are shared, not copied."""
        blocks = {
            name: Block(x.values, np.asarray(x.row_of)[rows]) for name, x in self.blocks.items()
        }
        return PairTable(
            blocks,
            self.classes[rows],
            self.is_candidate[rows],
            self.document_of[rows],
            self.gold_counts,
        )


def tabulate(documents: Iterable[Document], pipeline: Pipeline) -> PairTable:
    """Annotate the documents and gather the features of both stages."""
    names = {*pipeline.recipe.subjectivity_blocks, *pipeline.recipe.polarity_blocks}
    blocks: dict[str, _GrowingBlock] = defaultdict(_GrowingBlock)
    columns: list[tuple[int, bool, int]] = []
    gold_counts: list[int] = []

    def add(features: Features, classes: list[int], is_candidate: bool) -> None:
        for name in names if classes else ():
            blocks[name].append(features[name])
        columns.extend((label, is_candidate, len(gold_counts)) for label in classes)

    for document, sentences in label_documents(documents, pipeline):
        for sentence in sentences:
            add(sentence.features, sentence.classes.tolist(), True)
            features, pairs = sentence.missed
            add(features, [POLARITY_CLASSES[pair.polarity] for pair in pairs], False)
        gold_counts.append(len(gold_pairs(document, pipeline)))
    classes, is_candidate, document_of = np.array(columns, np.intp).reshape(-1, 3).T
    table = PairTable(
        {name: each.block() for name, each in blocks.items()},
        classes.astype(np.int8),
        is_candidate.astype(bool),
        document_of,
        np.array(gold_counts),
    )
    return table.select(classes != REDUNDANT)


class _GrowingBlock:
    """Joins blocks in place. To concatenate them at the end would take twice the memory."""

    def __init__(self) -> None:
        self._values, self._count = bytearray(), 0
        self._rows: list[NDArray[np.intp]] = []

    def append(self, block: Block) -> None:
        self._values += block.values.astype(np.float32).tobytes()
        self._rows.append(self._count + np.arange(len(block.values))[block.row_of])
        self._count += len(block.values)

    def block(self) -> Block:
        values = np.frombuffer(self._values, np.float32).reshape(self._count, -1)
        return Block(values, np.concatenate(self._rows))
