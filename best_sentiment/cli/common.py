"""Options and endings that several commands share."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from best_sentiment.errors import InputError
from best_sentiment.files import DEFAULT_ENCODING

if TYPE_CHECKING:
    from best_sentiment.document import Document
    from best_sentiment.model import Model
    from best_sentiment.runs.engines import Engine
    from best_sentiment.runs.folder import Tally

SOME_FAILED, NOTHING_RAN = 1, 2

# The library's messages name a Python argument as `text_column=`; here that is --text-column.
_ARGUMENT = re.compile(r"`([a-z_]+)=`")
_OPTIONS = {"stated_only": "--explicit"}


def add_corpus_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--ere", choices=("gold", "predicted"), help="the ERE to use where the corpus has both")
    add(
        "--encoding",
        default=DEFAULT_ENCODING,
        help="that of the text files (default: UTF-8, Windows-1252 or UTF-16)",
    )


def add_model_options(parser: argparse.ArgumentParser, *, with_rules: bool = True) -> None:
    add = parser.add_argument_group("model").add_argument
    add(
        "--model",
        metavar="FILE|fast",
        help="a file that `train` wrote, or the fast model",
    )
    add("--vectors", metavar="FILE", help="the model's word vectors, on a machine new to them")
    parser.set_defaults(rules=None, explicit=False)
    if with_rules:
        add("--rules", type=Path, metavar="FILE", help="PSL rules to use in place of the model's")
        add("--explicit", action="store_true", help="keep to sentiments that a cue states")


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("scale").add_mutually_exclusive_group().add_argument
    add("--jobs", type=_job_count, metavar="N", help="processes (default: enough for every core)")
    add("--scheduler", metavar="ADDRESS", help="send the work to this Dask scheduler")


def add_training_options(parser: argparse.ArgumentParser, *, recipe: str) -> None:
    add = parser.add_argument
    add("--recipe", choices=("default", "paper"), default=recipe, help=f"(default: {recipe})")
    add(
        "--vectors",
        metavar="FILE|glove|encoder",
        help="word vectors; glove, the paper recipe's default, is a download of 2 GB",
    )
    add("--genre", choices=("forum", "newswire"), help="train on this genre alone")
    add("--seed", type=natural_number, default=0, metavar="N", help="(default: 0)")
    add_corpus_options(parser)


def model_of(args: argparse.Namespace) -> Model:
    from best_sentiment.model import load

    return load(args.model, vectors=args.vectors, rules=args.rules, stated_only=args.explicit)


def engine_of(args: argparse.Namespace) -> Engine:
    from best_sentiment.runs.engines import Engine

    return Engine(args.jobs, args.scheduler)


def read_gold(folders: Sequence[Path], args: argparse.Namespace, tally: Tally) -> list[Document]:
    """The annotated documents that can be read; the others are tallied as failures."""
    from best_sentiment.formats.best.corpus import find_corpus, read_entries

    entries = [entry for entry in find_corpus(*folders, ere=args.ere) if entry.gold]
    documents = []
    for document in tally.skip_errors(read_entries(entries, gold=True, encoding=args.encoding)):
        documents.append(document)
        tally.succeed()
    if not documents:
        raise InputError(
            ", ".join(map(str, folders)), "no annotated document could be read", "Check the corpus"
        )
    return documents


@contextmanager
def tallying(total: int | None = None, *, progress: bool = True) -> Iterator[Tally]:
    """A tally that shows progress on a terminal, and is printed however the block ends."""
    from best_sentiment.runs.folder import Tally

    tally = Tally()
    try:
        if progress and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import MofNCompleteColumn, Progress

            columns = (*Progress.get_default_columns(), MofNCompleteColumn())
            console = Console(stderr=True)
            with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
                task = bar.add_task("documents", total=total)
                tally.on_change = lambda: bar.advance(task)
                yield tally
        else:
            yield tally
    finally:
        for failure in tally.failures:
            print_error(str(failure))
        if tally.done or tally.failures:
            print_error(str(tally))


@contextmanager
def naming_errors() -> Iterator[list[InputError]]:
    """A list for the rows that are left out, which are printed however the block ends."""
    errors: list[InputError] = []
    try:
        yield errors
    finally:
        for error in errors:
            print_error(f"left out {error}")


def status_of(tally: Tally) -> int:
    if not tally.done:
        return NOTHING_RAN
    return SOME_FAILED if tally.failures else 0


def print_error(message: str) -> None:
    """One line on standard error. Names in it come from users' files, so it is kept printable."""
    message = _ARGUMENT.sub(_as_option, message)
    print("".join(x if x.isprintable() else " " for x in message), file=sys.stderr)


def _as_option(argument: re.Match[str]) -> str:
    return _OPTIONS.get(argument[1], f"--{argument[1].replace('_', '-')}")


def natural_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 up")
    return int(text)


def probability(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1")
    return float(text)


def _job_count(text: str) -> int:
    if text != "-1" and not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is neither a number from 1 up nor -1")
    return int(text)
