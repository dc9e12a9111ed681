"""Print a corpus's gold pairs, their coverage and the subjective share (the paper's Tables 1-3)."""

from __future__ import annotations

import argparse
from pathlib import Path

from best_sentiment.cli import common


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpora", type=Path, nargs="+", metavar="CORPUS", help="annotated corpora")
    common.add_corpus_options(parser)


def run(args: argparse.Namespace) -> int:
    from best_sentiment.report.grid import grid
    from best_sentiment.training.statistics import corpus_tables

    with common.tallying() as tally:
        documents = common.read_gold(args.corpora, args, tally)
    for title, rows in corpus_tables(documents):
        print(f"{title}\n\n{grid(rows)}")
    return common.status_of(tally)
