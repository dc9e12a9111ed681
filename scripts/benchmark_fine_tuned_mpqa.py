"""Pair F on MPQA 3.0 in five folds, through `convert`, `train --fine-tune` and `analyze`.

Every stage is kept in the work folder, so a stopped run resumes. Give each encoder its own folder.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmark_converted_mpqa import command
from best_sentiment import Model, load
from best_sentiment.document import GENRES
from best_sentiment.files import make_folder
from best_sentiment.formats.mpqa import MpqaDocument, read_mpqa3
from best_sentiment.formats.results import read_run
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.grid import grid
from best_sentiment.training.statistics import folds_of
from best_sentiment.training.svms import ENCODER_PRIOR
from research.document_psl import with_stances
from research.mpqa_runs import HEADER, Run, count, gain, row, sentiments_of

DESIGN_DOCUMENTS = 11


def design_split(corpus: Sequence[MpqaDocument]) -> tuple[list[MpqaDocument], list[MpqaDocument]]:
    """The first fold's training documents, less and with those on which designs are compared."""
    training, _ = next(folds_of(corpus))
    shuffled = [training[at] for at in np.random.default_rng(0).permutation(len(training))]
    return shuffled[DESIGN_DOCUMENTS:], shuffled[:DESIGN_DOCUMENTS]


def base_model(args: argparse.Namespace, left_out: Sequence[MpqaDocument]) -> Model:
    """The hub's encoder after the open data, and then perhaps MPQA 2.0 less what MPQA 3.0 has."""
    from best_sentiment.training.finetune.export import export_encoder
    from research.corpora.documents import read_documents
    from research.corpora.mpqa2 import read_mpqa2
    from research.corpora.open_corpora import read_open_corpora
    from research.rebuild import mixture
    from research.rebuild.pretrain import train_teacher
    from research.rebuild.shipped import log_progress
    from research.rebuild.span_opinions import learn_span_opinions

    log_progress()
    pipeline, labels = load().pipeline, RESOURCES / "labels"
    corpora = mixture.sentence_corpora(read_open_corpora(args.corpora, labels))
    corpora |= mixture.document_corpora(read_documents(args.corpora, labels), pipeline.annotator)
    corpora |= mixture.coreference_corpora(args.corpora, pipeline.annotator)
    network = train_teacher(args.encoder, corpora, args.work)
    if args.mpqa2:
        # Some news stories recur under other names.
        tested = {tuple(span.of(x.text).split()) for x in left_out for span in x.sentences}
        sentences = read_mpqa2(args.mpqa2, {each.name for each in left_out})
        unseen = [each for each in sentences if tuple(each.text.split()) not in tested]
        encoder = learn_span_opinions(network, unseen, args.work / "mpqa2.checkpoint")
    else:
        encoder = export_encoder(network, mixture.typical_sentences(corpora))
    return Model(replace(pipeline, encoder=encoder), dict.fromkeys(GENRES, ENCODER_PRIOR))


def write_lines(path: Path, rows: Iterable[object]) -> Path:
    path.write_text("".join(f"{json.dumps(each)}\n" for each in rows))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    add("work", type=Path, help="a folder for the folds' files and models")
    add("--encoder", help="start from this hub model, not the shipped one; needs --corpora")
    add("--corpora", type=Path, help="the open corpora, which the hub model learns first")
    add("--mpqa2", type=Path, help="MPQA 2.0's archive, which the hub model learns next")
    add("--design", action="store_true", help="only try it on the design documents")
    args = parser.parse_args()
    if bool(args.encoder) != bool(args.corpora) or (args.mpqa2 and not args.encoder):
        parser.error("--encoder and --corpora go together, and --mpqa2 needs them")

    make_folder(args.work)
    corpus, frames, base = read_mpqa3(args.mpqa), args.work / "mpqa.jsonl", args.work / "base.model"
    if not frames.exists():
        command("convert", args.mpqa, "-o", frames)
    if args.encoder and not base.exists():
        base_model(args, corpus).save(base)
    lines = {each["id"]: each for each in map(json.loads, frames.read_text().splitlines())}
    folds = {f"fold-{number}": each for number, each in enumerate(folds_of(corpus))}
    design = design_split(corpus)

    runs: dict[str, Run] = defaultdict(list)
    for name, (training, test) in ({"design": design} if args.design else folds).items():
        make_folder(folder := args.work / name)
        if not (path := folder / "fine-tuned.model").exists():
            labels = write_lines(folder / "train.jsonl", (lines[each.name] for each in training))
            command("train", labels, "-o", path, "--fine-tune", *["--base", base] * base.exists())
        texts = write_lines(folder / "test.jsonl", ({"id": x.name, "text": x.text} for x in test))
        command("analyze", texts, "--model", path, "-o", folder / "run")
        counts = count(test, map(sentiments_of, read_run(folder / "run")))
        runs["fine-tuned"] += counts
        if not args.design:
            unseen = (x for x, gold in zip(counts, test, strict=True) if gold not in design[1])
            runs["on the documents not used for design"] += unseen

        model = replace(load(path), implications=None)
        if model.pipeline.recipe.name != "fine-tuned":
            print(f"{name} kept the shipped encoder: fine-tuning showed no clear gain.")
        runs["without PSL"] += count(test, (model.analyze(each.text) for each in test))
        runs["with stances instead"] += count(test, (with_stances(model, x.text) for x in test))
    print(grid([HEADER, *map(row, runs, runs.values())]))
    print(gain("PSL within sentences", runs["fine-tuned"], runs["without PSL"]))
    print(gain("stances across the document", runs["with stances instead"], runs["without PSL"]))


if __name__ == "__main__":
    main()
