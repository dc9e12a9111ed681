"""Write the rows most worth checking as a spreadsheet, to correct and then give to train."""

from __future__ import annotations

import argparse
from pathlib import Path

from best_sentiment.cli import common, inputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_target_options(parser, required=False)
    add = parser.add_argument
    add(
        "-o", "--output", type=Path, required=True, metavar="SHEET", help="a new .xlsx or .csv file"
    )
    add("--rows", type=common.natural_number, default=200, metavar="N", help="(default: 200)")
    add("--seed", type=common.natural_number, default=0, metavar="N", help="(default: 0)")
    inputs.add_input_options(parser)
    common.add_model_options(parser, with_rules=False)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.cli.output import Output
    from best_sentiment.formats.labels.sheet import check_destination, write_sheet
    from best_sentiment.training.rows.review import review

    check_destination(args.output)
    files = inputs.read(args, Output(None), target_column=args.target_column)
    with common.naming_errors() as errors:
        rows = review(
            (item for _, items in files for item in items),
            inputs.targets_of(args),
            target_column=args.target_column,
            rows=args.rows,
            model=common.model_of(args),
            seed=args.seed,
            on_error=errors.append,
        )
    write_sheet(rows, args.output)
    common.print_error(
        f"wrote {len(rows)} rows to {args.output}. Correct each label that is wrong, write x under "
        "'checked' in every row that you have read, and give the file to train."
    )
    return common.SOME_FAILED if errors else 0
