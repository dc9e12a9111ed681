"""Fine-tuning an encoder on a user's annotated documents."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

import numpy as np
import torch

from best_sentiment.document import Document
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.encoder.spec import (
    NEUTRAL,
    POLARITY_CLASSES,
)
from best_sentiment.entities.links import LIKELY, Choices, score_links
from best_sentiment.entities.mention_vectors import MentionVectors
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath
from best_sentiment.model import load
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.storage import names_model
from best_sentiment.training.finetune.examples import (
    DocumentExample,
    Example,
    Labels,
    keep_word_and_link_heads,
    mention_labels,
    parts_of,
)
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from best_sentiment.training.finetune.framed import absent_holders, framed_pairs, teach_cues
from best_sentiment.training.finetune.frozen import freeze, trainable_copy
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network
from best_sentiment.training.labels import REDUNDANT, SentenceLabels, label_documents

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
        examples = [
            self._document_example(sentences[part], document)
            for document, sentences in label_documents(documents, self._pipeline)
            for part in parts_of([each.features.sentence for each in sentences])
        ]
        return self.learn_examples(examples)

    def learn_examples(self, examples: Sequence[DocumentExample]) -> Encoder:
        self._examples += examples
        network = trainable_copy(self._start)
        schedule = Schedule(
            epochs=_EPOCHS,
            learning_rate=_RATE_AT_WIDTH_ONE * network.width**_RATE_EXPONENT,
            batch_pieces=_BATCH_PIECES,
            seed=self._seed + self._runs,
        )
        train_network(network, self._examples, schedule)
        self._runs += 1
        for own, mean in zip(network.cpu().parameters(), self._average.parameters(), strict=True):
            if own.requires_grad:
                own.data.lerp_(mean.data, 1 - 1 / self._runs)
        self._average = network
        words = [each.words for example in self._examples for each in example.sentences]
        return export_encoder(network, words)

    def _document_example(
        self, labels: Sequence[SentenceLabels], document: Document
    ) -> DocumentExample:
        examples, encoder = [_example(each, document) for each in labels], self._pipeline.encoder
        if not (encoder and encoder.spec.mention_heads):
            return DocumentExample(examples)
        sentences = [each.features.sentence for each in labels]
        ((table, *choices),) = score_links([sentences], MentionVectors(sentences), encoder)
        answers = {
            head: {row: _chosen(chosen.get(row, [])) for row in range(len(table.anchors))}
            for head, chosen in zip(("antecedent", "owner"), choices, strict=True)
        }
        if document.frames is not None:
            for row, anchor in enumerate(table.anchors):
                if not anchor and (own := absent_holders(sentences[table.sentence[row]], document)):
                    answers["antecedent"][row] = own[0]
        mentions = [anchor and anchor.mention.id for anchor in table.anchors]
        return DocumentExample(examples, mention_labels(table, mentions, answers))


def _chosen(choices: Choices) -> str | None:
    """The likeliest mention, if there is more likely a link than none."""
    is_linked = sum(probability for _, probability in choices) > LIKELY
    return max(choices, key=itemgetter(1))[0].id if is_linked else None


def _example(labels: SentenceLabels, document: Document) -> Example:
    features, sentence = labels.features, labels.features.sentence
    assert sentence.encoding is not None
    example = Example(sentence.words)
    keep_word_and_link_heads(example, sentence.encoding)

    missed, missed_pairs = labels.missed
    attitudes = defaultdict(set)
    for nodes, label in zip(features.nodes.tolist(), labels.classes.tolist(), strict=True):
        if label != REDUNDANT:
            attitudes[tuple(nodes)].add(label)
    # A holder from another sentence is, to the encoder, an unnamed one.
    for nodes, pair in zip(missed.nodes.tolist(), missed_pairs, strict=True):
        attitudes[tuple(nodes)].add(POLARITY_CLASSES[pair.polarity])
    if document.frames is not None:
        for holder, target, pair in framed_pairs(sentence, document):
            attitudes[holder, target].add(POLARITY_CLASSES[pair.polarity])
    example.teach("frame", {row: (x - {NEUTRAL}) or x for row, x in attitudes.items()})
    if document.frames is not None:
        teach_cues(example, sentence, document)
    elif polar := list(labels.matches):
        example.labels["stated"] = Labels(
            features.nodes[polar], np.exp(features.log_probabilities("stated")[polar])
        )
    return example
