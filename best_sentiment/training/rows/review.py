"""Picking the rows that are most worth a person's time: uncertain, varied, and never twice."""

from __future__ import annotations

import hashlib
import heapq
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from best_sentiment.annotation import AnnotatedDocument
from best_sentiment.classification import Targets, documents_and_targets
from best_sentiment.document import Document
from best_sentiment.encoder.runtime import Floats
from best_sentiment.errors import BestSentimentError, InputError, warn_skipped
from best_sentiment.formats.columns import named_columns
from best_sentiment.formats.labels.sheet import MAX_CELL_LENGTH, pair_row, portrayal_row
from best_sentiment.formats.python_rows import documents_in
from best_sentiment.formats.results import to_rows
from best_sentiment.model import Model, fingerprint, load
from best_sentiment.sentiment.portrayal import PortrayalLayer
from best_sentiment.sentiment.predictions import Prediction
from best_sentiment.sentiment.targets import Search, follow
from best_sentiment.text.language import require_english
from best_sentiment.text.targets import TargetNames
from best_sentiment.training.rows.examples import OnError, Pooled, layer_of

#: The rows are picked from at most this many texts, drawn at random.
MAX_POOL = 5000

# The linear model that `pick` supposes: its inputs, its bias's prior, and what a mean label tells.
_AXES, _BIAS_SPREAD, _INFORMATION = 64, 0.3, 0.15
# What a repost adds to a text, or changes in it.
_NOT_WORDING = re.compile(r"https?://\S+|^rt @\w+|[\W\d_]+")


class Option(NamedTuple):
    """A row that might be picked, with the probability of each label and a vector for variety."""

    cells: dict[str, Any]
    probabilities: Floats
    vector: Floats


class _Question(NamedTuple):
    document: Document
    searches: Sequence[Search]


def review(
    texts: Any,
    target: TargetNames | None = None,
    *,
    target_column: str | None = None,
    text_column: str | None = None,
    rows: int = 200,
    model: Model | None = None,
    seed: int = 0,
    on_error: OnError = warn_skipped,
) -> list[dict[str, Any]]:
    """The rows most worth checking, with the model's guess as their label, the best first.

    The texts and targets are as for ``classify``. With no target, the rows are pairs of a holder
    and a target, as from ``analyze``. Texts that the model was trained on are passed over.
    """
    if rows < 1:
        raise BestSentimentError(f"`rows=` is {rows}. Ask for one or more.")
    model = model or load()
    layer = layer_of(model)
    if target is None and target_column is None:
        items, targets = documents_in(texts, named_columns(text=text_column)), None
    else:
        items, targets = documents_and_targets(texts, target, target_column, text_column)
    questions = _questions(items, targets, model, on_error)
    pool = heapq.nsmallest(max(MAX_POOL, rows), questions, lambda x: _lot(x.document, seed))
    annotated = model.pipeline.annotator.annotate(replace(x, mentions=None) for x, _ in pool)
    options: list[Option] = []
    for each, (_, searches) in zip(annotated, pool, strict=True):
        options += _portrayals(each, searches, layer) if targets else _pairs(each, model)
    options = list({_wording(each.cells): each for each in options}.values())
    if not options:
        raise BestSentimentError(
            "There is no row to check: no text mentions a target, or the model was trained on all "
            "that do. Check the targets' names, or give other texts."
        )
    return [options[at].cells for at in pick(options, rows, seed)]


def pick(options: Sequence[Option], count: int, seed: int) -> list[int]:
    """Each in turn, the row whose label would most reduce a linear model's doubt about them all.

    This is greedy optimal design. It favours rows that are uncertain, typical of many others, and
    unlike those picked already.
    """
    vectors = np.array([each.vector for each in options])
    vectors = vectors - vectors.mean(0)
    axes = np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -_AXES:]
    spread = np.sqrt(vectors.var(0).sum()) or 1
    doubts = np.sqrt((1 - np.square([each.probabilities for each in options]).sum(1)).clip(1e-6))
    rows = np.c_[vectors @ axes / spread, np.full(len(vectors), _BIAS_SPREAD)]
    rows *= np.sqrt(_INFORMATION * doubts / doubts.mean())[:, None]
    moments, covariance = rows.T @ rows, np.eye(rows.shape[1])
    luck = np.random.default_rng(seed).uniform(0.8, 1, len(rows))
    picked: list[int] = []
    for _ in range(min(count, len(rows))):
        shifts = rows @ covariance
        variances = 1 + (shifts * rows).sum(1)
        gains = luck * (shifts @ moments * shifts).sum(1) / variances
        gains[picked] = -1
        picked.append(best := int(gains.argmax()))
        covariance -= np.outer(shifts[best], shifts[best]) / variances[best]
    return picked


def portrayal_option(cells: dict[str, Any], pooled: Pooled, layer: PortrayalLayer) -> Option:
    return Option(cells, softmax(pooled.logits(layer)), pooled.features)


def _questions(
    items: Iterable[Document | InputError], targets: Targets | None, model: Model, on_error: OnError
) -> Iterator[_Question]:
    for item in items:
        try:
            if isinstance(item, InputError):
                raise item
            if len(item.text.encode("utf-16-le", "replace")) > 2 * MAX_CELL_LENGTH:
                raise InputError(item.name, "is too long for a spreadsheet's cell", "Split it")
            prose, asked = require_english(item).prose(), targets and targets.for_document(item)
        except InputError as error:
            on_error(error)
            continue
        searches = [search for each in asked or () if (search := Search.of(each, item, prose))]
        if (searches or not targets) and fingerprint(item) not in model.trained_on:
            yield _Question(item, searches)


def _lot(document: Document, seed: int) -> bytes:
    return hashlib.sha256(ascii((seed, document.name, document.text)).encode()).digest()


def _wording(cells: dict[str, Any]) -> tuple[str, str]:
    return _NOT_WORDING.sub("", cells["sentence"].casefold()), cells["target"].casefold()


def _portrayals(
    annotated: AnnotatedDocument, searches: Sequence[Search], layer: PortrayalLayer
) -> Iterator[Option]:
    sentences = list(annotated.sentences())
    for search, followed in zip(searches, follow(annotated, searches, layer), strict=True):
        if followed:
            cells = portrayal_row(annotated.document, search.target, followed.portrayal)
            yield portrayal_option(cells, Pooled.of(followed.occurrences, sentences), layer)


def _pairs(annotated: AnnotatedDocument, model: Model) -> Iterator[Option]:
    """The least certain candidate of each sentence."""
    document, model = annotated.document, replace(model, needs_cue=False)
    features = [model.pipeline.features(each) for each in model.candidates(annotated)]
    results = [result for each in features for result in model.judge(each, document.genre)]
    if model.implications:
        model.implications.add_to([(result, {}) for result in results])
    for own, result in zip(features, results, strict=True):
        _, positive, negative = result.scores
        probabilities = np.c_[1 - positive - negative, positive, negative]
        index = int(np.square(probabilities).sum(1).argmin())
        guess = result.predictions.get(index)
        alone = replace(result, predictions={index: Prediction("pos", 0)}, toward_owners=[])
        (exported,) = to_rows(replace(document, sentiments=tuple(alone.sentiments(document.text))))
        cells = pair_row(document, exported, guess.polarity if guess else "neutral")
        yield Option(cells, probabilities[index], own["pair_vector"].by_pair()[index].copy())
