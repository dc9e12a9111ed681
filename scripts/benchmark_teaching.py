"""Learning curves of `train` on labelled rows, beside logistic regression on sentence vectors."""

import argparse
import gzip
import json
import re
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits
from transformers import AutoModel, AutoTokenizer

from best_sentiment import Model, evaluate, load, read_labels, train
from best_sentiment.errors import warn_skipped
from best_sentiment.report.grid import grid
from best_sentiment.scoring.labels import LabelScores
from best_sentiment.training.rows.evaluate import scores_of
from best_sentiment.training.rows.examples import PortrayalExample, examples_of, layer_of
from best_sentiment.training.rows.portrayals import PortrayalLearner
from best_sentiment.training.rows.review import pick, portrayal_option
from best_sentiment.training.rows.teach import cross_validate, other_text

Rows = list[dict[str, str]]

SIZES = (50, 100, 200, 400, 1000)
SEEDS = (0, 1, 2)
SENTENCE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
BASELINE_COSTS = (1, 10)
OTHER_TEXTS = 400
#: Words of praise and of blame in each field, listed by a model before any was tried.
FIELD_WORDS = {
    "restaurants": {
        "great": "tender crispy juicy fluffy authentic cozy attentive prompt generous flavorful "
        "homemade creamy melts hearty plentiful inexpensive reasonable",
        "awful": "soggy greasy oily bland dry salty chewy rubbery stale overcooked undercooked "
        "watery pricey cramped rushed lukewarm tiny inattentive",
    },
    "topics": {
        "great": "sick lit fire dope beast insane slay slays goat hyped hype pumped stoked bae "
        "epic legend legendary banger badass obsessed",
        "awful": "trash wack whack lame overrated flop smh meh cringe choked washed botched",
    },
}


def read_sets(folder: Path) -> dict[str, tuple[Rows, Rows]]:
    """Each set's training and test rows. Topics that begin with one word stay together."""

    def read(stem: str) -> Rows:
        lines = gzip.decompress((folder / f"{stem}.jsonl.gz").read_bytes()).splitlines()
        return list(map(json.loads, lines))

    topics: tuple[Rows, Rows] = [], []
    for row in read("topics-2016"):
        topics[zlib.crc32(row["target"].split()[0].encode()) % 5 < 2].append(row)
    return {"restaurants": (read("restaurants-train"), read("restaurants-test")), "topics": topics}


def located(model: Model, rows: Rows) -> list[PortrayalExample]:
    examples = examples_of(model, read_labels(rows), warn_skipped)
    return [each for each in examples if isinstance(each, PortrayalExample)]


