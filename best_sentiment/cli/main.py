"""Who feels what toward whom or what."""

from __future__ import annotations

import argparse
import codecs
import io
import logging
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from best_sentiment.cli import (
    analyze,
    classify,
    convert,
    evaluate,
    network,
    predict,
    report,
    review,
    stats,
    summary,
    sweep,
    targets,
    train,
)
from best_sentiment.cli.common import NOTHING_RAN, print_error
from best_sentiment.errors import BestSentimentError, BestSentimentWarning
from best_sentiment.formats.spreadsheet import SPREADSHEET_ENCODING
from best_sentiment.interpreter import tune_interpreter

_COMMANDS = (
    *(analyze, classify, targets, summary, network, report),
    *(review, train, predict, evaluate, convert, stats, sweep),
)
_INTERRUPTED, _PIPE_CLOSED, _TERMINATED = 130, 141, 143


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return 0, or 1 if some documents failed, or 2 if nothing ran."""
    parser = argparse.ArgumentParser(prog="best-sentiment", description=__doc__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(command=module.run)
    args = parser.parse_args(argv)

    tune_interpreter()
    _set_up_stdout(for_csv=getattr(args, "format", None) == "csv")
    logger, to_stderr = logging.getLogger("best_sentiment"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(to_stderr)
    try:
        with warnings.catch_warnings(), _unwinding_on_sigterm():
            warnings.simplefilter("default", BestSentimentWarning)
            warnings.showwarning = lambda message, *_, **__: print_error(f"warning: {message}")
            status: int = args.command(args)
            sys.stdout.flush()
            return status
    except BrokenPipeError:  # `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (BestSentimentError, OSError) as error:
        print_error(f"error: {error}")
        return NOTHING_RAN
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        logger.removeHandler(to_stderr)


def _set_up_stdout(*, for_csv: bool) -> None:
    stdout = sys.stdout
    if not isinstance(stdout, io.TextIOWrapper):
        return
    if for_csv and not stdout.isatty():
        # On Windows `>` gives a code page. A UTF-8 pipe gets no BOM, which would trip programs up.
        is_utf8 = codecs.lookup(stdout.encoding).name == "utf-8"
        stdout.reconfigure(encoding="utf-8" if is_utf8 else SPREADSHEET_ENCODING, newline="")
    stdout.reconfigure(errors="backslashreplace")


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """Let SIGTERM stop workers and remove partial files, as Ctrl-C does."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
