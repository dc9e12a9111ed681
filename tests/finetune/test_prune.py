from string import ascii_lowercase

import numpy as np
import pytest

pytest.importorskip("torch", reason="needs the finetune extra")

import torch

from best_sentiment.training.finetune.batches import Pass
from best_sentiment.training.finetune.examples import DocumentExample, Example
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from best_sentiment.training.finetune.network import Network
from research.rebuild import prune
from research.rebuild.heads import SPEC

SENTENCES = [[word, "tram", other] for word in ascii_lowercase for other in ascii_lowercase]
WORDS = ["good", "tram"]


@pytest.fixture
def network(toy_base):
    torch.manual_seed(0)
    return Network.from_hub(str(toy_base), SPEC).eval()


def vectors(network):
    return Pass(network, [DocumentExample([Example(WORDS)])]).vectors[0].detach()


def test_the_neuron_that_goes_is_one_that_another_can_stand_in_for(network):
    (layer,) = network.transformer.encoder.layer
    first, neurons = layer.intermediate.dense, layer.intermediate.dense.out_features - 1
    first.weight.data *= 20
    layer.output.dense.weight.data *= 20
    first.weight.data[1] = first.weight.data[0]
    before = vectors(network)
    prune.prune_neurons(network, neurons, SENTENCES)
    assert layer.output.dense.in_features == neurons
    assert torch.allclose(vectors(network), before, atol=0.02)


def test_the_head_that_goes_is_one_that_adds_nothing(network):
    attention = network.transformer.encoder.layer[0].attention
    size, heads = attention.self.attention_head_size, attention.self.num_attention_heads - 1
    attention.self.value.weight.data *= 20
    attention.output.dense.weight.data *= 20
    attention.output.dense.weight.data[:, :size] = 0
    before = vectors(network)
    prune.prune_heads(network, heads, SENTENCES)
    assert attention.self.query.out_features == heads * size
    assert torch.allclose(vectors(network), before, atol=1e-4)


def test_the_layer_that_goes_is_the_one_that_does_least(network, toy_base):
    layers = network.transformer.encoder.layer
    (idle,) = layers
    layers.extend(Network.from_hub(str(toy_base), SPEC).transformer.encoder.layer)
    layers[1].output.dense.weight.data *= 100
    prune.prune_layers(network, 1, SENTENCES)
    assert list(network.transformer.encoder.layer) == [layers[1]] != [idle]


def test_a_smaller_vocabulary_keeps_the_vectors_of_common_words(model):
    network = import_encoder(model.pipeline.encoder)
    before = vectors(network)
    prune.prune_vocabulary(network, 300, [WORDS])
    assert network.transformer.get_input_embeddings().weight.shape[0] == 300
    assert torch.equal(vectors(network), before)
    assert network.tokenize.length(["bus"]) == 2 + len("bus")


def test_a_pruned_network_survives_export_and_import(network):
    prune.prune_heads(network, 1, SENTENCES)
    prune.halve_pair_layers(network)
    encoder = export_encoder(network, SENTENCES)
    assert encoder.pair_width == 128
    assert np.allclose(encoder.encode([WORDS])[0].vectors, vectors(network), atol=0.1)
    assert torch.allclose(vectors(import_encoder(encoder)), vectors(network), atol=0.1)
