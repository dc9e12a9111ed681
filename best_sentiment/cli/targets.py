"""Total a saved run by target: documents for and against, trends, most liked and most disliked."""

from __future__ import annotations

import argparse
import sys

from best_sentiment.cli import common, totals

_TABLE_TOP = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    totals.add_run_argument(parser)
    add(
        "--rank",
        choices=("discussed", "liked", "disliked"),
        default="discussed",
        help="which targets come first (default: discussed)",
    )
    add(
        "--top",
        type=common.natural_number,
        metavar="N",
        help=f"how many targets to list (default: {_TABLE_TOP} in a table, and otherwise all)",
    )
    add(
        "--by",
        action="append",
        metavar="PERIOD|COLUMN",
        help="a row for each day, week, month or year, or each value of a column; may be repeated",
    )
    totals.add_date_option(parser)
    add("--format", choices=("table", "csv", "json"), default="table", help="(default: table)")
    totals.add_filter_options(parser)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.cli.output import write_json
    from best_sentiment.formats.spreadsheet import write_rows
    from best_sentiment.report.targets import write_targets
    from best_sentiment.totals.filters import Filters
    from best_sentiment.totals.index import RunIndex
    from best_sentiment.totals.targets import COLUMNS, TargetTotals

    filters = Filters.of(**totals.filters_of(args))
    index = RunIndex(args.saved_run, totals.aliases_of(args), args.date_order)
    counted = TargetTotals(index, filters, args.by or ())
    ranked = counted.ranked(args.rank)
    is_cut = args.top is None and args.format == "table"
    rows = counted.rows(ranked[: _TABLE_TOP if is_cut else args.top])
    if args.format == "json":
        write_json(rows, "json", sys.stdout)
    elif args.format == "csv":
        write_rows(rows, (COLUMNS[0], *counted.keys, *COLUMNS[1:]), sys.stdout)
    else:
        write_targets(rows, counted.keys, sys.stdout)
    if is_cut and len(ranked) > _TABLE_TOP:
        sys.stdout.flush()
        common.print_error(
            f"The first {_TABLE_TOP} of {len(ranked):,} targets. See more with --top."
        )
    return 0
