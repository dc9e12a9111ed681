"""Learning from opinions whose holders and targets are whole phrases, and whose targets are few."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from best_sentiment.document import Span
from best_sentiment.encoder.runtime import Encoder, Encoding
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL
from best_sentiment.text.sentences import MAX_WORDS
from best_sentiment.training.finetune.examples import (
    DocumentExample,
    Example,
    Labels,
    keep_word_and_link_heads,
)
from best_sentiment.training.finetune.export import export_encoder
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.finetune.trainer import Schedule, train_network
from research.corpora.open_corpora import LabelledSentence
from research.rebuild.examples import Alignment, example_of

_SCHEDULE = Schedule(epochs=1, learning_rate=3e-5, batch_pieces=512, dropout=0)


def learn_span_opinions(
    network: Network, sentences: Sequence[LabelledSentence], checkpoint: Path
) -> Encoder:
    """Train a network that itself supplies the phrases' heads and whatever the labels omit."""
    aligned = ((each, Alignment.of(each.text)) for each in sentences)
    kept = [
        (each, alignment) for each, alignment in aligned if 2 < len(alignment.words) <= MAX_WORDS
    ]
    words = [alignment.words for _, alignment in kept]
    encoder = export_encoder(network, words)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        examples = list(pool.map(partial(_example, encoder), *zip(*kept, strict=True)))
    train_network(network, [DocumentExample([each]) for each in examples], _SCHEDULE, checkpoint)
    checkpoint.unlink(missing_ok=True)
    return export_encoder(network, words)


def _example(encoder: Encoder, sentence: LabelledSentence, alignment: Alignment) -> Example:
    (encoding,) = encoder.encode([alignment.words])
    frames = [
        frame._replace(
            source=_head(source, alignment, encoding) if isinstance(source, Span) else source,
            targets=tuple(_head(target, alignment, encoding) for target in frame.targets),
        )
        for frame in sentence.frames or ()
        for source in [frame.source]
    ]
    labelled = example_of(replace(sentence, frames=frames)).labels
    example = Example(alignment.words)
    keep_word_and_link_heads(example, encoding)
    example.labels |= {head: labelled[head] for head in ("cue", "holder") if head in labelled}
    if "frame" in labelled:
        # Whoever holds an opinion may hold it toward more than is marked: there the encoder's
        # own view stands.
        rows, probabilities = labelled["frame"]
        probabilities = np.pad(probabilities, [(0, 0), (0, 3 - probabilities.shape[1])])
        if "holder" in labelled:
            _, holders = labelled["holder"].probabilities.nonzero()
            unknown = np.isin(rows[:, 0], holders) & (probabilities[:, NEUTRAL] == 1)
            _, scores = encoder.encode_pairs(encoding, rows)
            probabilities[unknown] = np.exp(scores["frame"][unknown])
        example.labels["frame"] = Labels(rows, probabilities)
    return example


def _head(phrase: Span, alignment: Alignment, encoding: Encoding) -> Span:
    """The mention in a phrase that most nearly is its root."""
    nodes = alignment.nodes(phrase)
    parents = encoding.links("parent").argmax(1)
    is_head = encoding.classes("mention")[:, 1] > 0.5

    def depth(node: int) -> int:
        steps = 0
        while node in nodes and steps < len(nodes):
            node, steps = parents[node], steps + 1
        return steps

    head = min(nodes, key=lambda node: (not is_head[node], depth(node)), default=None)
    return phrase if head is None else alignment.span(head - FIRST_WORD)
