"""Turning a trained network into int8 ONNX graphs, and back."""

from __future__ import annotations

import json
import logging
import warnings
from collections.abc import Sequence
from copy import deepcopy

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim
from transformers import AutoConfig, AutoModel

from best_sentiment.encoder.runtime import (
    MENTION_GRAPH,
    PAIR_GRAPH,
    SENTENCE_GRAPH,
    TOKENIZER,
    Encoder,
)
from best_sentiment.encoder.tokenizer import Words
from best_sentiment.entities.mention_table import FEATURE_SIZES
from best_sentiment.training.finetune.loop import looped
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.quantised import (
    QuantisedLinear,
    dequantised,
    quantised_transformer,
)

_SAMPLE = 48
_CONFIG = "transformer_config"


class _SentenceGraph(nn.Module):
    """Its outputs have a row for each node of a context."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, nodes: Tensor) -> tuple[Tensor, ...]:
        network = self.network
        vectors, words, links = network(ids, nodes)
        (kept,) = (nodes.flatten() >= 0).nonzero(as_tuple=True)
        vectors, words, links = (
            each.flatten(0, 1).index_select(0, kept)
            for each in (vectors, words, links.transpose(1, 2))
        )
        probabilities = [words[..., at].softmax(-1) for at in network.spec.word_columns.values()]
        strengths = (links - links.amax(-1, keepdim=True)).exp()
        mentions = [network.mentions.shorten(vectors)] if network.spec.mention_heads else []
        return vectors, torch.cat(probabilities, -1), strengths, *mentions


class _MentionGraph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, vectors: Tensor, pairs: Tensor, features: Tensor) -> Tensor:
        scores: Tensor = self.network.mentions(vectors, pairs, features)
        return scores


class _PairGraph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, vectors: Tensor, rows: Tensor, pairs: Tensor) -> tuple[Tensor, Tensor]:
        pair_vectors, scores = self.network.pairs(vectors, rows, pairs)
        by_head = [scores[:, at] for at in self.network.spec.pair_columns.values()]
        return pair_vectors, torch.cat([each.log_softmax(-1) for each in by_head], -1)


def export_encoder(network: Network, sentences: Sequence[Words]) -> Encoder:
    """The network as it predicts, given some typical sentences."""
    sample = network.sample_contexts(sentences, _SAMPLE)
    transformer = quantised_transformer(network.cpu().eval().transformer, sample)
    stand_ins = {id(network.transformer): transformer, id(network.tokenize): network.tokenize}
    # Not the pair and mention graphs: their calls mix documents, which would share int8 scales.
    wide = [network.links.origin, network.links.answer]
    wide += [network.mentions.shorten] if network.spec.mention_heads else []
    stand_ins |= {id(each): QuantisedLinear(each) for each in wide}
    quantised = deepcopy(network, stand_ins)
    pairs = torch.ones(5, 2, dtype=torch.int64)
    graphs = {
        SENTENCE_GRAPH: _exported(
            _SentenceGraph(quantised),
            ids=(torch.ones(1, 23, dtype=torch.int64), [1]),
            nodes=(torch.arange(21).view(3, 7), [0, 1]),
        ),
        PAIR_GRAPH: _exported(
            _PairGraph(quantised),
            vectors=(torch.ones(7, network.width), [0]),
            rows=(pairs.clone(), [0]),
            pairs=(pairs, [0]),
        ),
    }
    if network.spec.mention_heads:
        graphs[MENTION_GRAPH] = _exported(
            _MentionGraph(quantised),
            vectors=(torch.ones(7, network.mentions.shorten.out_features), [0]),
            pairs=(pairs, [0]),
            features=(torch.ones(5, len(FEATURE_SIZES), dtype=torch.int64), [0]),
        )
    graphs[SENTENCE_GRAPH].graph.CopyFrom(looped(graphs[SENTENCE_GRAPH].graph))
    config = network.transformer.config.to_json_string(use_diff=True)
    onnx.helper.set_model_props(graphs[SENTENCE_GRAPH], {_CONFIG: config})
    files = {name: graph.SerializeToString() for name, graph in graphs.items()}
    return Encoder(files | {TOKENIZER: network.tokenizer_json.encode()}, network.spec)


def import_encoder(encoder: Encoder) -> Network:
    """A network to train further, with the weights of an exported one."""
    graphs = [onnx.load_from_string(x) for name, x in encoder.files.items() if name != TOKENIZER]
    (config,) = (
        json.loads(each.value) for x in graphs for each in x.metadata_props if each.key == _CONFIG
    )
    transformer = AutoModel.from_config(AutoConfig.for_model(**config), attn_implementation="eager")
    transformer.pooler = None
    network = Network(transformer, encoder.files[TOKENIZER].decode(), encoder.spec)
    weights = dequantised(
        {
            tensor.name.removeprefix("network."): torch.tensor(onnx.numpy_helper.to_array(tensor))
            for graph in graphs
            for tensor in graph.graph.initializer
        }
    )
    for name, parameter in network.named_parameters():
        # With its shape, since the configuration does not say what was pruned.
        parameter.data = weights[name].contiguous()
    return network.eval()


def _exported(graph: nn.Module, **inputs: tuple[Tensor, list[int]]) -> onnx.ModelProto:
    """Each input is an example of it, and the axes along which it may be of any size."""
    # The exporter talks of its own internals, and of optional libraries that it did not find.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            graph.eval(),
            kwargs={name: example for name, (example, _) in inputs.items()},
            dynamic_shapes={
                name: dict.fromkeys(axes, Dim.DYNAMIC) for name, (_, axes) in inputs.items()
            },
            optimize=False,  # it would rename the weights; ONNX Runtime optimises as it loads
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    used = {name for node in model.graph.node for name in node.input}
    for tensor in [each for each in model.graph.initializer if each.name not in used]:
        model.graph.initializer.remove(tensor)
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    for part in (model.graph, *model.graph.node, *model.graph.value_info, *model.graph.input):
        part.ClearField("metadata_props")
    return model
