"""Passages that have no labels, for a teacher to label."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from best_sentiment.annotate.lexicon import opinion_words
from research.corpora.documents import LabelledDocument, source_of, texts_in
from research.corpora.open_corpora import split_of

#: How many words to take from each file.
WORDS = {
    "text/wikinews-2000.jsonl.gz": 230_000,
    "text/wikinews.jsonl.gz": 60_000,
    "text/wikinews-dexter.jsonl.gz": 40_000,
    "text/onestop-news.jsonl.gz": 40_000,
    "text/meantime.jsonl.gz": 15_000,
    "text/masc.jsonl.gz": 70_000,
    "text/press-briefings.jsonl.gz": 80_000,
    "text/hansard.jsonl.gz": 50_000,
    "text/goemotions.jsonl.gz": 100_000,
    "text/isarcasmeval.jsonl.gz": 50_000,
    "text/reviews.jsonl.gz": 35_000,
    "text/stackexchange.jsonl.gz": 20_000,
    "text/wikipedia-talk.jsonl.gz": 20_000,
    "review-aspects/hu-liu-reviews.jsonl.gz": 90_000,
    "named-entities/broad-twitter-train.conll.gz": 35_000,
    "named-entities/wnut17-train.conll.gz": 15_000,
}

# About as much as one training example, up to the end of a paragraph or else a sentence.
_PASSAGE = re.compile(r"\S(?:.{1,2400}\Z|.{1200,2400}\n|.{200,2400}[.!?]\s)", re.DOTALL)
# A longer source has only an excerpt labelled.
_MAX_LABELLED_LENGTH = 8000


def read_unlabelled(corpora: Path, labelled: Sequence[LabelledDocument]) -> Iterator[str]:
    """Passages of the training split, with a preference for those that hold opinion words."""
    splits, rng = {source_of(each.id): each.split for each in labelled}, random.Random(0)
    for name, wanted in WORDS.items():
        path = corpora / name
        passages = []
        for line, text in enumerate(texts_in(path) if path.exists() else ()):
            source = f"{path.name.partition('.')[0]}-{line}"
            own = {splits.get(x) for x in (source, source.replace("-news-", "-"))} - {None}
            # Tweets are split as sentences too.
            others = {split_of(source), split_of(text if ".conll" in name else source)}
            if own | others == {"train"} and (not own or len(text) > _MAX_LABELLED_LENGTH):
                passages += _PASSAGE.findall(text)
        for passage in sorted(passages, key=lambda x: -_opinion_share(x) * rng.uniform(0.5, 1)):
            if (wanted := wanted - len(passage.split())) < 0:
                break
            yield passage


def _opinion_share(passage: str) -> float:
    words = re.findall(r"\w+", passage)
    return float(opinion_words(words).sum() + 0.5) / (len(words) + 40)
