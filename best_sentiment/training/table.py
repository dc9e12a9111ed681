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
    blocks: dict[str, list[Block]] = defaultdict(list)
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
        {name: _joined(parts) for name, parts in blocks.items()},
        classes.astype(np.int8),
        is_candidate.astype(bool),
        document_of,
        np.array(gold_counts),
    )
    return table.select(classes != REDUNDANT)


def _joined(parts: list[Block]) -> Block:
    rows, start = [], 0
    for values, row_of in parts:
        rows.append(np.arange(start, start + len(values))[row_of])
        start += len(values)
    return Block(np.concatenate([part.values for part in parts]), np.concatenate(rows))
