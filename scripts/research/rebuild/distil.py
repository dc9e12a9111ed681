"""Passing what a large network has learned on to a small one."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL
from best_sentiment.training.finetune.batches import Pass, batches_by_length, fast_arithmetic
from best_sentiment.training.finetune.examples import DocumentExample, Example, Labels
from best_sentiment.training.finetune.network import Network
from research.rebuild.examples import possible_pairs

# Heads that are only defined where another head finds sentiment.
_DETAILS = {"frame": ("stated",), "cue": ("holder", "target")}
_LIKELY = 0.3
# A pair that the teacher is this sure of costs time and teaches nothing, so most are skipped.
_CERTAINLY_NEUTRAL = 0.9998
_SHARE_OF_CERTAIN_KEPT = 0.3


@torch.inference_mode()
def add_teacher_labels(
    teacher: Network, examples: Sequence[DocumentExample], seed: int = 0
) -> None:
    """Give every example the teacher's vectors and opinions, averaged with any labels it has."""
    rng = np.random.default_rng(seed)
    for batch in batches_by_length(teacher, examples, 2048, random.Random(seed)):
        with fast_arithmetic(teacher):
            forward = Pass(teacher, batch)
            for place, example in enumerate(forward.sentences):
                vectors = forward.vectors[place, forward.is_node[place]]
                example.states = vectors.half().cpu().numpy()
                _label(forward, place, example)
                if frame := example.labels.get("frame"):
                    kept = rng.random(len(frame.rows)) < _SHARE_OF_CERTAIN_KEPT
                    kept |= frame.probabilities[:, NEUTRAL] < _CERTAINLY_NEUTRAL
                    example.labels["frame"] = Labels(frame.rows[kept], frame.probabilities[kept])
    _standardise([sentence for each in examples for sentence in each.sentences])


def _label(forward: Pass, place: int, example: Example) -> None:
    def blend(head: str, rows: NDArray[np.int64]) -> Labels:
        own = example.labels.get(head)
        rows = own.rows if own else rows
        probabilities = forward.log_probabilities(head, {place: rows}).exp().cpu().numpy()
        if head in _DETAILS["cue"]:
            probabilities = probabilities[:, : FIRST_WORD + len(example.words)]
        if own:
            probabilities[:, : own.probabilities.shape[1]] += own.probabilities
            probabilities /= 2
        example.labels[head] = Labels(rows, probabilities)
        return example.labels[head]

    words = np.arange(len(example.words)) + FIRST_WORD
    for head, rows in (("frame", np.array(possible_pairs(example.words))), ("cue", words)):
        if len(rows):
            labels = blend(head, rows)
            polar = labels.rows[1 - labels.probabilities[:, NEUTRAL] > _LIKELY]
            for detail in _DETAILS[head] if len(polar) else ():
                blend(detail, polar)


def _standardise(examples: Sequence[Example]) -> None:
    """A few dimensions of a transformer are far larger than the rest, and would take the loss."""
    states = [example.states for example in examples if example.states is not None]
    sample = np.concatenate(states[:: 1 + len(states) // 2000]).astype(np.float32)
    mean, deviation = sample.mean(0), sample.std(0)
    for vectors in states:
        vectors[:] = (vectors - mean) / deviation