@torch.inference_mode()
def sentence_vectors(examples: Sequence[PortrayalExample]) -> NDArray[np.float32]:
    """The mean vector of each text followed by its target, at unit length."""
    tokenizer = AutoTokenizer.from_pretrained(SENTENCE_ENCODER)
    encoder = AutoModel.from_pretrained(SENTENCE_ENCODER)
    pairs = [(each.row.document.text, each.row.target.name) for each in examples]
    by_length = np.argsort([len(ids) for ids in tokenizer(pairs)["input_ids"]])
    vectors = np.empty((len(pairs), encoder.config.hidden_size), np.float32)
    for batch in np.array_split(by_length, 1 + len(pairs) // 64):
        inputs = tokenizer([pairs[at] for at in batch], padding=True, return_tensors="pt")
        sums = (encoder(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
        vectors[batch] = torch.nn.functional.normalize(sums).numpy()
    return vectors


def curves(
    model: Model, training_rows: Rows, test_rows: Rows, *, with_baseline: bool
) -> Iterator[list[str]]:
    """For each method, macro F and accuracy at each size: the mean over the seeds."""
    training, test = located(model, training_rows), located(model, test_rows)
    fit, rows = PortrayalLearner(model, other_text(model)).fit, [each.row for each in test]

    def taught(chosen: Sequence[int], seed: int) -> LabelScores:
        trained = cross_validate(model, fit, [training[at] for at in chosen], seed, "rows").model
        return scores_of({each.row: each.predict(trained) for each in test}, rows)

    def baseline(chosen: Sequence[int], seed: int) -> LabelScores:
        """It has the advantage of whichever penalty is the better on the test rows."""
        labels, runs = [training[at].row.label for at in chosen], []
        for cost in BASELINE_COSTS:
            fitted = LogisticRegression(C=cost, class_weight="balanced", max_iter=500)
            predicted = fitted.fit(vectors[chosen], labels).predict(test_vectors).tolist()
            runs.append(scores_of(dict(zip(rows, predicted, strict=True)), rows))
        return max(runs, key=lambda each: each.macro_f1)

    options = [portrayal_option({}, each.pooled, layer_of(model)) for each in training]
    random = [np.random.default_rng(seed).permutation(len(training)).tolist() for seed in SEEDS]
    picked = [pick(options, max(SIZES), seed) for seed in SEEDS]
    shipped = cell([scores_of({each.row: each.predict(model) for each in test}, rows)])
    methods = [
        ("random rows", taught, random, shipped),
        ("rows from `review`", taught, picked, shipped),
    ]
    if with_baseline:
        vectors, test_vectors = sentence_vectors(training), sentence_vectors(test)
        methods.append(("baseline, random rows", baseline, random, ""))
    for name, method, orders, start in methods:
        sizes = [*SIZES, len(training)] if orders is random else SIZES
        runs = ([method(orders[seed][:size], seed) for seed in SEEDS] for size in sizes)
        yield [name, start, *map(cell, runs), *[""] * (orders is picked)]


def cell(runs: Sequence[LabelScores]) -> str:
    macro_f1, accuracy = np.mean([(each.macro_f1, each.accuracy) for each in runs], 0)
    return f"{macro_f1:.3f} ({accuracy:.2f})"


def pair_report(model: Model, training: Rows, test: Rows, others: Sequence[str]) -> str:
    """200 rows as attitudes of the writer, and what they do to the pairs of other texts."""
    training, test = ([row | {"holder": "writer"} for row in x] for x in (training[:200], test))
    began = time.process_time()
    trained = replace(train(training), trained_on=frozenset())  # It is scored on these rows.
    seconds = time.process_time() - began
    before, after = (evaluate(training, each).accuracy for each in (model, trained))
    lines = [
        f"200 restaurant rows with the writer as holder train in {seconds:.0f} s of one core.",
        f"Accuracy on them goes from {before:.3f} to {after:.3f}.",
    ]
    for name, texts in {"reviews": [x["text"] for x in test], "tweets": others}.items():
        unseen = list(dict.fromkeys(texts))[:OTHER_TEXTS]
        old, new = (
            {
                (document.name, x.source_kind, x.source_referent, x.target.head, x.polarity)
                for document in each.pipe(unseen, on_error=lambda _: None)
                for x in document.sentiments or ()
            }
            for each in (model, trained)
        )
        lines.append(
            f"In {len(unseen)} other {name}, {len(old & new)} of {len(old)} pairs are unchanged, "
            f"and {len(new - old)} are new."
        )
    return "\n".join(lines)


def word_report(model: Model, name: str, rows: Rows) -> str:
    """What a list of a field's words would do, were each read as "great" or "awful"."""
    plain = {word: x for x, words in FIELD_WORDS[name].items() for word in words.split()}
    listed = re.compile(rf"\b({'|'.join(plain)})\b", re.IGNORECASE)
    rows = [x for x in rows if listed.search(x["text"]) and not listed.search(x["target"])]
    changed = [x | {"text": listed.sub(lambda y: plain[y[0].lower()], x["text"])} for x in rows]
    before, after = (evaluate(each, model).accuracy for each in (rows, changed))
    return f"{name}: on the {len(rows)} rows with a listed word, {before:.3f} becomes {after:.3f}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targeted", type=Path, help="the sets, as gzipped JSON lines")
    parser.add_argument("part", nargs="?", default="curves", choices=("curves", "pairs", "words"))
    parser.add_argument("--no-baseline", action="store_true", help="leave out its slow encoder")
    args = parser.parse_args()

    model, sets = load(), read_sets(args.targeted)
    if args.part == "pairs":
        print(pair_report(model, *sets["restaurants"], [x["text"] for x in sets["topics"][1]]))
    for name, (training, test) in sets.items():
        if args.part == "words":
            print(word_report(model, name, training + test))
        elif args.part == "curves":
            header = [name, "0", *(f"{size:,}" for size in (*SIZES, len(training)))]
            rows = curves(model, training, test, with_baseline=not args.no_baseline)
            print(grid([header, *rows]), flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):  # On matrices this small, more threads only wait for each other.
        main()
