"""Convert MPQA 3.0 into a BeSt corpus."""

from __future__ import annotations

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("mpqa", type=Path, metavar="MPQA", help="MPQA 3.0's archive, or the unpacked folder")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="where to write it")


def run(args: argparse.Namespace) -> int:
    from best_sentiment.annotate.annotator import Annotator
    from best_sentiment.document import POLARITIES
    from best_sentiment.formats.best.corpus import write_corpus
    from best_sentiment.formats.mpqa import read_mpqa3
    from best_sentiment.training.conversion import from_mpqa

    corpus = read_mpqa3(args.mpqa)
    documents = from_mpqa(corpus, Annotator(None))
    write_corpus(documents, args.output)
    print(f"{len(documents)} documents, {sum(len(x.mentions or ()) for x in documents)} mentions")
    for polarity in POLARITIES:
        gold = sum(pair.polarity == polarity for each in corpus for pair in each.pairs)
        kept = sum(
            pair.polarity == polarity for each in documents for pair in each.sentiments or ()
        )
        print(f"{polarity}: {kept} of {gold} pairs written; the rest lack a mention")
    return 0
