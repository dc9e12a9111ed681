"""Fitting the shipped model's portrayal layer.

The encoder's own head learns from every mention. The layer adjusts it to the targets that people
ask about.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from best_sentiment.document import Span
from best_sentiment.formats.labels.reader import read_labels
from best_sentiment.model import Model
from best_sentiment.training.rows.examples import PortrayalExample, examples_of
from best_sentiment.training.rows.portrayals import PortrayalLearner
from best_sentiment.training.rows.teach import other_text
from research.corpora.documents import LabelledDocument
from research.corpora.open_corpora import LabelledSentence

# In a longer text, most entities are places and things that no one would ask about.
_MAX_POST_LENGTH = 600


def with_portrayal_layer(
    model: Model, sentences: Sequence[LabelledSentence], documents: Sequence[LabelledDocument]
) -> Model:
    examples = portrayal_examples(model, sentences, documents)
    return PortrayalLearner(model, other_text(model)).fit(examples) if examples else model


def portrayal_examples(
    model: Model, sentences: Sequence[LabelledSentence], documents: Sequence[LabelledDocument]
) -> list[PortrayalExample]:
    rows = list(_rows(sentences, documents))
    examples = examples_of(model, read_labels(rows), lambda _: None) if rows else ()
    return [each for each in examples if isinstance(each, PortrayalExample)]


def _rows(
    sentences: Sequence[LabelledSentence], documents: Sequence[LabelledDocument]
) -> Iterator[dict[str, Any]]:
    def row(text: str, span: Span, label: str | None) -> dict[str, Any]:
        place = {"target": span.of(text), "target_start": span.start, "target_end": span.end}
        return {"text": text, **place, "label": label or "neutral"}

    for sentence in sentences:
        yield from (row(sentence.text, *each) for each in sentence.aspects if each.target.end)
    for document in documents:
        for each in document.entities:
            if each.portrayal and (each.type == "PER" or len(document.text) < _MAX_POST_LENGTH):
                yield row(document.text, each.mentions[0], each.portrayal)
