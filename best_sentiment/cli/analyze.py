"""Find who feels what toward whom in plain text, tables or BeSt sources."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from best_sentiment.cli import common
from best_sentiment.errors import BestSentimentError

if TYPE_CHECKING:
    from best_sentiment.formats.inputs import InputFile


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

    from best_sentiment.cli.output import Output
    from best_sentiment.formats.results import read_run, result_of
    from best_sentiment.runs.analysis import analyze_all, write_run
    from best_sentiment.runs.corpus import write_as_corpus

    output = Output.choose(args.output, args.format)
    if args.replace and not output.folder:
        raise BestSentimentError("--replace is for a folder. Name one with -o, or leave it out.")
    files = _inputs(args)
    output.check(args.files or (["-"] if args.text is None else []))
    files = (each for each in files if not output.holds(each[0]))
    model, engine = common.model_of(args), common.engine_of(args)
    with common.tallying(progress=bool(args.output) or not sys.stdout.isatty()) as tally:
        if not output.folder:
            render = partial(result_of, with_text=output.style == "html")
            output.write(analyze_all(model, files, render, tally, engine))
        elif output.style == "best":
            write_as_corpus(model, files, output.folder, tally, engine, replace=args.replace)
        else:
            write_run(model, files, output.folder, tally, engine, replace=args.replace)
            if output.style and tally.done:
                output.write(read_run(output.folder))
    if not tally.done and not tally.failures:
        raise BestSentimentError("The input holds no text. Check the files that you named.")
    return common.status_of(tally)


def _inputs(args: argparse.Namespace) -> Iterable[InputFile]:
    from best_sentiment.formats.inputs import read_files
    from best_sentiment.formats.text import document_from_text

    if args.text is not None:
        if args.files:
            raise BestSentimentError("Both files and --text were given. Leave one out.")
        return [(None, iter([document_from_text("text", args.text)]))]
    if not args.files and sys.stdin.isatty():
        raise BestSentimentError("There is nothing to analyse. Name a file, or use --text.")
    return read_files(
        args.files or ["-"],
        encoding=args.encoding,
        text_column=args.text_column,
        id_column=args.id_column,
        author_column=args.author_column,
        date_column=args.date_column,
        ere=args.ere,
    )
