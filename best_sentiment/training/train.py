"""Training a model on annotated documents, or on labelled rows."""

from __future__ import annotations

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from statistics import mode
from typing import Any, Literal

import numpy as np

from best_sentiment.annotate.vectors import StaticVectors
from best_sentiment.document import GENRES, Document, Genre
from best_sentiment.errors import BestSentimentError, InputError, warn_skipped, without_errors
from best_sentiment.files import StrPath
from best_sentiment.formats.labels.frames import holds_frames, read_frames
from best_sentiment.formats.labels.reader import as_items, read_labels
from best_sentiment.formats.labels.rows import LabelledRow
from best_sentiment.model import Model, fingerprint, load
from best_sentiment.scoring.bootstrap import paired_bootstrap
from best_sentiment.scoring.counts import Counts, micro
from best_sentiment.sentiment.classifier import Classifier
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.sentiment.recipe import RECIPES, Recipe, fine_tuned
from best_sentiment.storage import names_model
from best_sentiment.training.rows.examples import OnError
from best_sentiment.training.rows.teach import teach
from best_sentiment.training.svms import (
    ENCODER_PRIOR,
    count_predictions,
    fit_classifier,
    require_every_class,
)
from best_sentiment.training.table import tabulate

logger = logging.getLogger(__name__)

#: With fewer, a bootstrap cannot tell a gain from luck.
MIN_HELD_OUT_DOCUMENTS = 5
_SHARE_HELD_OUT_FROM_ENCODER = 0.2


def train(
    documents: Any,
    *,
    recipe: str = "default",
    vectors: StrPath | None = None,
    alpha: float | Literal["auto"] | None = None,
    genre: Genre | None = None,
    specialise: Collection[Genre] = (),
    fine_tune: bool = False,
    base: StrPath | None = None,
    seed: int = 0,
    on_error: OnError = warn_skipped,
    **columns: Any,
) -> Model:
    """Train a model on labelled rows, or on the documents that have gold sentiments.

    Args:
        documents: A corpus's documents, files of frames, or whatever ``read_labels`` takes or
            gives. For rows, only the settings from ``fine_tune`` on apply.
        recipe: ``default`` corrects the shipped model, which stays as it is unless held-out
            documents show a gain. ``paper`` trains the Cool Cucumber system from nothing.
        vectors: A file of word vectors, ``glove`` or ``encoder``. The paper recipe takes ``glove``
            unless told otherwise; the default recipe takes none beside its encoder's.
        alpha: The share of objective pairs in stage 1's training set; by default the recipe's.
        genre: Train on documents of this genre alone.
        specialise: Genres that get a classifier of their own, trained on that genre alone.
        fine_tune: Train the encoder too. This needs the ``finetune`` extra.
        base: What to fine-tune in place of the shipped encoder: a saved model, or a BERT,
            RoBERTa or ModernBERT model on the Hugging Face hub. With rows, a saved model is the
            start of training even without ``fine_tune``.
        on_error: Is given each row that cannot be used. By default that is a warning.
        columns: The options of ``read_labels``, such as ``label_column``.
    """
    documents = as_items(documents)
    if documents and all(isinstance(x, str | PathLike) and holds_frames(x) for x in documents):
        documents = list(without_errors(read_frames(documents), on_error))
    if not all(map(_is_from_corpus, documents)) or (columns and not documents):
        settings = {"vectors": vectors, "alpha": alpha, "genre": genre, "specialise": specialise}
        settings["recipe"] = None if recipe == "default" else recipe
        if name := next(filter(settings.get, settings), None):
            raise BestSentimentError(f"`{name}=` is for a BeSt corpus. Leave it out for rows.")
        return _from_rows(read_labels(documents, **columns), fine_tune, base, seed, on_error)
    if columns:
        raise TypeError(f"train() takes no argument {min(columns)!r} with a corpus")
    if base and not fine_tune:
        raise BestSentimentError("`base=` names what to fine-tune, so it needs `fine_tune=`.")
    if fine_tune and (specialise or recipe != "default"):
        raise BestSentimentError("`fine_tune=` needs the default recipe, without `specialise=`.")
    annotated = annotated_documents(documents, genre)
    pipeline, shipped = starting_point(recipe, vectors)
    alphas = alphas_of(pipeline.recipe, alpha)

    model = None
    if shipped and fine_tune:
        model = _fine_tuned(annotated, pipeline, shipped, base, alphas, seed)
    if model is None:
        priors = shipped.classifiers if shipped else {}
        prior = priors.get(mode(each.genre for each in annotated))
        general = _classifier(annotated, pipeline, prior, alphas, seed)
        classifiers = dict(priors) if general is prior else dict.fromkeys(GENRES, general)
        for own in specialise:
            start = classifiers[own] if shipped else None
            own_documents = annotated_documents(annotated, own)
            classifiers[own] = _classifier(own_documents, pipeline, start, alphas, seed)
        if shipped and all(classifiers[each] is priors[each] for each in GENRES):
            model = shipped
        else:
            model = Model(pipeline, classifiers, shipped.implications if shipped else None)
    return replace(model, trained_on=frozenset(map(fingerprint, annotated)))


def _is_from_corpus(item: object) -> bool:
    return isinstance(item, Document) and (item.row is None or item.sentiments is not None)


