"""Rebuild resources/model from the open corpora and resources/labels.

Each stage is kept in the work folder, so a stopped run resumes. The teacher is also saved there as
a model of its own, teacher.model, which `train --fine-tune --base` accepts.
"""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

from best_sentiment import load
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.files import make_folder, write_atomically
from best_sentiment.package_data import RESOURCES
from best_sentiment.storage import model_files
from best_sentiment.training.finetune.export import export_encoder, import_encoder
from research.corpora.documents import read_documents
from research.corpora.open_corpora import read_open_corpora
from research.rebuild.mixture import (
    coreference_corpora,
    document_corpora,
    sentence_corpora,
    typical_sentences,
)
from research.rebuild.pretrain import train_on_documents, train_student, train_teacher
from research.rebuild.shipped import fit_on_open_corpora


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
    add("--output", type=Path, default=RESOURCES / "model", metavar="FOLDER")
    args = parser.parse_args(argv)
    logging.basicConfig(format="%(asctime)s %(message)s")
    for package in ("best_sentiment", "research"):
        logging.getLogger(package).setLevel(logging.INFO)

    make_folder(args.work)
    sentences = read_open_corpora(args.corpora, args.labels)
    documents = read_documents(args.corpora, args.labels)
    corpora = sentence_corpora(sentences)
    if args.start:
        if (encoder := load(args.start).pipeline.encoder) is None:
            parser.error(f"{args.start} has no encoder")
        student = import_encoder(encoder)
    else:
        teacher = train_teacher(args.teacher, sentences, args.work / "teacher.pt")
        if not (args.work / "teacher.model").exists():
            large = export_encoder(teacher, typical_sentences(corpora))
            fit_on_open_corpora(large, sentences, ()).save(args.work / "teacher.model")
        student = train_student(args.student, teacher, sentences, args.work / "student.pt")
        encoder = export_encoder(student, typical_sentences(corpora))

    corpora |= document_corpora(documents, Annotator(encoder))
    corpora |= coreference_corpora(args.corpora, Annotator(encoder))
    network = train_on_documents(student, corpora, args.work)
    encoder = export_encoder(network, typical_sentences(corpora))
    make_folder(args.output)
    for name, data in model_files(fit_on_open_corpora(encoder, sentences, documents)).items():
        with write_atomically(args.output / name) as file:
            file.write(data)


if __name__ == "__main__":
    main()
