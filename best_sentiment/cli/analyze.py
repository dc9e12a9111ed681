"""Find who feels what toward whom in plain text, tables or BeSt sources."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from best_sentiment.cli import common
from best_sentiment.errors import BestSentimentError

if TYPE_CHECKING:
    from best_sentiment.formats.results import Result
    from best_sentiment.runs.analysis import Inputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="text, a table (.csv, .xlsx, .json, .jsonl, .parquet), a folder, or - (the default)",
    )
    add("--text", help="analyse this text")
    add(
        "--format",
        choices=("table", "jsonl", "csv", "html", "best"),
        help="what to print (default: table, or nothing with -o); best writes a corpus to -o",
    )
    add("-o", "--output", type=Path, metavar="RUN", help="a folder to save in; a rerun resumes it")
    add = parser.add_argument_group("input").add_argument
    for column in ("text", "id", "author", "date"):
        add(
            f"--{column}-column",
            metavar="NAME",
            help=f"(default: {column}, or a usual name for it)",
        )
    common.add_corpus_options(parser)
    common.add_model_options(parser)
    common.add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from functools import partial

    from best_sentiment.formats.results import read_run, result_of
    from best_sentiment.runs.analysis import analyze_all, write_as_corpus, write_run

    if args.format == "best" and not args.output:
        raise BestSentimentError("--format best writes several files. Name their folder with -o.")
    if args.output and args.output.suffix.lower() in (".html", ".csv", ".jsonl", ".json"):
        raise BestSentimentError(
            f"-o names a folder for a saved run. For a file, use --format and `> {args.output}`."
        )
    inputs, model, engine = _inputs(args), common.model_of(args), common.engine_of(args)
    with common.tallying(progress=bool(args.output) or not sys.stdout.isatty()) as tally:
        if args.format == "best":
            write_as_corpus(model, inputs, args.output, tally, engine)
        elif args.output:
            write_run(model, inputs, args.output, tally, engine)
            if args.format and tally.done:
                _print(read_run(args.output), args.format)
        else:
            render = partial(result_of, with_text=args.format == "html")
            _print(analyze_all(model, inputs, render, tally, engine), args.format)
    if not tally.done and not tally.failures:
        raise BestSentimentError("The input holds no text. Check the files that you named.")
    return common.status_of(tally)


def _inputs(args: argparse.Namespace) -> Inputs:
    from best_sentiment.formats.inputs import read_inputs
    from best_sentiment.formats.text import document_from_text

    if args.text is not None:
        if args.files:
            raise BestSentimentError("Both files and --text were given. Leave one out.")
        return [document_from_text("text", args.text)]
    if not args.files and sys.stdin.isatty():
        raise BestSentimentError("There is nothing to analyse. Name a file, or use --text.")
    return read_inputs(
        args.files or ["-"],
        encoding=args.encoding,
        text_column=args.text_column,
        id_column=args.id_column,
        author_column=args.author_column,
        date_column=args.date_column,
        ere=args.ere,
    )


def _print(results: Iterable[Result], style: str | None) -> None:
    if style == "jsonl":
        for result in results:
            print(json.dumps(result))
    elif style == "csv":
        from best_sentiment.formats.results import write_csv

        write_csv(results, sys.stdout)
    elif style == "html":
        from best_sentiment.report.page import write_page

        write_page(results, sys.stdout)
    else:
        from best_sentiment.report.table import write_table

        write_table(results, sys.stdout)
