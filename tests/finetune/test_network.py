import logging
from copy import deepcopy
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest

pytest.importorskip("torch", reason="needs the finetune extra")

import torch

from best_sentiment import Sentiment, load, score, train
from best_sentiment.document import Span
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, POSITIVE, WRITER
from best_sentiment.formats.text import document_from_text
from best_sentiment.training.finetune import adapt, frozen, trainer
from best_sentiment.training.finetune.batches import Pass
from best_sentiment.training.finetune.examples import DocumentExample, Example
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network
from best_sentiment.training.labels import label_documents
from research.corpora.open_corpora import Frame, LabelledSentence
from research.rebuild.distil import standardise_states, taught_by
from research.rebuild.examples import example_of
from research.rebuild.heads import SPEC

SCHEDULE = Schedule(epochs=40, learning_rate=3e-3, dropout=0)
EXAMPLES = [
    DocumentExample([example_of(LabelledSentence(text, "train", frames=[frame]))])
    for text, sign in (("good tram", "pos"), ("poor tram", "neg"))
    for frame in [Frame("writer", Span(0, 4), sign, (Span(5, 9),))]
]
WORDS = [each.sentences[0].words for each in EXAMPLES]


def new_network(base):
    torch.manual_seed(0)
    return Network.from_hub(str(base), SPEC)


def scores(network):
    encoder, pair = (
        export_encoder(network, WORDS),
        np.array([[WRITER, FIRST_WORD + 1]]),
    )
    scores = (encoder.encode_pairs(encoder.encode([words]), pair)[1] for words in WORDS)
    return [each["frame"][0].argmax() for each in scores]


def test_a_student_learns_from_its_teacher_alone_and_survives_export(toy_base):
    teacher, student = new_network(toy_base), new_network(toy_base)
    train_network(teacher, EXAMPLES, SCHEDULE)
    unlabelled = [DocumentExample([Example(words)]) for words in WORDS]
    taught = taught_by(export_encoder(teacher, WORDS), unlabelled)
    standardise_states(taught)
    train_network(student, taught, replace(SCHEDULE, epochs=80))
    assert scores(student) == [POSITIVE, NEGATIVE]


