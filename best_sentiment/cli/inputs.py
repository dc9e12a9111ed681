"""The input options of the commands that read users' texts."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from best_sentiment.cli import common
from best_sentiment.errors import BestSentimentError, InputError

if TYPE_CHECKING:
    from best_sentiment.cli.output import Output
    from best_sentiment.formats.inputs import InputFile
    from best_sentiment.formats.labels.rows import LabelledRow

_LABEL_COLUMNS = ("text", "target", "label", "holder")


def add_input_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="text, a table (.csv, .xlsx, .json, .jsonl, .parquet), a folder, or - (the default)",
    )
    add("--text", help="read this text")
    add = parser.add_argument_group("input").add_argument
    for column in ("text", "id", "author", "date"):
        add(
            f"--{column}-column",
            metavar="NAME",
            help=f"(default: {column}, or a usual name for it)",
        )
    common.add_corpus_options(parser)


def add_target_options(parser: argparse.ArgumentParser, *, required: bool) -> None:
    add = parser.add_mutually_exclusive_group(required=required).add_argument
    add(
        "--target",
        action="append",
        metavar="NAME[=ALIAS,...]",
        help="whom or what to ask about, with any other names for it; may be repeated",
    )
    add("--target-column", metavar="NAME", help="the column that names each row's target")


def add_label_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("labelled rows").add_argument
    for column in _LABEL_COLUMNS:
        add(f"--{column}-column", metavar="NAME", help=f"(default: {column}, or a usual name)")
    add(
        "--target",
        action="append",
        metavar="NAME[=ALIAS,...]",
        help="the target of a table that has no column for it, or other names for one that it has",
    )


def refuse_label_options(args: argparse.Namespace) -> None:
    for option in ("target", *(f"{each}-column" for each in _LABEL_COLUMNS)):
        if getattr(args, option.replace("-", "_")):
            raise BestSentimentError(f"--{option} is for labelled rows. Leave it out.")


def targets_of(args: argparse.Namespace) -> dict[str, list[str]] | None:
    aliases: dict[str, list[str]] = {}
    for option in args.target or ():
        name, _, others = option.partition("=")
        aliases.setdefault(name.strip(), []).extend(filter(None, map(str.strip, others.split(","))))
    return aliases or None


def read_labels(paths: Sequence[Path], args: argparse.Namespace) -> list[LabelledRow | InputError]:
    from best_sentiment.formats.labels import reader

    columns = {f"{each}_column": getattr(args, f"{each}_column") for each in _LABEL_COLUMNS}
    return reader.read_labels(paths, target=targets_of(args), encoding=args.encoding, **columns)


def read(
    args: argparse.Namespace, output: Output, *, target_column: str | None = None
) -> Iterable[InputFile]:
    """The files that the options name, less the output, which is checked against them."""
    from best_sentiment.formats.inputs import read_files
    from best_sentiment.formats.text import document_from_text

    if args.text is not None:
        if args.files:
            raise BestSentimentError("Both files and --text were given. Leave one out.")
        output.check([])
        return [(None, iter([document_from_text("text", args.text)]))]
    if not args.files and sys.stdin.isatty():
        raise BestSentimentError("There is nothing to analyse. Name a file, or use --text.")
    output.check(args.files or ["-"])
    files = read_files(
        args.files or ["-"],
        encoding=args.encoding,
        text_column=args.text_column,
        id_column=args.id_column,
        author_column=args.author_column,
        date_column=args.date_column,
        target_column=target_column,
        ere=args.ere,
    )
    return (each for each in files if not output.holds(each[0]))
