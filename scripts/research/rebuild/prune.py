"""Making a trained network smaller, ready for distillation to mend it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from best_sentiment.encoder.tokenizer import SubwordTokenizer, Words
from best_sentiment.training.finetune.network import Network

_SAMPLE = 200  # contexts
_LAYER_SAMPLE = 16
_RIDGE = 1e-3


@torch.no_grad()
def prune_neurons(network: Network, neurons: int, sentences: Sequence[Words]) -> None:
    """Leave so many neurons in each feed-forward layer, given some typical sentences."""
    layers = network.layers
    moments = _input_moments(network, [layer.output.dense for layer in layers], sentences)
    for layer, moment in zip(layers, moments, strict=True):
        kept = _prune_inputs(layer.output.dense, moment, neurons, group=1)
        _keep_outputs(layer.intermediate.dense, kept)
    network.transformer.config.intermediate_size = neurons


@torch.no_grad()
def prune_heads(network: Network, heads: int, sentences: Sequence[Words]) -> None:
    """Leave so many attention heads in each layer."""
    blocks = [layer.attention for layer in network.layers]
    moments = _input_moments(network, [block.output.dense for block in blocks], sentences)
    for block, moment in zip(blocks, moments, strict=True):
        kept = _prune_inputs(block.output.dense, moment, heads, block.self.attention_head_size)
        for projection in (block.self.query, block.self.key, block.self.value):
            _keep_outputs(projection, kept)


@torch.no_grad()
def prune_layers(network: Network, count: int, sentences: Sequence[Words]) -> None:
    """Leave so many layers. Each that goes is the one whose loss changes the output least."""
    encoder, sample = network.transformer.encoder, network.sample_contexts(sentences, _LAYER_SAMPLE)

    def states(layers: Iterable[nn.Module]) -> Tensor:
        encoder.layer = nn.ModuleList(layers)
        outputs = [network.transformer(torch.tensor([ids])).last_hidden_state for ids in sample]
        scaled: Tensor = network.scale(torch.cat(outputs, 1))
        return scaled

    kept = list(encoder.layer)
    whole = states(kept)
    while len(kept) > count:
        choices = [kept[:at] + kept[at + 1 :] for at in range(len(kept))]
        kept = min(choices, key=lambda layers: float(states(layers).dist(whole)))
    encoder.layer = nn.ModuleList(kept)
    network.transformer.config.num_hidden_layers = len(kept)


@torch.no_grad()
def prune_vocabulary(network: Network, size: int, sentences: Iterable[Words]) -> None:
    """Leave the commonest WordPieces. The rest are then spelled with shorter ones."""
    tokenizer = json.loads(network.tokenizer_json)
    pieces = {number: piece for piece, number in tokenizer["model"]["vocab"].items()}
    counts = Counter(number for words in sentences for number in network.tokenize([words])[0])
    last_special = max(token["id"] for token in tokenizer["added_tokens"])

    def priority(number: int) -> tuple[bool, int]:
        letters = pieces[number].removeprefix("##")
        return number <= last_special or (len(letters) == 1 and letters.isascii()), counts[number]

    kept = sorted(sorted(pieces, key=priority, reverse=True)[:size])
    tokenizer["model"]["vocab"] = {pieces[old]: new for new, old in enumerate(kept)}
    network.tokenizer_json = json.dumps(tokenizer, separators=(",", ":"))
    network.tokenize = SubwordTokenizer(network.tokenizer_json)
    embeddings = network.transformer.get_input_embeddings()
    embeddings.weight = nn.Parameter(embeddings.weight[kept])
    network.transformer.config.vocab_size = embeddings.num_embeddings = len(kept)


@torch.no_grad()
def halve_pair_layers(network: Network) -> None:
    """Halve the hidden layers that run for every pair of words or of mentions."""
    pairs, mentions = network.pairs, network.mentions
    kept = _keep_stronger_half(pairs.product, pairs.output)
    _keep_outputs(pairs.holder, kept)
    _keep_outputs(pairs.target, kept)
    pairs.distance.weight = nn.Parameter(pairs.distance.weight[:, kept])
    kept = _keep_stronger_half(mentions.product, mentions.output)
    for layer in (mentions.origin, mentions.candidate):
        _keep_outputs(layer, torch.cat([kept, kept + layer.out_features // 2]))
    mentions.features = nn.Parameter(mentions.features[:, kept])


def _keep_stronger_half(product: nn.Linear, output: nn.Linear) -> Tensor:
    kept: Tensor = output.weight.norm(dim=0).topk(output.in_features // 2).indices
    _keep_outputs(product, kept)
    for layer in (product, output):
        layer.weight, layer.in_features = nn.Parameter(layer.weight[:, kept]), len(kept)
    return kept


def _prune_inputs(layer: nn.Linear, moment: Tensor, count: int, group: int) -> Tensor:
    """Leave so many groups of a layer's inputs, to stand in for the rest, and say which.

    This is Optimal Brain Surgeon (Hassibi and Stork 1993), on one layer's squared error.
    """
    weights = torch.column_stack([layer.weight, layer.bias])
    inverse = torch.linalg.inv(moment + _RIDGE * moment.diag().mean() * torch.eye(len(moment)))
    kept = torch.arange(layer.in_features).view(-1, group)
    while len(kept) > count:
        blocks = torch.linalg.inv(inverse[kept[:, :, None], kept[:, None]])
        columns = weights.T[kept]
        least = int((columns * (blocks @ columns)).sum((1, 2)).argmin())
        share = blocks[least] @ inverse[kept[least]]
        weights.addmm_(weights[:, kept[least]], share, alpha=-1)
        inverse.addmm_(inverse[:, kept[least]], share, alpha=-1)
        kept = torch.cat([kept[:least], kept[least + 1 :]])
    layer.weight = nn.Parameter(weights[:, kept.flatten()])
    layer.bias = nn.Parameter(weights[:, -1].clone())
    layer.in_features = kept.numel()
    return kept.flatten()


def _keep_outputs(layer: nn.Linear, kept: Tensor) -> None:
    layer.weight, layer.bias = nn.Parameter(layer.weight[kept]), nn.Parameter(layer.bias[kept])
    layer.out_features = len(kept)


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
