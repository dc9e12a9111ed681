"""The model from which MPQA 3.0's folds are fine-tuned. It has seen none of their documents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from best_sentiment import Model, load
from best_sentiment.document import GENRES
from best_sentiment.errors import warn_skipped, without_errors
from best_sentiment.formats.labels.frames import line_of_mpqa, read_frames
from best_sentiment.formats.mpqa import MpqaDocument
from best_sentiment.package_data import RESOURCES
from best_sentiment.sentiment.pipeline import Pipeline
from best_sentiment.sentiment.recipe import fine_tuned
from best_sentiment.training.finetune.adapt import fine_tuning_schedule
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from best_sentiment.training.finetune.gold import gold_examples
from best_sentiment.training.finetune.network import Network
from best_sentiment.training.svms import ENCODER_PRIOR
from research.corpora.documents import read_documents
from research.corpora.open_corpora import read_open_corpora
from research.mpqa_runs import write_lines
from research.rebuild import mixture
from research.rebuild.pretrain import Stage, train_stage, train_teacher

_EPOCHS = 2
# The documents with a smaller share of such sentences have half the words and a sixth of the cues.
_SHARE_WITH_OPINIONS = 0.3


def base_model(
    mpqa2: Sequence[MpqaDocument], work: Path, hub_name: str | None, corpora: Path | None
) -> Model:
    """The shipped encoder, or the hub's after the open corpora, trained on MPQA 2.0."""
    pipeline = load().pipeline
    assert pipeline.encoder
    if hub_name and corpora:
        network = _teacher(hub_name, corpora, pipeline, work)
    else:
        network = import_encoder(pipeline.encoder)
    pipeline = replace(pipeline, recipe=fine_tuned(pipeline.recipe))
    path = write_lines(work / "mpqa2.jsonl", map(line_of_mpqa, filter(_is_opinionated, mpqa2)))
    examples = gold_examples(without_errors(read_frames([path]), warn_skipped), pipeline)
    stage = Stage("mpqa2", replace(fine_tuning_schedule(network), epochs=_EPOCHS), {"all": (1,)})
    train_stage(network, stage, {"all": examples}, work)
    encoder = export_encoder(network, [x.words for each in examples for x in each.sentences])
    return Model(replace(pipeline, encoder=encoder), dict.fromkeys(GENRES, ENCODER_PRIOR))


def _teacher(hub_name: str, corpora: Path, pipeline: Pipeline, work: Path) -> Network:
    labels, annotator = RESOURCES / "labels", pipeline.annotator
    examples = mixture.sentence_corpora(read_open_corpora(corpora, labels))
    examples |= mixture.document_corpora(read_documents(corpora, labels), annotator)
    examples |= mixture.coreference_corpora(corpora, annotator)
    return train_teacher(hub_name, examples, work)


def _is_opinionated(document: MpqaDocument) -> bool:
    with_opinions = {opinion.sentence for opinion in document.opinions}
    return len(with_opinions) >= _SHARE_WITH_OPINIONS * len(document.sentences)
