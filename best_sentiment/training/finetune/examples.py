"""Training examples: sentences and documents, and what each head should say of them."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL
from best_sentiment.entities.mention_table import MentionPairs, MentionTable
from best_sentiment.text.sentences import Sentence

Row = TypeVar("Row", int, tuple[int, int])

_LIKELY = 0.3
_MAX_EXAMPLE_WORDS = 750


class Labels(NamedTuple):
    """For each row (a node, or a pair of nodes), a distribution over a head's answers.

    Answers past the last column have probability 0.
    """

    rows: NDArray[np.int64]
    probabilities: NDArray[np.float32]


@dataclass(slots=True)
class Example:
    """A sentence to learn from. ``states`` are a teacher's vectors for its nodes."""

    words: Sequence[str]
    labels: dict[str, Labels] = field(default_factory=dict)
    states: NDArray[np.float16] | None = None

    def teach(self, head: str, answers: Mapping[Row, Collection[int]]) -> None:
        """Label rows of a head; a row with several right answers shares its weight among them."""
        if not answers:
            return
        width = 1 + max(max(right) for right in answers.values())
        probabilities = np.zeros((len(answers), width), np.float32)
        for row, right in zip(probabilities, answers.values(), strict=True):
            row[list(right)] = 1
        self.labels[head] = Labels(
            np.array(list(answers)), probabilities / probabilities.sum(1, keepdims=True)
        )


class MentionLabels(NamedTuple):
    """What the mention heads should choose in a document.

    Attributes:
        nodes: The sentence and the node of each row of the document's ``MentionTable``.
        right: For each head, the candidates that it may rightly choose. A row with none is skipped.
        taught: For each head, a teacher's probability for each candidate.
    """

    nodes: NDArray[np.int64]
    pairs: MentionPairs
    right: dict[str, NDArray[np.bool_]]
    taught: dict[str, NDArray[np.float32]] | None = None


class DocumentExample(NamedTuple):
    """Sentences that are read together."""

    sentences: Sequence[Example]
    mentions: MentionLabels | None = None


def mention_labels(
    table: MentionTable,
    entities: Sequence[object],
    answers: Mapping[str, Mapping[int, object]],
) -> MentionLabels | None:
    """Labels by which each head points at any mention of the right entity.

    Args:
        entities: The entity of each row of the table, as any key; None if it is not known.
        answers: For each head, the right entity of the rows that have a known one. An entity that
            is not among a row's candidates, such as None, teaches "no link".
    """
    rows = sorted({row for by_row in answers.values() for row in by_row})
    if not rows:
        return None
    pairs, right = table.pairs(np.array(rows, np.int64)), {}
    numbers = {entity: number for number, entity in enumerate(entities) if entity is not None}
    theirs = np.array([numbers.get(entity, -1) for entity in entities])[pairs.candidates]
    for head, by_row in answers.items():
        wanted = np.array([numbers.get(by_row.get(row), -2) for row in rows])
        right[head] = pairs.allowed[head] & (theirs == wanted[:, None])
        right[head][:, 0] = ~right[head][:, 1:].any(1) & [row in by_row for row in rows]
    return MentionLabels(nodes_of(table), pairs, right)


def nodes_of(table: MentionTable) -> NDArray[np.int64]:
    return np.column_stack([table.sentence, table.node]).astype(np.int64)


def keep_word_and_link_heads(example: Example, encoding: Encoding) -> None:
    """Label the example with what an encoder already says of it, so that this is not forgotten."""
    words = np.arange(len(example.words)) + FIRST_WORD
    for head in encoding.spec.word_heads:
        example.labels[head] = Labels(words, encoding.classes(head)[words])
    cues = words[1 - encoding.classes("cue")[words, NEUTRAL] > _LIKELY]
    heads = words[encoding.classes("mention")[words, 1] > _LIKELY]
    for head in encoding.spec.link_heads:
        rows = {"holder": cues, "target": cues, "parent": words}.get(head, heads)
        if len(rows):
            links = encoding.links(head)[rows]
            example.labels[head] = Labels(rows, links / links.sum(1, keepdims=True))


def parts_of(sentences: Sequence[Sentence]) -> list[slice]:
    """A long document in parts of about equal length, each small enough for one batch."""
    if not sentences:
        return []
    words = np.cumsum([len(sentence.words) for sentence in sentences])
    goals = np.linspace(0, words[-1], math.ceil(words[-1] / _MAX_EXAMPLE_WORDS), endpoint=False)
    return [slice(*ends) for ends in pairwise([*words.searchsorted(goals).tolist(), len(words)])]
