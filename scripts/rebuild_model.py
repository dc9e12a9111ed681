"""Rebuild resources/model from the open corpora and resources/labels.

Each stage is kept in the work folder, so a stopped run resumes. The teacher is also saved there as
a model of its own, teacher.model, which `train --fine-tune --base` accepts.
"""

import argparse
import logging
from pathlib import Path

from best_sentiment.files import write_atomically
from best_sentiment.package_data import RESOURCES
from best_sentiment.storage import model_files
from best_sentiment.text.words import find_words
from best_sentiment.training.finetune.export import export_encoder
from research.corpora.open_corpora import read_open_corpora
from research.rebuild.pretrain import train_student, train_teacher
from research.rebuild.shipped import fit_on_open_corpora


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the open corpora, laid out as in docs/model.md")
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("--teacher", default="FacebookAI/roberta-large")
    parser.add_argument("--student", default="sentence-transformers/all-MiniLM-L12-v2")
    args = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("best_sentiment").setLevel(logging.INFO)

    args.work.mkdir(parents=True, exist_ok=True)
    sentences = read_open_corpora(args.corpora, RESOURCES / "labels")
    teacher = train_teacher(args.teacher, sentences, args.work / "teacher.pt")
    student = train_student(args.student, teacher, sentences, args.work / "student.pt")

    typical = [find_words(each.text)[0] for each in sentences if each.split == "train"]
    model = fit_on_open_corpora(export_encoder(student, typical), sentences)
    (RESOURCES / "model").mkdir(exist_ok=True)
    for name, data in model_files(model).items():
        with write_atomically(RESOURCES / "model" / name) as file:
            file.write(data)
    if not (args.work / "teacher.model").exists():
        large = fit_on_open_corpora(export_encoder(teacher, typical), sentences)
        large.save(args.work / "teacher.model")


if __name__ == "__main__":
    main()
