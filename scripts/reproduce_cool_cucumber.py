"""The Cool Cucumber paper's Tables 1 to 6, from the LDC corpora, beside the paper's figures."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from best_sentiment import BestSentimentError
from best_sentiment.cli.common import NOTHING_RAN, SOME_FAILED, print_error
from best_sentiment.files import DEFAULT_ENCODING
from best_sentiment.training.train import starting_point
from research.cool_cucumber.scorer import Corpus, Scorer
from research.cool_cucumber.tables import (
    Experiment,
    baseline_distances,
    corpus_sections,
    variant_sections,
)


def sections(
    e27: Corpus, e114: Corpus, final: Corpus | None, scorer: Scorer, vectors: str
) -> Iterator[str]:
    # A bad evaluator or file of vectors should stop the run before any training.
    distances = baseline_distances(scorer, e114)
    starting_point("paper", vectors)
    yield "The paper's figures are in square brackets.\n"
    yield from corpus_sections({"E27": e27, "E114": e114})
    yield from variant_sections(scorer, e114, distances)
    experiment = Experiment(e27, e114, vectors, scorer, variant=next(iter(distances)))
    yield from experiment.tables_4_and_5()
    yield experiment.table_6(final)


def reproduce(args: argparse.Namespace) -> int:
    e27, e114 = (Corpus.read(folder, args.encoding) for folder in (args.e27, args.e114))
    final = Corpus.read(args.final, args.encoding) if args.final else None
    failures = [failure for each in (e27, e114, final) if each for failure in each.failures]
    for failure in failures:
        print_error(str(failure))
    if failures:
        print(f"{len(failures)} document(s) could not be read, and are left out.\n")
    for section in sections(e27, e114, final, Scorer(args.official, args.python), args.vectors):
        print(section, flush=True)
    return SOME_FAILED if failures else 0


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("e27", type=Path, help="LDC2016E27 V2, for training")
    add("e114", type=Path, help="LDC2016E114 V2, for testing")
    add("--final", type=Path, metavar="CORPUS", help="the 2017 evaluation data, for Table 6")
    add("--official", type=Path, metavar="PATH", help="score with your best_evaluator.py")
    add("--python", default="python2", metavar="EXE", help="its interpreter (default: python2)")
    add("--vectors", default="glove", help="(default: GloVe 840B.300d)")
    add("--encoding", default=DEFAULT_ENCODING, help="that of the source files (default: UTF-8)")
    try:
        return reproduce(parser.parse_args(argv))
    except BestSentimentError as error:
        print_error(f"error: {error}")
        return NOTHING_RAN


if __name__ == "__main__":
    sys.exit(main())
