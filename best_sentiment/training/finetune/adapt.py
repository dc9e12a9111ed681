"""Fine-tuning an encoder on a user's annotated documents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import torch

from best_sentiment.document import Document
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath
from best_sentiment.model import load
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.storage import names_model
from best_sentiment.training.finetune.examples import DocumentExample
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from best_sentiment.training.finetune.frozen import freeze, trainable_copy
from best_sentiment.training.finetune.gold import gold_examples
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network

_EPOCHS = 3
_BATCH_PIECES = 384
# Wider networks want smaller steps: 1e-4 at MiniLM's width and 3e-5 at RoBERTa-large's.
_RATE_AT_WIDTH_ONE, _RATE_EXPONENT = 0.17, -1.25


class FineTuner:
    """Trains ``base``, or else the pipeline's encoder, on documents' gold pairs.

    For what the labels omit, such as tags, coreference and a BeSt corpus's cues, the network is
    held to what it said before; a hub model, to what the pipeline's encoder says.
    """

    def __init__(self, pipeline: Pipeline, base: StrPath | None, seed: int) -> None:
        torch.manual_seed(seed)
        from_hub = base and not names_model(base)
        encoder = load(base).pipeline.encoder if base and not from_hub else pipeline.encoder
        if encoder is None:
            raise InputError(base or "", "has no encoder", "Name a model of the default recipe")
        self._start = (
            Network.from_hub(str(base), encoder.spec) if from_hub else import_encoder(encoder)
        )
        self._pipeline, self._seed = replace(pipeline, encoder=encoder), seed
        self._examples: list[DocumentExample] = []
        self._average, self._runs = self._start, 0
        freeze(self._start)

    def learn(self, documents: Sequence[Document]) -> Encoder:
        """Train afresh on these documents and any earlier ones, and average all runs' weights.

        Runs from one start stay close, so their average is steadier than each, and a classifier
        fitted on the first still suits it.
        """
        return self.learn_examples(gold_examples(documents, self._pipeline))

    def learn_examples(self, examples: Sequence[DocumentExample]) -> Encoder:
        self._examples += examples
        network = trainable_copy(self._start)
        schedule = fine_tuning_schedule(network, self._seed + self._runs)
        train_network(network, self._examples, schedule)
        self._runs += 1
        for own, mean in zip(network.cpu().parameters(), self._average.parameters(), strict=True):
            if own.requires_grad:
                own.data.lerp_(mean.data, 1 - 1 / self._runs)
        self._average = network
        words = [each.words for example in self._examples for each in example.sentences]
        return export_encoder(network, words)


def fine_tuning_schedule(network: Network, seed: int = 0) -> Schedule:
    rate = _RATE_AT_WIDTH_ONE * network.width**_RATE_EXPONENT
    return Schedule(epochs=_EPOCHS, learning_rate=rate, batch_pieces=_BATCH_PIECES, seed=seed)
