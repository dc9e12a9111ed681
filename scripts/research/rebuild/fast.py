"""The fast encoder: the default one, pruned in two steps and taught by its whole self."""

from __future__ import annotations

from pathlib import Path

import torch

from best_sentiment.encoder.runtime import Encoder
from best_sentiment.training.finetune.export import import_encoder
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule
from research.rebuild.mixture import Corpora, typical_sentences
from research.rebuild.pretrain import Stage, train_stage
from research.rebuild.prune import (
    halve_pair_layers,
    prune_heads,
    prune_layers,
    prune_neurons,
    prune_vocabulary,
)

_PASSES = {
    "unlabelled": 3,
    "documents": 4,
    "written documents": 4,
    "GUM": 4,
    "LitBank": 1.5,
    "GAP": 4,
    "frames": 4,
    "written frames": 4,
    "targets": 5,
    "syntax": 2.5,
}
HALVED = Stage(
    "halved",
    Schedule(epochs=1, learning_rate=2.5e-4, batch_pieces=1024, dropout=0),
    {name: (0.15 * passes,) for name, passes in _PASSES.items()},
)
FAST = Stage(
    "fast",
    Schedule(epochs=1, learning_rate=3.5e-4, batch_pieces=1024, dropout=0),
    {name: (passes,) for name, passes in _PASSES.items()},
)

_VOCABULARY = 25_000


def halve(default: Encoder, taught: Corpora, work: Path) -> Network:
    """The default encoder at half its width, given its own labels on the corpora."""
    torch.manual_seed(0)
    network, typical = import_encoder(default), typical_sentences(taught)
    sentences = (x.words for corpus in taught.values() for each in corpus for x in each.sentences)
    prune_vocabulary(network, _VOCABULARY, sentences)
    prune_heads(network, 6, typical)
    prune_neurons(network, 640, typical)
    return train_stage(network, HALVED, taught, work)


def make_fast(network: Network, taught: Corpora, work: Path) -> Network:
    """A halved encoder at its final size. At one speed, many thin layers beat a few wide ones."""
    typical = typical_sentences(taught)
    prune_layers(network, 9, typical)
    prune_heads(network, 4, typical)
    prune_neurons(network, 512, typical)
    halve_pair_layers(network)
    return train_stage(network, FAST, taught, work)
