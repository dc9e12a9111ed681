"""Write a best.xml file for each document of a BeSt corpus."""

from __future__ import annotations

import argparse
from pathlib import Path

from best_sentiment.cli import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="a folder with source and ERE files")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="a rerun resumes it")
    add("--baseline", action="store_true", help="the paper's: the author dislikes every mention")
    add("--layout", choices=("2.0.0", "1.1.0"), default="2.0.0", help="the DTD (default: 2.0.0)")
    common.add_corpus_options(parser)
    common.add_model_options(parser)
    common.add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.errors import BestSentimentError
    from best_sentiment.formats.best.corpus import find_corpus
    from best_sentiment.runs.submission import write_submission

    if args.baseline and (args.model or args.rules or args.explicit):
        raise BestSentimentError("--baseline uses no model. Leave out the model's options.")
    entries = find_corpus(args.corpus, ere=args.ere)
    model = None if args.baseline else common.model_of(args)
    with common.tallying(len(entries)) as tally:
        write_submission(
            model,
            entries,
            args.output,
            tally,
            engine=common.engine_of(args),
            layout=args.layout,
            encoding=args.encoding,
        )
    return common.status_of(tally)
