"""Train a model on annotated BeSt corpora."""

from __future__ import annotations

import argparse
from pathlib import Path

from best_sentiment.cli import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    common.add_training_options(parser, recipe="default")
    add = parser.add_argument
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
    add("--base", metavar="NAME|MODEL", help="fine-tune this hub encoder or saved model instead")


def run(args: argparse.Namespace) -> int:
    from best_sentiment.storage import check_destination
    from best_sentiment.training.train import train

    check_destination(args.output)
    with common.tallying() as tally:
        documents = common.read_gold(args.corpora, args, tally)
    model = train(
        documents,
        recipe=args.recipe,
        vectors=args.vectors,
        alpha=args.alpha,
        genre=args.genre,
        specialise=args.specialise,
        fine_tune=args.fine_tune,
        base=args.base,
        seed=args.seed,
    )
    model.save(args.output)
    common.print_error(f"wrote {args.output}")
    return common.status_of(tally)


def alpha(text: str) -> float | str:
    return text if text == "auto" else float(text)
