"""Score a model on the open corpora's test sentences: opinion frames and directed sentiment."""

import argparse
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from best_sentiment import Document, Model, Sentiment, load, score, train
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.grid import grid
from best_sentiment.scoring import paired_test
from research.corpora.conversion import from_directed, from_frames
from research.corpora.open_corpora import (
    LabelledSentence,
    read_directed,
    read_directed_test,
    read_open_corpora,
)

CALIBRATION_BINS = 10


def predict(model: Model, gold: Sequence[Document]) -> list[Document]:
    """A sentence that is refused as not English has no pairs, so that its gold ones are missed."""
    found = {each.name: each for each in model.pipe(gold, on_error="skip")}
    return [found.get(each.name, replace(each, sentiments=())) for each in gold]


def calibration_error(gold: Sequence[Document], predicted: Sequence[Document]) -> float:
    """The mean gap between confidence and precision, over equal-width bins of reported pairs."""

    def key(pair: Sentiment) -> tuple[object, ...]:
        return pair.source and pair.source.id, pair.target.id, pair.polarity

    confidences, right = np.array(
        [
            (pair.confidence, key(pair) in set(map(key, truth.sentiments or ())))
            for truth, document in zip(gold, predicted, strict=True)
            for pair in document.sentiments or ()
        ]
    ).T
    gaps = np.bincount((confidences * CALIBRATION_BINS).astype(int), confidences - right)
    return float(np.abs(gaps).sum() / len(right))


def frame_rows(model: Model, sentences: Sequence[LabelledSentence]) -> Iterable[list[object]]:
    yield ["frames", "sentences", "P", "R", "F", "calibration error", "F less F without PSL"]
    gold = from_frames(sentences, model.pipeline.annotator)
    runs = [predict(each, gold) for each in (model, replace(model, implications=None))]
    for name, kinds in {
        "real text": [False],
        "model-written": [True],
        "all": [False, True],
    }.items():
        own_gold, with_psl, without = (
            [
                each
                for each, sentence in zip(run, sentences, strict=True)
                if sentence.invented in kinds
            ]
            for run in (gold, *runs)
        )
        scores = score(own_gold, with_psl)
        gain, (low, high), p_value = paired_test(scores, score(own_gold, without), strict=True)
        yield [
            name,
            len(own_gold),
            *(f"{each:.3f}" for each in (*scores.strict, calibration_error(own_gold, with_psl))),
            f"{gain:+.4f} ({low:+.4f} to {high:+.4f}), p = {p_value:.2f}",
        ]


def directed_row(name: str, model: Model, gold: Sequence[Document]) -> list[object]:
    """Micro F over the four polar labels. The corpus does not label the writer's views."""
    predicted = []
    for document in predict(model, gold):
        pairs = [pair for pair in document.sentiments or () if pair.source_kind == "entity"]
        predicted.append(replace(document, sentiments=tuple(pairs)))
    scores = score(gold, predicted)
    low, high = scores.interval(strict=True)
    return [name, len(gold), *(f"{x:.3f}" for x in scores.strict), f"{low:.3f} to {high:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the open corpora, laid out as in docs/model.md")
    parser.add_argument("--model", type=Path, help="(default: the shipped model)")
    parser.add_argument("--vectors", help="also train the paper recipe with these")
    args = parser.parse_args()

    model = load(args.model)
    sentences = read_open_corpora(args.corpora, RESOURCES / "labels")
    framed = [each for each in sentences if each.split == "test" and each.frames is not None]
    print(grid(list(frame_rows(model, framed))))

    test = [from_directed(str(n), *row) for n, row in enumerate(read_directed_test(args.corpora))]
    rows = [["directed sentiment", "rows", "P", "R", "F", "95% interval"]]
    scored = [directed_row("default recipe", model, test)]
    if args.vectors:
        training = read_directed(args.corpora / "directed-sentiment" / "train.txt")
        documents = (from_directed(str(number), *row) for number, row in enumerate(training))
        paper = train(documents, recipe="paper", vectors=args.vectors)
        scored.append(directed_row("paper recipe, trained on it", paper, test))
    print(grid([*rows, *scored]))


if __name__ == "__main__":
    main()
