"""Rebuild resources/model from the open corpora and resources/labels.

Each stage is kept in the work folder, so a stopped run resumes. The teacher is also saved there as
a model of its own, teacher.model, which `train --fine-tune --base` accepts.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from best_sentiment import load
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.files import make_folder
from best_sentiment.package_data import RESOURCES
from best_sentiment.storage import SHIPPED
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from research.corpora.documents import read_documents
from research.corpora.open_corpora import read_open_corpora
from research.rebuild import pretrain
from research.rebuild.mixture import (
    running_text_corpora,
    sentence_corpora,
    typical_sentences,
)
from research.rebuild.shipped import fit_on_open_corpora, log_progress, write_folder


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("corpora", type=Path, help="the open corpora, laid out as in docs/model.md")
    add("work", type=Path, help="a folder for checkpoints")
    add("--teacher", default="FacebookAI/roberta-large")
    add("--student", default="sentence-transformers/all-MiniLM-L12-v2")
    add(
        "--start",
        type=Path,
        metavar="MODEL",
        help="train this on documents, in the student's place",
    )
    add("--labels", type=Path, default=RESOURCES / "labels")
    add("--output", type=Path, default=SHIPPED["default"], metavar="FOLDER")
    args = parser.parse_args(argv)
    log_progress()

    make_folder(args.work)
    sentences = read_open_corpora(args.corpora, args.labels)
    documents = read_documents(args.corpora, args.labels)
    corpora = sentence_corpora(sentences)
    if args.start:
        if (encoder := load(args.start).pipeline.encoder) is None:
            parser.error(f"{args.start} has no encoder")
        student = import_encoder(encoder)
    else:
        student = pretrain.train_on_sentences(args.student, corpora, args.work)
        encoder = export_encoder(student, typical_sentences(corpora))

    corpora |= running_text_corpora(args.corpora, documents, Annotator(encoder))
    typical = typical_sentences(corpora)

    teacher = export_encoder(pretrain.train_teacher(args.teacher, corpora, args.work), typical)
    if not (args.work / "teacher.model").exists():
        fit_on_open_corpora(teacher, sentences, documents).save(args.work / "teacher.model")
    student = pretrain.train_on_documents(student, corpora, args.work)
    student = pretrain.distil(student, pretrain.with_teacher_labels(teacher, corpora), args.work)
    encoder = export_encoder(student, typical)
    write_folder(fit_on_open_corpora(encoder, sentences, documents), args.output)


if __name__ == "__main__":
    main()
