"""Train a model on your own labelled rows, or on annotated BeSt corpora."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from best_sentiment.cli import common, inputs
from best_sentiment.errors import BestSentimentError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sources",
        type=Path,
        nargs="+",
        metavar="LABELS|CORPUS",
        help="tables of text, target and label, corrected results, frames, or BeSt corpora",
    )
    common.add_training_options(parser, recipe="default")
    add("-o", "--output", type=Path, required=True, metavar="MODEL", help="the file to write")
    add(
        "--alpha",
        type=alpha,
        metavar="SHARE|auto",
        help="the objective share of stage 1's training set (default: auto; paper recipe: 0.5)",
    )
    add(
        "--specialise",
        choices=("forum", "newswire"),
        action="append",
        default=[],
        help="give this genre a classifier of its own, trained on it alone",
    )
    add("--fine-tune", action="store_true", help="train the encoder too (needs the finetune extra)")
    add(
        "--base",
        metavar="MODEL|NAME",
        help="a saved model to start from, or a hub encoder; with a corpus, only for --fine-tune",
    )
    inputs.add_label_options(parser)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.formats.labels.frames import holds_frames, read_frames
    from best_sentiment.formats.labels.reader import holds_labels
    from best_sentiment.storage import check_destination
    from best_sentiment.training.train import train

    check_destination(args.output)
    framed = [each for each in args.sources if holds_frames(each, args.encoding)]
    tables = [each for each in args.sources if holds_labels(each) and each not in framed]
    for kind, own in (("frames", framed), ("labelled rows", tables)):
        if 0 < len(own) < len(args.sources):
            other = next(each for each in args.sources if each not in own)
            raise BestSentimentError(f"{own[0]} holds {kind}, but {other} does not. Name one kind.")
    gold: Sequence[object]
    if tables:
        gold, status = inputs.read_labels(tables, args), 0
    else:
        inputs.refuse_label_options(args)
        with common.tallying() as tally:
            if framed:
                gold = list(tally.skip_errors(read_frames(framed, args.encoding)))
                for _ in gold:
                    tally.succeed()
            else:
                gold = common.read_gold(args.sources, args, tally)
        status = common.status_of(tally)
    with common.naming_errors() as errors:
        model = train(
            gold,
            recipe=args.recipe,
            vectors=args.vectors,
            alpha=args.alpha,
            genre=args.genre,
            specialise=args.specialise,
            fine_tune=args.fine_tune,
            base=args.base,
            seed=args.seed,
            on_error=errors.append,
        )
    model.save(args.output)
    common.print_error(f"wrote {args.output}")
    return common.SOME_FAILED if errors else status


def alpha(text: str) -> float | str:
    return text if text == "auto" else float(text)
