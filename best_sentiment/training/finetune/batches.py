"""Running the network over batches of examples."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from best_sentiment.training.finetune.examples import Example
from best_sentiment.training.finetune.network import Network


def batches_by_length(
    network: Network, examples: Sequence[Example], pieces: int, rng: random.Random
) -> list[list[Example]]:
    """Shuffled batches of about ``pieces`` subwords, each of sentences of like length."""
    lengths = [len(network.tokenize(example.words)[0]) for example in examples]
    batches: list[list[Example]] = [[]]
    for index in sorted(range(len(examples)), key=lambda index: (lengths[index], rng.random())):
        if batches[-1] and (len(batches[-1]) + 1) * lengths[index] > pieces:
            batches.append([])
        batches[-1].append(examples[index])
    rng.shuffle(batches)
    return batches


def fast_arithmetic(network: Network) -> torch.autocast:
    """Mixed precision, on hardware where it is faster than single precision."""
    device = network.words.weight.device.type
    if device == "cuda":
        return torch.autocast(device, torch.bfloat16, enabled=torch.cuda.is_bf16_supported())
    return torch.autocast(device, torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Pass:
    """One forward pass over a batch, from which any head's answers can be read."""

    def __init__(self, network: Network, examples: Sequence[Example]) -> None:
        self._network, self._device = network, network.words.weight.device
        ids, nodes = zip(*(network.tokenize(example.words) for example in examples), strict=True)
        padding = network.transformer.config.pad_token_id
        padded_ids, padded_nodes = self._padded(ids, padding), self._padded(nodes, -1)
        self.is_node = padded_nodes >= 0
        self.vectors, self._words, self._links = network(
            padded_ids, padded_nodes.clamp(min=0), padded_ids != padding
        )

    def log_probabilities(self, head: str, rows: dict[int, NDArray[np.int64]]) -> Tensor:
        """A head's log-probabilities for ``rows``, which are keyed by place in the batch."""
        counts = [len(each) for each in rows.values()]
        places = torch.from_numpy(np.repeat(list(rows), counts)).to(self._device)
        flat = torch.from_numpy(np.concatenate(list(rows.values()))).to(self._device)
        spec = self._network.spec
        if head in spec.word_heads:
            scores = self._words[places, flat, spec.word_columns[head]]
        elif head in spec.link_heads:
            scores = self._links[places, spec.link_heads.index(head), flat]
            scores = scores.masked_fill(~self.is_node[places], -1e4)
        else:
            used, places = places.unique(return_inverse=True)
            first_nodes = places * self.vectors.shape[1]
            _, scores = self._network.pairs(self.vectors[used].flatten(0, 1), flat, first_nodes)
            scores = scores[:, spec.pair_columns[head]]
        log_probabilities: Tensor = scores.float().log_softmax(-1)
        return log_probabilities

    def _padded(self, rows: Sequence[list[int]], padding: int) -> Tensor:
        tensors = [torch.tensor(row) for row in rows]
        return pad_sequence(tensors, batch_first=True, padding_value=padding).to(self._device)
