"""Write a saved run's signed, weighted network of who is for or against whom."""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path

from best_sentiment.cli import totals
from best_sentiment.errors import InputError

_STYLES = ("csv", "graphml")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    totals.add_run_argument(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, metavar="FILE", help="a .graphml or .csv file to write")
    add("--format", choices=_STYLES, default="csv", help="what to print without -o (default: csv)")
    totals.add_filter_options(parser, with_polarity=True)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.files import write_atomically
    from best_sentiment.formats.spreadsheet import SPREADSHEET_ENCODING
    from best_sentiment.report.network import check_destination, write_edge_list, write_graphml
    from best_sentiment.totals.network import build_network

    style = args.format
    if args.output:
        style = args.output.suffix.lower().removeprefix(".")
        if style not in _STYLES:
            raise InputError(args.output, "is no name for a network", "End it in .graphml or .csv")
        check_destination(args.output)
    graph = build_network(
        args.saved_run,
        **totals.filters_of(args),
        polarity=args.polarity,
        aliases=totals.aliases_of(args),
    )
    write = write_edge_list if style == "csv" else write_graphml
    if not args.output:
        write(graph, sys.stdout)
        return 0
    text = io.StringIO()
    write(graph, text)
    encoding = SPREADSHEET_ENCODING if style == "csv" else "utf-8"
    with write_atomically(args.output) as file:
        file.write(text.getvalue().encode(encoding, "backslashreplace"))
    return 0
