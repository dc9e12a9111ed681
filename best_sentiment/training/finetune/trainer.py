"""The training loop."""

from __future__ import annotations

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from transformers import get_linear_schedule_with_warmup

from best_sentiment.files import write_atomically
from best_sentiment.training.finetune.batches import Pass, batches_by_length, fast_arithmetic
from best_sentiment.training.finetune.examples import DocumentExample
from best_sentiment.training.finetune.frozen import (
    TRAINED_LAYERS,
    freeze,
    remembering_lower_layers,
)
from best_sentiment.training.finetune.network import Network

logger = logging.getLogger(__name__)

# Losses are summed over a head's rows. Syntax has a row for every word, and is only a means.
_LOSS_WEIGHTS = {
    "frame": 1.0,
    "stated": 0.4,
    "directed": 0.6,
    "portrayal": 0.8,
    "cue": 0.25,
    "holder": 0.15,
    "target": 0.15,
    "agent": 0.2,
    "theme": 0.2,
    "tag": 0.12,
    "mention": 0.15,
    "type": 0.2,
    "parent": 0.08,
    "start": 0.12,
    "end": 0.12,
}
_MENTION_LOSS_WEIGHTS = {"antecedent": 0.7, "owner": 0.5}
_TAUGHT_MENTION_WEIGHTS = {"antecedent": 0.35, "owner": 0.1}
_TYPICAL_SENTENCE = 25  # pieces
_STATE_LOSS_WEIGHT = 0.4
_HEAD_LEARNING_RATE = 1e-3
_STEPS_PER_CHECKPOINT = 400


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """How long and how fast to train.

    Attributes:
        learning_rate: The transformer's peak rate.
        batch_pieces: Subwords in a batch.
        dropout: The rate on hidden states. Attention has none: it costs time and gains little.
        trained_layers: The top layers that learn.
    """

    epochs: int
    learning_rate: float
    batch_pieces: int = 768
    dropout: float = 0.1
    trained_layers: int = TRAINED_LAYERS
    seed: int = 0


def train_network(
    network: Network,
    examples: Sequence[DocumentExample],
    schedule: Schedule,
    checkpoint: Path | None = None,
) -> None:
    """Train in place, on a GPU if there is one, resuming from ``checkpoint`` if it exists."""
    torch.manual_seed(schedule.seed)
    rng = random.Random(schedule.seed)
    batches = [
        batch
        for _ in range(schedule.epochs)
        for batch in batches_by_length(network, examples, schedule.batch_pieces, rng)
    ]
    states = next(
        (x.states for each in examples for x in each.sentences if x.states is not None), None
    )
    to_teacher = nn.Linear(network.width, 1 if states is None else states.shape[1])
    trained = nn.ModuleList([network, to_teacher])
    trained.to("cuda" if torch.cuda.is_available() else "cpu").train()
    _set_dropout(network, schedule.dropout)
    freeze(network, schedule.trained_layers)
    reader = network
    if schedule.epochs > 1:
        reader = remembering_lower_layers(network, schedule.trained_layers)

    pretrained = set(network.transformer.parameters())
    groups: list[dict[str, object]] = [
        {"params": list(network.transformer.parameters()), "lr": schedule.learning_rate},
        {"params": [each for each in trained.parameters() if each not in pretrained]},
    ]
    optimizer = torch.optim.AdamW(groups, _HEAD_LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    rates = get_linear_schedule_with_warmup(optimizer, len(batches) // 16, len(batches))
    resumable: list[Any] = [trained, optimizer, rates]
    if checkpoint and checkpoint.exists():
        for part, state in zip(resumable, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)

    losses = []
    for step, batch in enumerate(batches[rates.last_epoch :], rates.last_epoch + 1):
        with fast_arithmetic(network):
            forward = Pass(reader, batch)
            loss = _sentence_loss(forward, to_teacher) + _mention_loss(forward, batch)
            loss = loss * _TYPICAL_SENTENCE / schedule.batch_pieces
        loss.backward()
        nn.utils.clip_grad_norm_(trained.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        rates.step()
        losses.append(loss.item())
        if step % 100 == 0:
            logger.info("step %d of %d: loss %.3f", step, len(batches), np.mean(losses[-100:]))
        if checkpoint and step % _STEPS_PER_CHECKPOINT == 0:
            with write_atomically(checkpoint) as file:
                torch.save([part.state_dict() for part in resumable], file)
    network.float().eval()


def _set_dropout(network: Network, rate: float) -> None:
    for name, module in network.transformer.named_modules():
        if isinstance(module, nn.Dropout):
            module.p = 0 if name.endswith("self.dropout") else rate


def _mention_loss(forward: Pass, batch: Sequence[DocumentExample]) -> Tensor | float:
    """Any mention of the right entity will do, so their probabilities are summed."""
    loss: Tensor | float = 0.0
    first_sentence = 0
    for sentences, labels in batch:
        if labels:
            scores = forward.mention_scores(labels, first_sentence)
            for head, chosen in labels.right.items():
                right = torch.from_numpy(chosen).to(scores[head].device)
                likelihoods = scores[head].masked_fill(~right, -1e4).logsumexp(1)[right.any(1)]
                loss = loss - _MENTION_LOSS_WEIGHTS[head] * likelihoods.sum()
            for head, probabilities in (labels.taught or {}).items():
                taught = torch.from_numpy(probabilities).to(scores[head].device)
                loss = loss - _TAUGHT_MENTION_WEIGHTS[head] * (taught * scores[head]).sum()
        first_sentence += len(sentences)
    return loss


def _sentence_loss(forward: Pass, to_teacher: nn.Linear) -> Tensor:
    batch = forward.sentences
    loss: Tensor = forward.vectors.new_zeros((), dtype=torch.float32)
    for head, weight in _LOSS_WEIGHTS.items():
        labels = {at: each.labels[head] for at, each in enumerate(batch) if head in each.labels}
        if not labels or head not in forward.heads:
            continue
        log_probabilities = forward.log_probabilities(
            head, {at: each.rows for at, each in labels.items()}
        )
        right, start = np.zeros(log_probabilities.shape, np.float32), 0
        for _, probabilities in labels.values():
            right[start : start + len(probabilities), : probabilities.shape[1]] = probabilities
            start += len(probabilities)
        loss = loss - weight * (torch.from_numpy(right).to(loss.device) * log_probabilities).sum()
    if states := {at: each.states for at, each in enumerate(batch) if each.states is not None}:
        teacher = torch.from_numpy(np.concatenate(list(states.values()))).to(loss.device)
        places = list(states)
        error = to_teacher(forward.vectors[places][forward.is_node[places]]).float() - teacher
        loss = loss + _STATE_LOSS_WEIGHT * error.square().mean(-1).sum()
    return loss