def test_training_resumes_from_a_checkpoint(toy_base, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_STEPS_PER_CHECKPOINT", 30)
    whole, resumed = new_network(toy_base), new_network(toy_base)
    train_network(whole, EXAMPLES, SCHEDULE, tmp_path / "checkpoint")
    resumed.words.weight.data.zero_()
    train_network(resumed, EXAMPLES, SCHEDULE, tmp_path / "checkpoint")
    assert torch.allclose(whole.words.weight, resumed.words.weight)


def test_the_shipped_encoder_comes_back_as_a_network_that_agrees_with_it(model):
    encoder, words = model.pipeline.encoder, ["Farmers", "hate", "the", "levy", "."]
    network = import_encoder(encoder)
    ids, nodes = network.tokenize([words])
    vectors, _, _ = network(torch.tensor([ids]), torch.tensor(nodes))
    cosines = torch.cosine_similarity(
        vectors[0], torch.from_numpy(encoder.encode([words])[0].vectors)
    )
    assert cosines.min() > 0.95


def test_a_fine_tuned_encoder_that_is_no_better_is_not_adopted(model, documents, toy_base, caplog):
    with caplog.at_level(logging.INFO, "best_sentiment"):
        trained = train(documents, fine_tune=True, base=toy_base)
    assert "the fine-tuned encoder has strict F" in caplog.text
    assert trained.pipeline.encoder.files == model.pipeline.encoder.files


def test_a_second_run_starts_afresh_and_is_averaged_with_the_first(
    model, documents, toy_base, monkeypatch
):
    sizes, biases = [], []

    def shift(network, examples, schedule):
        sizes.append(len(examples))
        network.scale.bias.data += 2 * len(sizes)

    def export(network, words):
        biases.append(network.scale.bias.mean().item())
        return model.pipeline.encoder

    monkeypatch.setattr(adapt, "train_network", shift)
    monkeypatch.setattr(adapt, "export_encoder", export)
    tuner = adapt.FineTuner(model.pipeline, toy_base, seed=0)
    tuner.learn(documents[:1])
    tuner.learn(documents[:1])
    assert sizes[1] == 2 * sizes[0] > 0
    assert biases == [2, 3]


@pytest.fixture
def deep_network(toy_base):
    network = new_network(toy_base)
    layers = network.transformer.encoder.layer
    layers.append(deepcopy(layers[0]))
    return network


def test_only_the_upper_layers_of_a_deep_encoder_learn(deep_network):
    layers = deep_network.transformer.encoder.layer
    before = layers[0].output.dense.weight.clone()
    train_network(deep_network, EXAMPLES, replace(SCHEDULE, epochs=3, trained_layers=1))
    moved = [(each.output.dense.weight - before).abs().max() > 1e-3 for each in layers]
    assert moved == [False, True]


def test_frozen_layers_are_neither_copied_nor_run_twice(deep_network):
    frozen.freeze(deep_network.eval(), 1)
    lower, upper = deep_network.float().transformer.encoder.layer
    copied = frozen.trainable_copy(deep_network).transformer.encoder.layer
    assert copied[0].output.dense.weight is lower.output.dense.weight
    assert copied[1].output.dense.weight is not upper.output.dense.weight

    batch, runs = [*EXAMPLES, DocumentExample([Example(["a", "very", "poor", "tram"])])], []
    expected = Pass(deep_network, batch[::-1]).vectors
    lower.register_forward_hook(lambda *_: runs.append(1))
    view = frozen.remembering_lower_layers(deep_network, 1)
    Pass(view, batch)
    assert torch.allclose(Pass(view, batch[::-1]).vectors, expected, atol=1e-5)
    assert len(runs) == 1


def test_a_modernbert_is_exported_imported_and_remembered(toy_base, tmp_path):
    from transformers import AutoConfig, AutoTokenizer, ModernBertConfig, ModernBertModel

    AutoTokenizer.from_pretrained(toy_base).save_pretrained(tmp_path)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    tokens = dict.fromkeys((f"{x}_token_id" for x in ("pad", "bos", "eos", "cls", "sep")), 0)
    words = AutoConfig.from_pretrained(toy_base).vocab_size
    config = ModernBertConfig(vocab_size=words, num_hidden_layers=2, **sizes, **tokens)
    ModernBertModel(config).save_pretrained(tmp_path)
    network = new_network(tmp_path).eval()
    network.transformer.final_norm.weight.data.uniform_(0.5, 2)
    expected = Pass(network, EXAMPLES).vectors.detach()

    encoder = export_encoder(network, WORDS)
    assert np.allclose(encoder.encode(WORDS[:1])[0].vectors, expected[0], atol=0.1)
    assert torch.allclose(Pass(import_encoder(encoder), EXAMPLES).vectors, expected, atol=0.1)
    view = frozen.remembering_lower_layers(network, 1)
    assert torch.allclose(Pass(view, EXAMPLES).vectors, expected, atol=1e-5)


def test_an_adopted_encoder_has_seen_every_document_and_is_saved_with_its_recipe(
    documents, monkeypatch, tmp_path
):
    sizes = []
    monkeypatch.setattr(
        adapt, "train_network", lambda _, x, __: sizes.append(sum(len(y.sentences) for y in x))
    )
    monkeypatch.setattr(import_module("best_sentiment.training.train"), "_gains", lambda *_: True)
    trained = train(documents, fine_tune=True)
    sentences = sum(len(each) for _, each in label_documents(documents, trained.pipeline))
    assert sizes[0] < sizes[1] == sentences
    trained.save(tmp_path / "model")
    opened = load(tmp_path / "model")
    assert opened.pipeline.recipe.name == "fine-tuned"
    assert opened.predict(documents[0]) == trained.predict(documents[0])


def test_fine_tuning_teaches_a_tiny_encoder_a_corpus_of_its_own(model, toy_base, monkeypatch):
    """This corpus likes trams and dislikes levies, which the shipped model cannot know."""

    def post(number, place):
        thing, polarity = [("tram", "pos"), ("levy", "neg"), ("park", None)][number % 3]
        document = document_from_text(str(number), f"The {thing} is {place}.", [(4, 8)])
        gold = [Sentiment(None, document.mentions[0], polarity)] if polarity else []
        return replace(document, sentiments=tuple(gold))

    places = ["here", "there", "near", "north", "south", "east", "west"]
    training = [post(number, places[number % 7]) for number in range(63)]
    test = [post(number, "nearby") for number in range(3)]
    monkeypatch.setattr(adapt, "_EPOCHS", 30)
    trained = train(training, fine_tune=True, base=toy_base)
    assert trained.pipeline.recipe.name == "fine-tuned"
    assert score(test, trained.predict(test)).strict.f1 == 1
    assert score(test, model.predict(test)).strict.f1 < 1
