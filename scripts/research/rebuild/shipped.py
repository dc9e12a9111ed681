"""Fitting what sits on the shipped encoder: the SVMs, the PSL step and the portrayal layer."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from best_sentiment.document import Document
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.encoder.spec import NEUTRAL, POLARITY_CLASSES
from best_sentiment.files import make_folder, write_atomically
from best_sentiment.model import Model
from best_sentiment.psl.inference import infer
from best_sentiment.psl.programs import load_program
from best_sentiment.psl.rules import Program
from best_sentiment.psl.weights import fit_weights
from best_sentiment.scoring.counts import micro
from best_sentiment.sentiment.classifier import Classifier
from best_sentiment.sentiment.implications import Implications
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.sentiment.predictions import results_of
from best_sentiment.sentiment.recipe import DEFAULT
from best_sentiment.sentiment.scenes import scene_of
from best_sentiment.storage import model_files
from best_sentiment.training.labels import REDUNDANT, label_documents
from best_sentiment.training.svms import (
    ENCODER_PRIOR,
    Scores,
    count_predictions,
    fit_classifier,
    fit_sigmoid,
)
from best_sentiment.training.table import PairTable, tabulate
from research.corpora.conversion import from_directed, from_documents, from_frames
from research.corpora.documents import LabelledDocument
from research.corpora.open_corpora import LabelledSentence
from research.rebuild.portrayals import with_portrayal_layer

logger = logging.getLogger(__name__)

# A higher one would shut out pairs toward absent owners, which these labels cannot credit.
_TRUTH_THRESHOLDS = np.arange(0.2, 0.41, 0.025)


def fit_on_open_corpora(
    encoder: Encoder, sentences: Sequence[LabelledSentence], documents: Sequence[LabelledDocument]
) -> Model:
    """A whole model for an encoder that was trained on the ``train`` split."""
    pipeline = Pipeline(DEFAULT, encoder)
    fitting = [sentence for sentence in sentences if sentence.split == "fit"]
    framed = from_frames([each for each in fitting if each.frames is not None], pipeline.annotator)
    documents = [each for each in documents if each.split == "fit"]
    framed += from_documents(documents, pipeline.annotator)
    directed = [from_directed("", each.text, [*each.directed]) for each in fitting if each.directed]
    table = tabulate([*framed, *directed], pipeline)
    is_framed = table.document_of < len(framed)
    forum = _fit(table.select(is_framed))
    # Between two names in the news, people's labels take the place of the model-labelled frames.
    # They say nothing of the writer's attitudes, nor of an unnamed holder's.
    both_names = table["subjectivity_odds"].by_pair()[:, -1] == 1
    # A slight correction may score as well on all the pairs, and yet not follow those few.
    newswire = _fit(table.select(is_framed != both_names), may_be_slight=False)
    tp, fp, fn = np.sum(count_predictions(forum, table)[: len(framed)], 0)
    implications = _fit_implications(framed, pipeline, forum, tp, 2 * tp + fp + fn)
    model = Model(pipeline, {"forum": forum, "newswire": newswire}, implications)
    return with_portrayal_layer(model, fitting, documents)


def write_folder(model: Model, folder: Path) -> None:
    """Save a model as the package holds it."""
    make_folder(folder)
    for name, data in model_files(model).items():
        with write_atomically(folder / name) as file:
            file.write(data)


def log_progress() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    for package in ("best_sentiment", "research"):
        logging.getLogger(package).setLevel(logging.INFO)


def _fit(table: PairTable, *, may_be_slight: bool = True) -> Classifier:
    polar = table.document_of[table.classes != NEUTRAL]
    table = replace(table, gold_counts=np.bincount(polar, minlength=len(table.gold_counts)))
    classifier, held_out = fit_classifier(
        table, DEFAULT, DEFAULT.alphas, 0, ENCODER_PRIOR, may_be_slight=may_be_slight
    )
    logger.info("alpha %g: held-out F %.3f", classifier.alpha, micro(held_out).f1)
    return classifier


def _fit_implications(
    documents: Sequence[Document],
    pipeline: Pipeline,
    classifier: Classifier,
    hits: float,
    size: float,
) -> Implications:
    """Raise F, which is ``2 * hits / size`` before anything is added."""
    staged, scenes = [], []
    for _, sentences in label_documents(documents, pipeline):
        for each in (each for each in sentences if each.candidates):
            scores = classifier.classify(each.features)
            (result,) = results_of(each.features, scores, with_cues=True)
            if scene := scene_of(result):
                staged.append((scene, each.classes))
                scenes.append(scene.scene)

    def additions(program: Program) -> tuple[Scores, NDArray[np.bool_]]:
        """The truth of each pair that the program might add, and whether it is right."""
        truths, right = [], []
        for (scene, classes), conclusions in zip(staged, infer(scenes, program), strict=True):
            for index, pair, truth, _ in scene.conclusions(conclusions):
                is_new = index not in scene.result.predictions and classes[index] != REDUNDANT
                if is_new and truth > _TRUTH_THRESHOLDS[0] and conclusions.derivation(pair):
                    truths.append(truth)
                    right.append(classes[index] == POLARITY_CLASSES[pair[2]])
        return np.array(truths, np.float32), np.array(right, bool)

    def best(program: Program) -> tuple[float, float]:
        truths, right = additions(program)
        return max(
            (2 * (hits + right[truths > cut].sum()) / (size + (truths > cut).sum()), float(cut))
            for cut in _TRUTH_THRESHOLDS
        )

    program = fit_weights(load_program("default"), lambda each: best(each)[0], min_gain=2e-4)
    f1, threshold = best(program)
    logger.info("PSL at %.3f takes F on frames from %.4f to %.4f", threshold, 2 * hits / size, f1)
    return Implications(program, threshold, fit_sigmoid(*additions(program)))
