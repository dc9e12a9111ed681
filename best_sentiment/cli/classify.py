"""Tell, for each text or row, whether a target comes across as negative, neutral or positive."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

from best_sentiment.cli import common, inputs
from best_sentiment.errors import BestSentimentError, InputError

if TYPE_CHECKING:
    from best_sentiment.formats.classifications import Classification
    from best_sentiment.runs.folder import Tally


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_target_options(parser, required=True)
    add = parser.add_argument
    add("--format", choices=("table", "jsonl", "csv"), help="what to print (default: table)")
    add("-o", "--output", metavar="FILE", help="a .csv, .tsv, .jsonl or .json file to write")
    inputs.add_input_options(parser)
    common.add_model_options(parser, with_rules=False)
    common.add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from functools import partial

    from best_sentiment.classification import Targets
    from best_sentiment.cli.output import Output
    from best_sentiment.model import Model

    output = Output.choose(args.output, args.format)
    if output.folder or output.style == "html":
        raise InputError(
            args.output, "is no name for a table", "End it in .csv, .tsv, .jsonl or .json"
        )
    targets = Targets.of(inputs.targets_of(args), args.target_column)
    files = inputs.read(args, output, target_column=args.target_column)
    model, engine = common.model_of(args), common.engine_of(args)
    with common.tallying(progress=bool(args.output) or not sys.stdout.isatty()) as tally:
        items = (item for _, items in files for item in items)
        outcomes = engine.run(model, items, partial(Model.answers, targets=targets))
        output.write(_tallied(outcomes, tally, targets.column is None), _write)
    if not tally.done and not tally.failures:
        raise BestSentimentError("The input holds no text. Check the files that you named.")
    return common.status_of(tally)


def _tallied(
    outcomes: Iterable[list[Classification] | InputError], tally: Tally, are_named: bool
) -> Iterator[Classification]:
    is_found: dict[str | None, bool] = {}
    for answers in tally.skip_errors(outcomes):
        yield from answers
        if answers[0].error:
            tally.fail(answers[0].error)
            continue
        tally.succeed()
        for each in answers if are_named else ():
            is_found[each.target] = is_found.get(each.target) or bool(each.mentions)
    for name in (name for name in is_found if not is_found[name]):
        common.print_error(f"warning: no text mentions {name!r}. Add its other names: NAME=OTHER.")


def _write(answers: Iterable[Classification], style: str | None, file: TextIO) -> None:
    from best_sentiment.cli.output import DELIMITERS, write_json
    from best_sentiment.formats.classifications import write_table

    if style in DELIMITERS:
        write_table(answers, file, delimiter=DELIMITERS[style])
    elif style in ("json", "jsonl"):
        write_json((each.to_dict() for each in answers), style, file)
    else:
        from best_sentiment.report.classifications import write_classifications

        write_classifications(answers, file)
