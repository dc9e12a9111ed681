"""Matching a document's gold pairs with its candidates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.document import Document, Sentiment, distinct_pairs
from best_sentiment.encoder.spec import NEUTRAL, POLARITY_CLASSES, UNNAMED, WRITER
from best_sentiment.sentiment.candidates import Candidates, Holder
from best_sentiment.sentiment.features import Features
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.text.authors import in_quotes, without_quoted_sentiments
from best_sentiment.training.frames import with_placed_frames

#: The label of a candidate that repeats a gold pair which another candidate stands for better.
REDUNDANT = -1


@dataclass(frozen=True, slots=True)
class SentenceLabels:
    """One sentence's candidates with their labels.

    Attributes:
        matches: The gold pair of each candidate that has one, by the candidate's index.
        missed: The features of the sentence's other gold pairs, and those pairs.
    """

    candidates: Candidates
    features: Features
    classes: NDArray[np.int8]
    matches: dict[int, Sentiment]
    missed: tuple[Features, list[Sentiment]]


def gold_pairs(document: Document, pipeline: Pipeline) -> list[Sentiment]:
    """The gold pairs that a recipe learns from, with one mention for each source entity."""
    if not pipeline.recipe.reads_quotes:
        document = without_quoted_sentiments(document)
    pairs = (x for x in document.sentiments or () if x.source or pipeline.recipe.has_null_source)
    return sorted(distinct_pairs(pairs), key=lambda pair: pair.polarity)


def label_documents(
    documents: Iterable[Document], pipeline: Pipeline
) -> Iterator[tuple[Document, list[SentenceLabels]]]:
    """Each document with the labels of its sentences."""
    for annotated in pipeline.annotator.annotate(documents):
        document, gold = annotated.document, defaultdict(list)
        if document.frames is not None:
            document = with_placed_frames(document)
        for pair in gold_pairs(document, pipeline):
            gold[pair.target.id].append(pair)
        # Newer corpora leave quotes unannotated, which does not make them objective.
        quotes_count = any(in_quotes(document, pairs[0].target.span) for pairs in gold.values())
        labelled = []
        for sentence in annotated.sentences():
            if quotes_count or not sentence.passage.quoted:
                own = [
                    (anchor, pair)
                    for anchor in sentence.own_anchors
                    for pair in gold.get(anchor.mention.id, ())
                ]
                labelled.append(_label(pipeline, sentence, document, own))
        yield document, labelled


def _label(
    pipeline: Pipeline,
    sentence: AnnotatedSentence,
    document: Document,
    gold: list[tuple[Anchor, Sentiment]],
) -> SentenceLabels:
    candidates = pipeline.candidates(sentence, document.genre)
    features = pipeline.features(candidates)
    classes = np.full(len(candidates), NEUTRAL, np.int8)
    matches, missed = {}, []
    for target, pair in gold:
        is_target = np.array([each is target for each in candidates.targets], bool)
        is_source = np.array([_holds(x, pair, document) for x in candidates.holders], bool)
        (rows,) = (is_target[candidates.target_of] & is_source[candidates.holder_of]).nonzero()
        if len(rows) == 0 or classes[rows[0]] != NEUTRAL:  # or it has the other polarity too
            missed.append((target, pair))
            continue
        # Gold names an entity, not one of its mentions, nor which kind of null source is meant.
        if pipeline.recipe.uses_pair_heads:
            rows = rows[features.log_probabilities("frame")[rows, NEUTRAL].argsort(kind="stable")]
        classes[rows] = REDUNDANT
        classes[rows[0]] = POLARITY_CLASSES[pair.polarity]
        matches[int(rows[0])] = pair
    others = Candidates.of(sentence, [(_holder(sentence, pair), target) for target, pair in missed])
    other_pairs = [pair for _, pair in missed]
    return SentenceLabels(
        candidates, features, classes, matches, (pipeline.features(others), other_pairs)
    )


def _holds(holder: Holder, pair: Sentiment, document: Document) -> bool:
    """Frames tell the writer from an unnamed source, where BeSt has one null source."""
    if document.frames is not None and pair.source is None:
        return holder.kind == pair.source_kind
    return holder.referent == pair.source_referent


def _holder(sentence: AnnotatedSentence, pair: Sentiment) -> Holder:
    if pair.source_kind == "unnamed":
        return Holder(UNNAMED, "unnamed", None)
    if pair.source is None or (
        sentence.author and sentence.author.referent == pair.source.referent
    ):
        return Holder(WRITER, "writer", pair.source)
    nodes = (
        each.node for each in sentence.anchors if each.mention.referent == pair.source.referent
    )
    return Holder(next(nodes, UNNAMED), "entity", pair.source)
