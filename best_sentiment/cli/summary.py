"""Summarize a saved run: who is positive or negative toward whom, and where they say so."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from best_sentiment.cli import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("saved_run", type=Path, metavar="RUN", help="a folder from analyze -o, or its JSON lines")
    common.add_filter_options(parser)
    add("--polarity", metavar="pos|neg", help="keep only those for, or those against")
    add(
        "--alias",
        action="append",
        type=_alias,
        default=[],
        metavar="NAME=OTHER",
        help="count OTHER as NAME; may be repeated",
    )
    add("--by", choices=("day", "week", "month", "year"), help="count each period apart")
    add("--format", choices=("table", "csv", "json"), default="table", help="(default: table)")
    add(
        "--sentences",
        type=common.natural_number,
        default=3,
        metavar="N",
        help="how many sentences the table shows for a row (default: 3)",
    )


def run(args: argparse.Namespace) -> int:
    from best_sentiment.formats.spreadsheet import write_rows
    from best_sentiment.report.summary import write_summary
    from best_sentiment.totals.counts import COLUMNS, summarize

    aliases: dict[str, list[str]] = {}
    for name, other in args.alias:
        aliases.setdefault(name, []).append(other)
    rows = summarize(
        args.saved_run,
        source=args.source,
        target=args.target,
        polarity=args.polarity,
        aliases=aliases,
        min_confidence=args.min_confidence,
        by=args.by,
        date_order=args.date_order,
    )
    if args.format == "json":
        print(json.dumps(rows, indent=2))
    elif args.format == "csv":
        write_rows(rows, ("period", *COLUMNS) if args.by else COLUMNS, sys.stdout)
    else:
        write_summary(rows, sys.stdout, sentences=args.sentences)
    return 0


def _alias(text: str) -> tuple[str, str]:
    name, _, other = (part.strip() for part in text.partition("="))
    if not name or not other:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=OTHER")
    return name, other
