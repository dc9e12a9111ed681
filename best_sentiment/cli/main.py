"""Who feels what toward whom or what."""

from __future__ import annotations

import argparse
import io
import logging
import os
import sys
import warnings
from collections.abc import Sequence

from best_sentiment.cli import (
    analyze,
    convert,
    evaluate,
    predict,
    report,
    stats,
    summary,
    sweep,
    train,
)
from best_sentiment.cli.common import NOTHING_RAN, print_error
from best_sentiment.errors import BestSentimentError, BestSentimentWarning

_COMMANDS = (analyze, summary, report, train, predict, evaluate, convert, stats, sweep)
_INTERRUPTED, _PIPE_CLOSED = 130, 141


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

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logger, to_stderr = logging.getLogger("best_sentiment"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(to_stderr)
    try:
        with warnings.catch_warnings():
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