def _from_rows(
    rows: Sequence[LabelledRow | InputError],
    fine_tune: bool,
    base: StrPath | None,
    seed: int,
    on_error: OnError,
) -> Model:
    if not fine_tune:
        return teach(load(base), rows, seed, on_error).model
    with _needing_the_extra():
        from best_sentiment.training.finetune import rows as tuning
    hub_name = base if base and not names_model(base) else None
    start = load(None if hub_name else base)
    return tuning.fine_tuned(start, teach(start, rows, seed, on_error), hub_name, seed)


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise BestSentimentError(
            f"Fine-tuning needs {error.name}. Install this package with its finetune extra."
        ) from error


def _classifier(
    documents: Sequence[Document],
    pipeline: Pipeline,
    prior: Classifier | None,
    alphas: Sequence[float],
    seed: int,
) -> Classifier:
    table = tabulate(documents, pipeline)
    classifier, held_out = fit_classifier(table, pipeline.recipe, alphas, seed, prior)
    if prior is None:
        logger.info("alpha %g: held-out strict F %.3f", classifier.alpha, micro(held_out).f1)
        return classifier
    gains = _gains("the correction", held_out, count_predictions(prior, table))
    return classifier if gains else prior


def _fine_tuned(
    documents: Sequence[Document],
    pipeline: Pipeline,
    shipped: Model,
    base: StrPath | None,
    alphas: Sequence[float],
    seed: int,
) -> Model | None:
    """A model with an encoder of its own, or None if that is no gain.

    The SVMs must see the encoder at work on unseen text, so it learns from their documents last.
    """
    with _needing_the_extra():
        from best_sentiment.training.finetune.adapt import FineTuner
    if len(documents) < 2 * MIN_HELD_OUT_DOCUMENTS:
        raise BestSentimentError(
            f"Fine-tuning needs {2 * MIN_HELD_OUT_DOCUMENTS} annotated documents, and there are "
            f"{len(documents)}. Add more, or train without `fine_tune=`."
        )
    shuffled = [documents[at] for at in np.random.default_rng(seed).permutation(len(documents))]
    count = max(MIN_HELD_OUT_DOCUMENTS, round(_SHARE_HELD_OUT_FROM_ENCODER * len(documents)))
    table = tabulate(shuffled[:count], pipeline)
    require_every_class(table, "documents held out from the encoder")
    before = count_predictions(shipped.classifiers[mode(x.genre for x in documents)], table)
    pipeline = replace(pipeline, recipe=fine_tuned(pipeline.recipe))
    tuner = FineTuner(pipeline, base, seed)
    table = tabulate(shuffled[:count], replace(pipeline, encoder=tuner.learn(shuffled[count:])))
    classifier, held_out = fit_classifier(table, pipeline.recipe, alphas, seed, ENCODER_PRIOR)
    if not _gains("the fine-tuned encoder", held_out, before):
        return None
    tuned = replace(pipeline, encoder=tuner.learn(shuffled[:count]))
    return Model(tuned, dict.fromkeys(GENRES, classifier), shipped.implications)


def _gains(what: str, held_out: list[Counts], shipped: list[Counts]) -> bool:
    comparison = paired_bootstrap(held_out, shipped)
    gains = len(held_out) >= MIN_HELD_OUT_DOCUMENTS and comparison.interval.low > 0
    logger.info(
        "On %d held-out documents %s has strict F %.3f, against %.3f without it: %s.",
        *(len(held_out), what, micro(held_out).f1, micro(shipped).f1),
        "adopted" if gains else "no clear gain, so it is left out",
    )
    return gains


def starting_point(name: str, vectors: StrPath | None) -> tuple[Pipeline, Model | None]:
    """A recipe's pipeline, and the shipped model if training is to correct it."""
    if name not in RECIPES:
        raise BestSentimentError(f"There is no recipe {name!r}. Choose {' or '.join(RECIPES)}.")
    recipe = RECIPES[name]
    shipped = load() if recipe.uses_pair_heads or vectors == "encoder" else None
    if vectors is None and not recipe.uses_pair_heads:
        vectors = "glove"
    static = StaticVectors.open(vectors) if vectors and vectors != "encoder" else None
    if vectors and recipe.uses_pair_heads:
        recipe = replace(
            recipe,
            subjectivity_blocks=(*recipe.subjectivity_blocks, "window_vector"),
            polarity_blocks=(*recipe.polarity_blocks, "sentence_vector"),
        )
    pipeline = Pipeline(recipe, shipped.pipeline.encoder if shipped else None, static)
    return pipeline, shipped if recipe.uses_pair_heads else None


def alphas_of(recipe: Recipe, alpha: float | Literal["auto"] | None) -> Sequence[float]:
    alpha = recipe.alpha if alpha is None else alpha
    if alpha is None or alpha == "auto":
        return recipe.alphas
    if not 0 < alpha < 1:
        raise BestSentimentError(f"`alpha=` is {alpha}. Give a share between 0 and 1, or auto.")
    return [alpha]


def annotated_documents(documents: Iterable[Document], genre: Genre | None) -> list[Document]:
    chosen = [x for x in documents if x.sentiments is not None and genre in (None, x.genre)]
    if not chosen:
        raise BestSentimentError(
            f"There are no annotated {genre + ' ' if genre else ''}documents to train on. "
            "Check that the corpus has gold best.xml files."
        )
    for document in chosen:
        if not document.text:
            raise InputError(document.name, "has no source text", "Add its source file")
    return chosen
