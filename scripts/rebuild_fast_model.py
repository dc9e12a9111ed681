"""Rebuild resources/model-fast from the default model, the open corpora and resources/labels.

Each stage is kept in the work folder, so a stopped run resumes.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from best_sentiment import load
from best_sentiment.files import make_folder
from best_sentiment.package_data import RESOURCES
from best_sentiment.storage import SHIPPED
from best_sentiment.training.finetune.export import export_encoder
from research.corpora.documents import read_documents
from research.corpora.open_corpora import read_open_corpora
from research.rebuild import fast
from research.rebuild.mixture import running_text_corpora, sentence_corpora, typical_sentences
from research.rebuild.pretrain import with_teacher_labels
from research.rebuild.shipped import fit_on_open_corpora, log_progress, write_folder


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("corpora", type=Path, help="the open corpora, laid out as in docs/model.md")
    add("work", type=Path, help="a folder for checkpoints")
    add("--labels", type=Path, default=RESOURCES / "labels")
    add("--output", type=Path, default=SHIPPED["fast"], metavar="FOLDER")
    args = parser.parse_args(argv)
    log_progress()

    make_folder(args.work)
    pipeline = load().pipeline
    assert pipeline.encoder
    sentences = read_open_corpora(args.corpora, args.labels)
    documents = read_documents(args.corpora, args.labels)
    corpora = sentence_corpora(sentences)
    corpora |= running_text_corpora(args.corpora, documents, pipeline.annotator)
    corpora = with_teacher_labels(pipeline.encoder, corpora, names=corpora)
    network = fast.make_fast(fast.halve(pipeline.encoder, corpora, args.work), corpora, args.work)
    encoder = export_encoder(network, typical_sentences(corpora))
    model = fit_on_open_corpora(encoder, sentences, documents)
    write_folder(replace(model, needs_cue=True), args.output)


if __name__ == "__main__":
    main()
