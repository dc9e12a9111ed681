"""Convert MPQA 3.0 into a BeSt corpus, or into frames as JSON Lines."""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from best_sentiment.errors import InputError
from best_sentiment.files import make_folder, write_atomically

if TYPE_CHECKING:
    from best_sentiment.formats.mpqa import MpqaDocument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("mpqa", type=Path, metavar="MPQA", help="MPQA 3.0's archive, or the unpacked folder")
    add(
        "-o",
        "--output",
        required=True,
        metavar="FOLDER|FILE",
        help="a folder for the corpus, or a .jsonl file, which loses no opinion",
    )


def run(args: argparse.Namespace) -> int:
    from best_sentiment.formats.mpqa import read_mpqa3

    corpus, output = read_mpqa3(args.mpqa), Path(args.output)
    if args.output.lower().endswith(".jsonl") and not output.is_dir():
        _write_frames(corpus, output)
    else:
        _write_corpus(corpus, output)
    return 0


def _write_frames(corpus: Sequence[MpqaDocument], path: Path) -> None:
    from best_sentiment.formats.labels.frames import line_of_mpqa

    if path.exists():
        raise InputError(path, "would be overwritten", "Choose another name")
    make_folder(path.parent)
    with write_atomically(path) as file:
        file.writelines(f"{json.dumps(line_of_mpqa(each))}\n".encode() for each in corpus)
    frames, pairs = sum(len(x.opinions) for x in corpus), sum(len(x.pairs) for x in corpus)
    print(f"{len(corpus)} documents, {frames} frames, all {pairs} pairs")


def _write_corpus(corpus: Sequence[MpqaDocument], folder: Path) -> None:
    from best_sentiment.annotate.annotator import Annotator
    from best_sentiment.document import POLARITIES
    from best_sentiment.formats.best.corpus import write_corpus
    from best_sentiment.training.conversion import from_mpqa

    documents = from_mpqa(corpus, Annotator(None))
    write_corpus(documents, folder)
    print(f"{len(documents)} documents, {sum(len(x.mentions or ()) for x in documents)} mentions")
    for polarity in POLARITIES:
        gold = sum(pair.polarity == polarity for each in corpus for pair in each.pairs)
        kept = sum(
            pair.polarity == polarity for each in documents for pair in each.sentiments or ()
        )
        print(f"{polarity}: {kept} of {gold} pairs written; the rest lack a mention")
