"""Make a web page of a saved run, or of a BeSt corpus with its hits and misses."""

from __future__ import annotations

import argparse
import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from best_sentiment.cli import common, totals
from best_sentiment.errors import BestSentimentError, InputError

if TYPE_CHECKING:
    from best_sentiment.totals.index import Run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("input", type=Path, metavar="RUN|CORPUS", help="what analyze -o saved, or a BeSt corpus")
    add("-o", "--output", type=Path, required=True, metavar="PAGE", help="the .html file to write")
    add("--predictions", type=Path, metavar="FOLDER", help="a corpus's predicted best.xml files")
    totals.add_filter_options(parser)
    totals.add_date_option(parser)
    add(
        "--whole-documents",
        action="store_true",
        help="put whole documents in a filtered page, as in an unfiltered one",
    )
    common.add_corpus_options(parser)
    common.add_model_options(parser)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.formats.best.corpus import find_corpus
    from best_sentiment.formats.results import is_run
    from best_sentiment.report.corpus import review_corpus
    from best_sentiment.report.page import check_destination

    check_destination(args.output)
    names_model = args.model or args.vectors or args.rules or args.explicit
    if not args.input.exists():
        raise InputError(args.input, "does not exist", "Name a saved run or a BeSt corpus")
    if not args.input.is_dir() or is_run(args.input):
        if names_model or args.predictions:
            raise BestSentimentError(
                "A saved run has its results. Leave out --predictions and the model's options."
            )
        _write(args.input, (), args)
        return 0
    folders = [args.predictions] if args.predictions else []
    entries = find_corpus(args.input, ere=args.ere, predictions=folders)
    model = common.model_of(args) if names_model or not args.predictions else None
    with common.tallying(len(entries)) as tally:
        results, notes = review_corpus(
            entries, model, args.predictions, tally, encoding=args.encoding
        )
    if results:
        _write(results, notes, args)
    return common.status_of(tally)


def _write(run: Run, notes: Sequence[str], args: argparse.Namespace) -> None:
    from best_sentiment.files import write_atomically
    from best_sentiment.report.page import write_page

    page = io.StringIO()
    write_page(
        run,
        page,
        **totals.filters_of(args),
        aliases=totals.aliases_of(args),
        whole_documents=args.whole_documents,
        date_order=args.date_order,
        notes=notes,
    )
    with write_atomically(args.output) as file:
        file.write(page.getvalue().encode())
