"""Pair F on MPQA 3.0 in five folds, through `convert`, `train --fine-tune` and `analyze`.

Every stage is kept in the work folder, so a stopped run resumes. Give each encoder its own folder.
"""

import argparse
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from benchmark_converted_mpqa import command
from best_sentiment import load
from best_sentiment.files import make_folder
from best_sentiment.formats.mpqa import MpqaDocument, read_mpqa3
from best_sentiment.formats.results import read_run
from best_sentiment.report.grid import grid
from best_sentiment.training.statistics import folds_of
from research.corpora.mpqa2 import read_mpqa2
from research.corpora.open_corpora import json_lines
from research.document_psl import without_and_with_stances
from research.mpqa_base import base_model
from research.mpqa_runs import HEADER, Run, count, gain, row, sentiments_of, write_lines
from research.rebuild.shipped import log_progress

#: Documents to train on, and documents to test on.
Fold = tuple[list[MpqaDocument], list[MpqaDocument]]

DESIGN_DOCUMENTS = 11


def design_split(corpus: Sequence[MpqaDocument]) -> Fold:
    """The first fold's training documents, less and with those on which designs are compared."""
    training, _ = next(folds_of(corpus))
    shuffled = [training[at] for at in np.random.default_rng(0).permutation(len(training))]
    return shuffled[DESIGN_DOCUMENTS:], shuffled[:DESIGN_DOCUMENTS]


def run_fold(fold: Fold, lines: Mapping[str, object], base: Path, folder: Path) -> dict[str, Run]:
    """Each system's counts on a fold's test documents."""
    training, test = fold
    make_folder(folder)
    if not (path := folder / "fine-tuned.model").exists():
        labels = write_lines(folder / "train.jsonl", (lines[each.name] for each in training))
        command("train", labels, "-o", path, "--fine-tune", *["--base", base] * base.exists())
    texts = write_lines(folder / "test.jsonl", ({"id": x.name, "text": x.text} for x in test))
    command("analyze", texts, "--model", path, "-o", folder / "run")

    model = load(path)
    if model.pipeline.recipe.name != "fine-tuned":
        print(f"{folder.name} kept the shipped encoder: fine-tuning showed no clear gain.")
    plain, stances = zip(*(without_and_with_stances(model, x.text) for x in test), strict=True)
    return {
        "fine-tuned": count(test, map(sentiments_of, read_run(folder / "run"))),
        "without PSL": count(test, plain),
        "with stances instead": count(test, stances),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    add("work", type=Path, help="a folder for the folds' files and models")
    add("--mpqa2", type=Path, help="MPQA 2.0's archive, which the encoder learns before the folds")
    add("--encoder", help="start from this hub model, not the shipped one")
    add("--corpora", type=Path, help="the open corpora, which the hub model learns first")
    add("--design", action="store_true", help="only try it on the design documents")
    add("--jobs", type=int, default=1, help="how many folds to run at once")
    args = parser.parse_args()
    if bool(args.encoder) != bool(args.corpora) or (args.encoder and not args.mpqa2):
        parser.error("--encoder and --corpora go together, and need --mpqa2")
    log_progress()

    make_folder(args.work)
    corpus, frames = read_mpqa3(args.mpqa), args.work / "mpqa.jsonl"
    if not frames.exists():
        command("convert", args.mpqa, "-o", frames)
    base: Path = args.work / "base.model"
    if args.mpqa2 and not base.exists():
        mpqa2 = list(read_mpqa2(args.mpqa2, corpus))
        base_model(mpqa2, args.work, args.encoder, args.corpora).save(base)
    lines = {each["id"]: each for each in json_lines(frames)}
    design = design_split(corpus)
    folds = {f"fold-{number}": each for number, each in enumerate(folds_of(corpus))}
    folds = {"design": design} if args.design else folds

    runs: dict[str, Run] = defaultdict(list)
    with ThreadPoolExecutor(args.jobs) as pool:
        for own in pool.map(lambda x: run_fold(folds[x], lines, base, args.work / x), folds):
            for system, counts in own.items():
                runs[system] += counts
    tested = (each for _, test in folds.values() for each in test)
    pairs = zip(runs["fine-tuned"], tested, strict=True)
    if unseen := [counts for counts, gold in pairs if gold not in design[1]]:
        runs["on the documents not used for design"] = unseen
    print(grid([HEADER, *map(row, runs, runs.values())]))
    print(gain("PSL within sentences", runs["fine-tuned"], runs["without PSL"]))
    print(gain("stances across the document", runs["with stances instead"], runs["without PSL"]))


if __name__ == "__main__":
    main()
