"""Options that the commands on a saved run share."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from best_sentiment.cli import common

_FILTERS = ("source", "target", "target_type", "names_only", "min_confidence")


def add_run_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "saved_run", type=Path, metavar="RUN", help="a folder from analyze -o, or its JSON lines"
    )


def add_filter_options(parser: argparse.ArgumentParser, *, with_polarity: bool = False) -> None:
    add = parser.add_argument_group("names and filters").add_argument

    def add_list(option: str, metavar: str, what: str, **more: Any) -> None:
        add(option, action="append", metavar=metavar, help=f"{what}; may be repeated", **more)

    add_list("--source", "NAME", "keep the holders whose name holds these words")
    add_list("--target", "NAME", "keep the targets whose name holds these words")
    add_list("--target-type", "TYPE", "keep the targets of a type, such as PER, ORG or PRODUCT")
    add("--names-only", action="store_true", help="keep the targets that have a proper name")
    if with_polarity:
        add("--polarity", metavar="pos|neg", help="keep only those for, or those against")
    add(
        "--min-confidence",
        type=common.probability,
        default=0.0,
        metavar="P",
        help="from 0 to 1 (default: 0)",
    )
    add_list("--alias", "NAME=OTHER", "count OTHER as NAME", type=_alias)


def add_date_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--date-order", choices=("dmy", "mdy", "ymd"), help="how to read a date such as 01/02/2024"
    )


def filters_of(args: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in _FILTERS}


def aliases_of(args: argparse.Namespace) -> dict[str, list[str]]:
    aliases: dict[str, list[str]] = {}
    for name, other in args.alias or ():
        aliases.setdefault(name, []).append(other)
    return aliases


def _alias(text: str) -> tuple[str, str]:
    name, _, other = (part.strip() for part in text.partition("="))
    if not name or not other:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=OTHER")
    return name, other
