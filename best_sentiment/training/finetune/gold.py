"""Training examples from annotated documents."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter

import numpy as np

from best_sentiment.document import Document, Span
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.encoder.spec import NEUTRAL, POLARITY_CLASSES
from best_sentiment.entities.links import LIKELY, Choices, score_links
from best_sentiment.entities.mention_vectors import MentionVectors
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.training.finetune.examples import (
    DocumentExample,
    Example,
    Labels,
    keep_word_and_link_heads,
    mention_labels,
    parts_of,
)
from best_sentiment.training.finetune.framed import (
    absent_holders,
    framed_pairs,
    labelled_within,
    teach_cues,
)
from best_sentiment.training.labels import REDUNDANT, SentenceLabels, label_documents


def gold_examples(documents: Iterable[Document], pipeline: Pipeline) -> list[DocumentExample]:
    """The documents' gold labels, and for all else what the pipeline's encoder says."""
    return [
        _document_example(sentences[part], document, pipeline.encoder)
        for document, sentences in label_documents(documents, pipeline)
        for part in parts_of([each.candidates.sentence for each in sentences])
    ]


def _document_example(
    labels: Sequence[SentenceLabels], document: Document, encoder: Encoder | None
) -> DocumentExample:
    sentences = [each.candidates.sentence for each in labels]
    document = labelled_within(document, Span(sentences[0].span.start, sentences[-1].span.end))
    examples = [_example(each, document) for each in labels]
    if not (encoder and encoder.spec.mention_heads):
        return DocumentExample(examples)
    vectors = MentionVectors(sentences)
    ((table, *choices),) = score_links([sentences], vectors, encoder, all_owners=True)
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
    features, sentence = labels.features, labels.candidates.sentence
    assert sentence.encoding is not None
    example = Example(sentence.words)
    keep_word_and_link_heads(example, sentence.encoding)

    missed, missed_pairs = labels.missed
    attitudes = defaultdict(set)
    for (holder, target), label in zip(
        features.nodes.tolist(), labels.classes.tolist(), strict=True
    ):
        if label != REDUNDANT:
            attitudes[holder, target].add(label)
    # A holder from another sentence is, to the encoder, an unnamed one.
    for (holder, target), pair in zip(missed.nodes.tolist(), missed_pairs, strict=True):
        attitudes[holder, target].add(POLARITY_CLASSES[pair.polarity])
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
