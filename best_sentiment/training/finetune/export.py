"""Turning a trained network into int8 ONNX graphs, and back."""

from __future__ import annotations

import json
import logging
import warnings
from collections.abc import Sequence

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim
from transformers import AutoConfig, AutoModel

from best_sentiment.encoder.runtime import PAIR_GRAPH, SENTENCE_GRAPH, TOKENIZER, Encoder
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.quantised import QuantisedTransformer, dequantised

_SAMPLE = 48
_CONFIG = "transformer_config"


class _SentenceGraph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, nodes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        vectors, words, links = (output[0] for output in self.network(ids, nodes))
        probabilities = [words[:, at].softmax(-1) for at in self.network.spec.word_columns.values()]
        return vectors, torch.cat(probabilities, -1), (links - links.amax(-1, keepdim=True)).exp()


class _PairGraph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, vectors: Tensor, pairs: Tensor) -> tuple[Tensor, Tensor]:
        pair_vectors, scores = self.network.pairs(vectors, pairs)
        by_head = [scores[:, at] for at in self.network.spec.pair_columns.values()]
        return pair_vectors, torch.cat([each.log_softmax(-1) for each in by_head], -1)


def export_encoder(network: Network, sentences: Sequence[Sequence[str]]) -> Encoder:
    """The network as it predicts, given the words of some typical sentences."""
    sample = [network.tokenize(words)[0] for words in sentences[:: 1 + len(sentences) // _SAMPLE]]
    transformer = QuantisedTransformer(network.cpu().eval().transformer, sample)
    quantised = Network(transformer, network.tokenizer_json, network.spec)
    quantised.load_state_dict(network.state_dict(), strict=False)
    sentence = _exported(
        _SentenceGraph(quantised),
        axis=1,
        ids=torch.ones(1, 9, dtype=torch.int64),
        nodes=torch.arange(7)[None],
    )
    pairs = _exported(
        _PairGraph(quantised),
        axis=0,
        vectors=torch.ones(7, network.width),
        pairs=torch.ones(5, 2, dtype=torch.int64),
    )
    config = network.transformer.config.to_json_string(use_diff=True)
    onnx.helper.set_model_props(sentence, {_CONFIG: config})
    files = {
        SENTENCE_GRAPH: sentence.SerializeToString(),
        PAIR_GRAPH: pairs.SerializeToString(),
        TOKENIZER: network.tokenizer_json.encode(),
    }
    return Encoder(files, network.spec)


def import_encoder(encoder: Encoder) -> Network:
    """A network to train further, with the weights of an exported one."""
    graphs = [onnx.load_from_string(encoder.files[name]) for name in (SENTENCE_GRAPH, PAIR_GRAPH)]
    (config,) = (json.loads(each.value) for each in graphs[0].metadata_props if each.key == _CONFIG)
    transformer = AutoModel.from_config(
        AutoConfig.for_model(**config), attn_implementation="eager", add_pooling_layer=False
    )
    network = Network(transformer, encoder.files[TOKENIZER].decode(), encoder.spec)
    weights = dequantised(
        {
            tensor.name.removeprefix("network."): torch.tensor(onnx.numpy_helper.to_array(tensor))
            for graph in graphs
            for tensor in graph.graph.initializer
        }
    )
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    return network.eval()


def _exported(graph: nn.Module, axis: int, **example: Tensor) -> onnx.ModelProto:
    # The exporter talks of its own internals, and of optional libraries that it did not find.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            graph.eval(),
            kwargs=example,
            dynamic_shapes={name: {axis: Dim(f"{name}_length")} for name in example},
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
