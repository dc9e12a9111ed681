"""Fine-tuning a second encoder on labelled rows, to judge only how targets come across.

Were the model's own encoder to learn them, its pairs would drift, however it was held to them.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from best_sentiment.encoder.spec import SENTIMENT_LABELS
from best_sentiment.errors import warn_skipped
from best_sentiment.files import StrPath
from best_sentiment.model import Model
from best_sentiment.sentiment.portrayal import pooling_weights
from best_sentiment.training.finetune.adapt import FineTuner
from best_sentiment.training.finetune.examples import DocumentExample, Example, Labels, parts_of
from best_sentiment.training.rows.evaluate import evaluate_rows, scores_of
from best_sentiment.training.rows.examples import Located, PortrayalExample, locate
from best_sentiment.training.rows.teach import (
    FOLDS,
    MIN_TEXTS,
    Taught,
    log_comparison,
    other_text,
    text_numbers,
)

logger = logging.getLogger(__name__)

_MAX_HELD_OUT_TEXTS = 250
# An entity with no label wants the probabilities that it has, with this share of a row's weight.
_UNLABELLED_WEIGHT = 0.05


def fine_tuned(start: Model, corrected: Taught, hub_name: StrPath | None, seed: int) -> Model:
    """The corrected model, with a new encoder for portrayals unless held-out rows fare worse.

    Args:
        hub_name: What to fine-tune, if not a copy of the model's own encoder.
    """
    numbers = text_numbers((row for row in corrected.before if not row.holder), seed)
    if (texts := len(set(numbers.values()))) < FOLDS * MIN_TEXTS:
        logger.info(
            "Fine-tuning is left out: it needs %d texts whose rows have no holder, and has %d.",
            *(FOLDS * MIN_TEXTS, texts),
        )
        return corrected.model
    count = min(texts // FOLDS, _MAX_HELD_OUT_TEXTS)
    held_out = [row for row, number in numbers.items() if number < count]
    located = [Located(list(each.sentences()), []) for each in other_text(start)]
    located += locate(start, (row for row in numbers if numbers[row] >= count), warn_skipped)

    pipeline = start.pipeline
    own = replace(pipeline, encoder=pipeline.portrayal_encoder or pipeline.encoder)
    examples = [example for each in located for example in _document_examples(each)]
    encoder = FineTuner(own, hub_name, seed).learn_examples(examples)
    pipeline = replace(pipeline, portrayal_encoder=encoder)
    tuned = replace(corrected.model, pipeline=pipeline, portrayal=None)

    after = evaluate_rows(replace(tuned, trained_on=frozenset()), held_out, warn_skipped)
    before, rival = (scores_of(each, held_out) for each in (corrected.before, corrected.after))
    log_comparison("rows held out from fine-tuning", before, after)
    if after.falls_short_of(before) or after.falls_short_of(rival):
        logger.info("  the model does better on them without fine-tuning, so that is left out")
        return corrected.model
    return tuned


def _document_examples(located: Located) -> Iterator[DocumentExample]:
    wanted = [
        {x.node: _UNLABELLED_WEIGHT * each.encoding.classes("portrayal")[x.node] for x in anchors}
        for each in located.sentences
        for anchors in [(x for x in each.own_anchors if x.mention.kind == "entity")]
        if each.encoding
    ]
    for each in located.examples:
        assert isinstance(each, PortrayalExample)
        label = np.eye(len(SENTIMENT_LABELS))[SENTIMENT_LABELS.index(each.row.label)]
        for word, share in zip(each.occurrences, pooling_weights(each.occurrences), strict=True):
            wanted[word.sentence][word.node] = share * label
    examples = [Example(each.words) for each in located.sentences]
    for example, by_node in zip(examples, wanted, strict=True):
        if by_node:
            probabilities = np.array(list(by_node.values()), np.float32)
            example.labels["portrayal"] = Labels(np.array(list(by_node)), probabilities)
    parts = (examples[part] for part in parts_of(located.sentences))
    return (DocumentExample(part) for part in parts if any(each.labels for each in part))
