"""Correcting a model by labelled rows, unless held-out rows show that this does harm."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from best_sentiment.annotation import AnnotatedDocument
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.formats.best.corpus import read_corpus
from best_sentiment.formats.labels.rows import LabelledRow
from best_sentiment.model import Model, fingerprint
from best_sentiment.package_data import RESOURCES
from best_sentiment.scoring.labels import MEASURES, LabelScores
from best_sentiment.training.rows.evaluate import Predictions, check_rows, scores_of
from best_sentiment.training.rows.examples import (
    OnError,
    PairExample,
    PortrayalExample,
    examples_of,
)
from best_sentiment.training.rows.pairs import PairLearner
from best_sentiment.training.rows.portrayals import PortrayalLearner

logger = logging.getLogger(__name__)

E = TypeVar("E", PortrayalExample, PairExample)

#: With fewer, held-out rows cannot tell a gain from luck.
MIN_TEXTS = 10
FOLDS = 5
#: Training compares every two of them.
MAX_PAIRS = 5000


class Taught(NamedTuple):
    """A model, and each row's label before teaching and, while that row was held out, after it."""

    model: Model
    before: Predictions
    after: Predictions


def teach(
    start: Model, rows: Sequence[LabelledRow | InputError], seed: int, on_error: OnError
) -> Taught:
    """Rows with no holder teach the portrayal, and those with one the pairs."""
    if (count := sum(isinstance(x, LabelledRow) and bool(x.holder) for x in rows)) > MAX_PAIRS:
        raise BestSentimentError(
            f"{count:,} rows have a holder, and the limit is {MAX_PAIRS:,}. "
            "Keep only those that you have checked."
        )
    examples = list(examples_of(start, rows, on_error))
    check_rows(start, [each.row for each in examples])
    other, steps, model = other_text(start), [], start
    if portrayals := [each for each in examples if isinstance(each, PortrayalExample)]:
        fit = PortrayalLearner(model, other).fit
        steps.append(cross_validate(model, fit, portrayals, seed, "rows with no holder"))
        model = steps[-1].model
    if pairs := [each for each in examples if isinstance(each, PairExample)]:
        learner = PairLearner(_reaching(pairs, model), other, pairs)
        steps.append(cross_validate(model, learner.fit, pairs, seed, "rows with a holder"))
        model = learner.memorise(pairs) if steps[-1].model is model else steps[-1].model
        wrong = [each for each in pairs if steps[-1].before[each.row] != each.row.label]
        mended = sum(each.predict(model) == each.row.label for each in wrong)
        logger.info("  the model now follows %d of the %d that correct it", mended, len(wrong))
    seen = start.trained_on | {fingerprint(each.row.document) for each in examples}
    return Taught(
        replace(model, trained_on=seen),
        {row: label for each in steps for row, label in each.before.items()},
        {row: label for each in steps for row, label in each.after.items()},
    )


def _reaching(pairs: Sequence[PairExample], model: Model) -> Model:
    """The model, made to consider every sentence if it passes over one with a labelled attitude."""
    polar = (match for each in pairs if each.row.label != "neutral" for match in each.matches)
    if all(model.considers(match.sentence) for match in polar if match.has_both.any()):
        return model
    logger.info("An attitude is in a sentence with no cue, so the model will now judge those too.")
    return replace(model, needs_cue=False)


def other_text(model: Model) -> list[AnnotatedDocument]:
    """The sample corpus as plain text, of which a corrected model should say what it did before."""
    corpus = read_corpus(RESOURCES / "sample")
    documents = (replace(each, mentions=None, sentiments=None) for each in corpus)
    return list(model.pipeline.annotator.annotate(documents))


def cross_validate(
    start: Model, fit: Callable[[Sequence[E]], Model], examples: Sequence[E], seed: int, what: str
) -> Taught:
    """What ``fit`` makes of all the examples, or ``start`` if that is better on held-out ones."""
    before = {each.row: each.predict(start) for each in examples}
    numbers = text_numbers(before, seed)
    if len(set(numbers.values())) < MIN_TEXTS:
        logger.info("%d %s: too few texts to learn from (under %d)", len(before), what, MIN_TEXTS)
        return Taught(start, before, before)
    after: Predictions = {}
    for fold in range(FOLDS):
        model = fit([each for each in examples if numbers[each.row] % FOLDS != fold])
        after |= {x.row: x.predict(model) for x in examples if numbers[x.row] % FOLDS == fold}
    old, new = (scores_of(each, before) for each in (before, after))
    log_comparison(f"{what}, each held out in turn", old, new)
    if new.falls_short_of(old):
        logger.info("  that is worse, so nothing is learned for other texts")
        return Taught(start, before, before)
    return Taught(fit(examples), before, after)


def text_numbers(rows: Iterable[LabelledRow], seed: int) -> dict[LabelledRow, int]:
    """The place of each row's text in a shuffled order, so that a split keeps its rows together."""
    texts = {row: fingerprint(row.document) for row in rows}
    shuffled = np.random.default_rng(seed).permutation(sorted(set(texts.values()))).tolist()
    places = {text: place for place, text in enumerate(shuffled)}
    return {row: places[text] for row, text in texts.items()}


def log_comparison(what: str, before: LabelScores, after: LabelScores) -> None:
    logger.info("%d %s:", len(after.outcomes), what)
    for name, (gain, (low, high), _) in after.against(before).items():
        logger.info(
            "  %-8s  before %.3f, after %.3f: %+.3f (95%% interval %+.3f to %+.3f)",
            *(MEASURES[name], getattr(before, name), getattr(after, name), gain, low, high),
        )
