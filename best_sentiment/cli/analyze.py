"""Find who feels what toward whom in plain text, tables or BeSt sources."""

from __future__ import annotations

import argparse
import sys

from best_sentiment.cli import common, inputs
from best_sentiment.errors import BestSentimentError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--format",
        choices=("table", "jsonl", "csv", "html", "best"),
        help="what to print (default: table, or nothing with -o); best writes a corpus to -o",
    )
    add(
        "-o",
        "--output",
        metavar="RUN|FILE",
        help="a folder to save or add to, or a .csv, .tsv, .jsonl, .json or .html file to write",
    )
    add(
        "--replace",
        action="store_true",
        help="drop a run's results of other inputs; with --format best, overwrite edited files",
    )
    inputs.add_input_options(parser)
    common.add_model_options(parser)
    common.add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from functools import partial

    from best_sentiment.cli.output import Output, write_results
    from best_sentiment.formats.results import read_run, result_of
    from best_sentiment.runs.analysis import analyze_all, write_run
    from best_sentiment.runs.corpus import write_as_corpus

    output = Output.choose(args.output, args.format)
    if args.replace and not output.folder:
        raise BestSentimentError("--replace is for a folder. Name one with -o, or leave it out.")
    files = inputs.read(args, output)
    model, engine = common.model_of(args), common.engine_of(args)
    with common.tallying(progress=bool(args.output) or not sys.stdout.isatty()) as tally:
        if not output.folder:
            render = partial(result_of, with_text=output.style == "html")
            output.write(analyze_all(model, files, render, tally, engine), write_results)
        elif output.style == "best":
            write_as_corpus(model, files, output.folder, tally, engine, replace=args.replace)
        else:
            write_run(model, files, output.folder, tally, engine, replace=args.replace)
            if output.style and tally.done:
                output.write(read_run(output.folder), write_results)
    if not tally.done and not tally.failures:
        raise BestSentimentError("The input holds no text. Check the files that you named.")
    return common.status_of(tally)
