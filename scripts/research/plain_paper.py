"""The paper recipe written plainly, one pair at a time: an oracle for tests, a peer for timings."""

import gzip
import json
from collections.abc import Iterator
from functools import cache

import numpy as np
from nltk.tag.perceptron import PerceptronTagger
from numpy.typing import NDArray

from best_sentiment import Document, Model
from best_sentiment.annotate.lexicon import opinion_words
from best_sentiment.annotate.tagger import TAGGER_FILE
from best_sentiment.document import Mention
from best_sentiment.package_data import RESOURCES
from best_sentiment.text.authors import author_mentions
from best_sentiment.text.sentences import Sentence, split_sentences
from best_sentiment.text.tags import TAGS

Blocks = dict[str, NDArray[np.float64]]


@cache
def stock_tagger() -> PerceptronTagger:
    tagger = PerceptronTagger(load=False)
    saved = json.loads(gzip.decompress((RESOURCES / TAGGER_FILE).read_bytes()))
    tagger.model.weights, tagger.tagdict = saved
    tagger.model.classes = set(TAGS)
    return tagger


def words_of(mention: Mention, sentence: Sentence) -> list[int]:
    spans = enumerate(zip(sentence.starts, sentence.ends, strict=True))
    return [
        at for at, (start, end) in spans if start < mention.span.end and mention.span.start < end
    ]


def sources_of(target: Mention, mentions: list[Mention], sentence: Sentence) -> list[Mention]:
    def gap(source: Mention) -> int:
        ours, theirs = words_of(source, sentence), words_of(target, sentence)
        return max(ours[0] - theirs[-1], theirs[0] - ours[-1])

    people = [each for each in mentions if each.kind == "entity" and each.type in ("PER", "ORG")]
    return sorted((each for each in people if each.referent != target.referent), key=gap)[:3]


def blocks_of(
    model: Model, sentence: Sentence, tags: list[str], source: Mention | None, target: Mention
) -> Blocks:
    """A pair's features; ``source`` is None for the author."""
    vectors, own = model.pipeline.vectors, words_of(target, sentence)
    assert vectors is not None
    polarities, blocks = opinion_words(sentence.words), {}
    for scope, reach in (("window", 5), ("sentence", len(tags))):
        total, weights, counts = np.zeros(1), 0.0, np.zeros(2)
        for at, word in enumerate(sentence.words):
            between = min(abs(at - other) for other in own) - 1
            if between < reach:
                weight = model.pipeline.tag_weights[tags[at]] * (max(between, 0) + 1) ** -0.5
                total, weights = total + weight * vectors([word])[0], weights + weight
                counts += polarities[at]
        blocks[f"{scope}_vector"], blocks[f"{scope}_lexicon"] = total / weights, counts
    is_before = source is not None and source.head.end < target.head.end
    return blocks | {"flags": np.array([source is None, source is not None, is_before], float)}


def pairs_of(model: Model, document: Document) -> Iterator[tuple[Mention | None, Mention, Blocks]]:
    """Each candidate's source, target and features."""
    authors = author_mentions(document)
    for sentence in split_sentences(document, expand_negations=True):
        if sentence.passage.quoted or not opinion_words(sentence.words).any():
            continue
        tags = [tag for _, tag in stock_tagger().tag(sentence.words)]
        mentions = [x for x in document.mentions or () if sentence.span.contains(x.head)]
        author = authors.get(sentence.passage.author) if sentence.passage.author else None
        for target in mentions:
            if document.genre == "forum" or (author and author.referent != target.referent):
                yield author, target, blocks_of(model, sentence, tags, None, target)
            for source in sources_of(target, mentions, sentence) * (document.genre == "newswire"):
                yield source, target, blocks_of(model, sentence, tags, source, target)


def predict(model: Model, document: Document) -> Iterator[tuple[Mention | None, Mention, str]]:
    classifier = model.classifiers[document.genre]
    for source, target, blocks in pairs_of(model, document):
        subjectivity, polarity = (
            svm.bias + sum(weights @ blocks[name] for name, weights in svm.weights.items())
            for svm in (classifier.subjectivity, classifier.polarity)
        )
        if subjectivity > 0:
            yield source, target, "pos" if polarity > 0 else "neg"
