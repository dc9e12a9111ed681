"""Making a trained network smaller, ready for distillation to mend it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor, nn

from best_sentiment.encoder.tokenizer import Words
from best_sentiment.training.finetune.network import Network

_SAMPLE = 200  # contexts
_RIDGE = 1e-3


@torch.no_grad()
def narrow(network: Network, neurons: int, sentences: Sequence[Words]) -> None:
    """Leave so many neurons in each feed-forward layer, given some typical sentences."""
    layers = network.transformer.encoder.layer
    moments = _input_moments(network, [layer.output.dense for layer in layers], sentences)
    for layer, moment in zip(layers, moments, strict=True):
        first, second = layer.intermediate.dense, layer.output.dense
        kept, weights = _without_least_salient(
            torch.column_stack([second.weight, second.bias]), moment, first.out_features - neurons
        )
        layer.intermediate.dense = _linear(first.weight[kept], first.bias[kept])
        layer.output.dense = _linear(weights[:, :-1][:, kept], weights[:, -1])
    network.transformer.config.intermediate_size = neurons


def _without_least_salient(weights: Tensor, moment: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Which inputs stay, and weights by which they stand in for the rest. The last is the bias.

    This is Optimal Brain Surgeon (Hassibi and Stork 1993), on one layer's squared error.
    """
    inverse = torch.linalg.inv(moment + _RIDGE * moment.diag().mean() * torch.eye(len(moment)))
    kept = torch.ones(len(moment) - 1, dtype=torch.bool)
    for _ in range(count):
        saliency = (weights.square().sum(0) / inverse.diag())[:-1]
        dropped = int(saliency.masked_fill(~kept, torch.inf).argmin())
        share = inverse[dropped] / inverse[dropped, dropped]
        weights.addr_(weights[:, dropped].clone(), share, alpha=-1)
        inverse.addr_(inverse[:, dropped].clone(), share, alpha=-1)
        kept[dropped] = False
    return kept, weights


def _input_moments(
    network: Network, layers: Sequence[nn.Linear], sentences: Sequence[Words]
) -> list[Tensor]:
    """The second moments of each layer's inputs, with a last input that is always 1."""
    moments = [torch.zeros(each.in_features + 1, each.in_features + 1) for each in layers]

    def record(moment: Tensor, _: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = nn.functional.pad(inputs[0][0], (0, 1), value=1)
        moment.addmm_(rows.T, rows)

    hooks = [
        layer.register_forward_pre_hook(partial(record, moment))
        for layer, moment in zip(layers, moments, strict=True)
    ]
    for ids in network.sample_contexts(sentences, _SAMPLE):
        network.transformer(input_ids=torch.tensor([ids]))
    for hook in hooks:
        hook.remove()
    return moments


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer
