"""Make a web page of a saved run, or of a BeSt corpus with its hits and misses."""

from __future__ import annotations

import argparse
import io
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("input", type=Path, metavar="RUN|CORPUS", help="what analyze -o saved, or a BeSt corpus")
    add("-o", "--output", type=Path, required=True, metavar="PAGE", help="the .html file to write")


def run(args: argparse.Namespace) -> int:
    from best_sentiment.formats.files import write_atomically
    from best_sentiment.formats.results import read_run
    from best_sentiment.report.page import check_destination, write_page

    check_destination(args.output)
    page = io.StringIO()
    write_page(read_run(args.input), page)
    with write_atomically(args.output) as file:
        file.write(page.getvalue().encode())
    return 0
