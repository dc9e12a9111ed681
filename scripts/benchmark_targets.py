"""Score `classify` against people's labels of sentiment toward a target, with VADER as a floor."""

import argparse
import gzip
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from sklearn.metrics import accuracy_score, f1_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from best_sentiment import load
from best_sentiment.document import LABELS, POLARITY_WORDS
from best_sentiment.report.grid import grid
from research.corpora.seesaw import Article, read_seesaw

SETS = {
    "NewsMTSC, real-world": "newsmtsc-rw-test",
    "MAMS": "mams-test",
    "SemEval-2014 restaurants": "restaurants-test",
    "SemEval-2016 topics": "topics-2016",
}
VADER_CUT = 0.05  # as its authors advise


def portrayed_people(articles: Sequence[Article]) -> Iterator[dict[str, str]]:
    for article in articles:
        for each in article["entities"]:
            if each["type"] == "people" and each["portrayal"]:
                yield {"text": article["text"], "target": each["name"], "label": each["portrayal"]}


def vader_labels(texts: Sequence[str]) -> list[str]:
    analyzer = SentimentIntensityAnalyzer()
    scores = {text: analyzer.polarity_scores(text)["compound"] for text in set(texts)}
    return [LABELS[1 + (scores[x] >= VADER_CUT) - (scores[x] <= -VADER_CUT)] for x in texts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targeted", type=Path, help="the four sets, as gzipped JSON lines")
    parser.add_argument("seesaw", type=Path, help="SEESAW's articles, as gzipped JSON lines")
    parser.add_argument("--model", help="a file, or fast")
    args = parser.parse_args()

    sets = {
        name: list(map(json.loads, gzip.decompress(path.read_bytes()).splitlines()))
        for name, stem in SETS.items()
        for path in [args.targeted / f"{stem}.jsonl.gz"]
    }
    sets["SEESAW, people in articles"] = list(portrayed_people(read_seesaw(args.seesaw)))
    model, short = load(args.model), {word: label for label, word in POLARITY_WORDS.items()}
    table = [["set", "rows", "not found", "accuracy", "macro F", "VADER accuracy", "VADER macro F"]]
    for name, rows in sets.items():
        gold = [short.get(row["label"], row["label"]) for row in rows]
        targets: dict[str, list[str]] = {}
        for row in rows:
            targets.setdefault(row["text"], []).append(row["target"])
        asked = [{"text": text, "target": own} for text, own in targets.items()]
        answers = {
            (asked[int(each["id"])]["text"], each["target"]): each["label"]
            for each in model.classify(asked, target_column="target")
        }
        # No answer is a wrong answer.
        ours = [answers.get((row["text"], row["target"].strip())) or "" for row in rows]
        scores = [
            score
            for found in (ours, vader_labels([row["text"] for row in rows]))
            for score in (
                accuracy_score(gold, found),
                f1_score(gold, found, labels=LABELS, average="macro"),
            )
        ]
        table.append([name, f"{len(rows):,}", str(ours.count("")), *(f"{x:.3f}" for x in scores)])
    print(grid(table))


if __name__ == "__main__":
    main()
