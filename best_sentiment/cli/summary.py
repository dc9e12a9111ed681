"""List who is for or against whom in a saved run, and where. For totals, see `targets`."""

from __future__ import annotations

import argparse
import sys

from best_sentiment.cli import common, totals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    totals.add_run_argument(parser)
    totals.add_filter_options(parser, with_polarity=True)
    add("--by", choices=("day", "week", "month", "year"), help="count each period apart")
    totals.add_date_option(parser)
    add("--format", choices=("table", "csv", "json"), default="table", help="(default: table)")
    add(
        "--sentences",
        type=common.natural_number,
        default=3,
        metavar="N",
        help="how many sentences the table shows for a row (default: 3)",
    )


def run(args: argparse.Namespace) -> int:
    from best_sentiment.cli.output import write_json
    from best_sentiment.formats.spreadsheet import write_rows
    from best_sentiment.report.summary import write_summary
    from best_sentiment.totals.counts import COLUMNS, summary_rows
    from best_sentiment.totals.filters import Filters
    from best_sentiment.totals.index import RunIndex

    filters = Filters.of(**totals.filters_of(args), polarity=args.polarity)
    index = RunIndex(args.saved_run, totals.aliases_of(args), args.date_order)
    max_sentences = args.sentences if args.format == "table" else None
    with summary_rows(index, filters, args.by, max_sentences) as rows:
        if args.format == "json":
            write_json(rows, "json", sys.stdout)
        elif args.format == "csv":
            write_rows(rows, ("period", *COLUMNS) if args.by else COLUMNS, sys.stdout)
        else:
            write_summary(rows, sys.stdout, has_periods=bool(args.by))
            sys.stdout.flush()
            common.print_error(
                "For totals, trends and rankings by target: best-sentiment targets RUN"
            )
    return 0
