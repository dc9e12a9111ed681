"""Print precision, recall and F for a range of alphas (the paper's Table 4)."""

from __future__ import annotations

import argparse
from importlib.util import find_spec
from pathlib import Path

from best_sentiment.cli import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpora", type=Path, nargs="+", metavar="CORPUS", help="folders with gold best.xml files"
    )
    common.add_training_options(parser, recipe="paper")
    add = parser.add_argument
    add("--test", type=Path, metavar="CORPUS", help="(default: every fifth training document)")
    add("--alphas", type=float, nargs="+", metavar="SHARE", help="(default: the recipe's range)")
    add("--plot", type=Path, metavar="FILE", help="also draw them, as .png, .svg or .pdf")


def run(args: argparse.Namespace) -> int:
    from best_sentiment.errors import InputError
    from best_sentiment.report.grid import grid
    from best_sentiment.sentiment.recipe import RECIPES
    from best_sentiment.training.statistics import folds_of, sweep_alpha, sweep_table

    if args.plot and args.plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(
            args.plot, "is not the name of an image", "End its name in .png, .svg or .pdf"
        )
    if args.plot and not find_spec("matplotlib"):
        raise InputError(args.plot, "needs Matplotlib", "Install this package with its plot extra")
    with common.tallying() as tally:
        training = common.read_gold(args.corpora, args, tally)
        if args.test:
            test = common.read_gold([args.test], args, tally)
        else:
            training, test = next(folds_of(training))
    rows = sweep_alpha(
        training,
        test,
        args.alphas or RECIPES[args.recipe].alphas,
        recipe=args.recipe,
        vectors=args.vectors,
        genre=args.genre,
        seed=args.seed,
    )
    print(grid(sweep_table(rows)), end="")
    if args.plot:
        from best_sentiment.report.alpha_chart import draw_sweep

        draw_sweep(rows, args.plot)
    return common.status_of(tally)
