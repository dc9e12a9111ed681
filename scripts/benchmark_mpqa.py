"""Pair F on MPQA 3.0 from raw text: the shipped models, and the paper recipe in five folds."""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from best_sentiment import Document, load, train
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Genre
from best_sentiment.formats.mpqa import MpqaDocument, read_mpqa3
from best_sentiment.formats.text import document_from_text
from best_sentiment.report.grid import grid
from best_sentiment.sentiment.candidates import all_negative
from best_sentiment.training.conversion import from_mpqa, with_found_mentions
from best_sentiment.training.statistics import folds_of
from research.mpqa_runs import HEADER, Run, count, gain, row

PUBLISHED = ["Deng and Wiebe's best", "0.244", "0.329"]


def raw(corpus: Iterable[MpqaDocument], genre: Genre = "forum") -> list[Document]:
    """The texts as `analyze` would read them, unless the paper's newswire rules are wanted."""
    return [replace(document_from_text(each.name, each.text), genre=genre) for each in corpus]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    parser.add_argument("--vectors", help="also train the paper recipe with these")
    args = parser.parse_args()

    models = {"default model": load(), "fast model": load("fast")}
    models["default model, without PSL"] = replace(models["default model"], implications=None)
    runs: dict[str, Run] = defaultdict(list)

    def add(name: str, test: list[MpqaDocument], predicted: Iterable[Document]) -> None:
        runs[name] += count(test, (each.sentiments for each in predicted))

    for training, test in folds_of(read_mpqa3(args.mpqa)):
        tagged = with_found_mentions(raw(test), Annotator(None))
        add("all-negative baseline", test, map(all_negative, tagged))
        if args.vectors:
            documents = from_mpqa(training, Annotator(None))
            paper = train(documents, recipe="paper", vectors=args.vectors)
            add("paper recipe", test, paper.pipe(raw(test, "newswire")))
        for name, model in models.items():
            add(name, test, model.pipe(raw(test)))
    print(grid([HEADER, PUBLISHED, *map(row, runs, runs.values())]))
    print(gain("PSL", runs["default model"], runs["default model, without PSL"]))


if __name__ == "__main__":
    main()
