"""Train NLTK's perceptron tagger on UD English EWT, and print its accuracy on the dev set."""

import argparse
import gzip
import json
import random
from pathlib import Path

from nltk.tag.perceptron import PerceptronTagger

from best_sentiment.annotate.tagger import TAGGER_FILE
from best_sentiment.package_data import RESOURCES
from best_sentiment.text.tags import TAGS
from research.corpora.open_corpora import LabelledSentence
from research.corpora.treebank import read_treebank
from research.rebuild.examples import example_of

NEGLIGIBLE_WEIGHT = 0.2


def tagged_sentences(path: Path) -> list[list[tuple[str, str]]]:
    """The treebank's tags, on words as this package splits them."""
    sentences = []
    for text, tree in read_treebank(path):
        example = example_of(LabelledSentence(text, "train", tree=tree))
        nodes, probabilities = example.labels["tag"]
        tags = [TAGS[tag] for tag in probabilities[nodes.argsort()].argmax(1)]
        sentences.append(list(zip(example.words, tags, strict=True)))
    return sentences


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="the folder of en_ewt-ud-*.conllu.gz")
    folder = parser.parse_args().treebank

    random.seed(0)  # NLTK shuffles with the global generator
    tagger = PerceptronTagger(load=False)
    tagger.train(tagged_sentences(folder / "en_ewt-ud-train.conllu.gz"))
    tagger.model.weights = {
        feature: kept
        for feature, by_tag in tagger.model.weights.items()
        if (kept := {tag: w for tag, w in by_tag.items() if abs(w) > NEGLIGIBLE_WEIGHT})
    }
    saved = json.dumps([tagger.model.weights, tagger.tagdict], separators=(",", ":"))
    (RESOURCES / TAGGER_FILE).write_bytes(gzip.compress(saved.encode(), mtime=0))
    print(f"accuracy: {tagger.accuracy(tagged_sentences(folder / 'en_ewt-ud-dev.conllu.gz')):.3f}")


if __name__ == "__main__":
    main()
