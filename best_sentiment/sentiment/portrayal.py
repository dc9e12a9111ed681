"""How an entity comes across in a whole document, from what the encoder says at its mentions."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from operator import mul
from typing import NamedTuple

import numpy as np

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Entity, Passage, Portrayal, Span
from best_sentiment.encoder.runtime import Encoding, Floats
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, NEUTRAL, POSITIVE, SENTIMENT_LABELS

# A passing mention says less of an entity than one that praises or blames it.
_NEUTRAL_WEIGHT = 0.3
_LIKELY_CUE = 0.5
_ENTITIES_AT_ONCE = 1000
_LABELS = len(SENTIMENT_LABELS)
# Bounds the head's log-probabilities, so that labels can overrule it where it is sure.
_FLOOR = 1e-4


@dataclass(frozen=True, slots=True)
class PortrayalLayer:
    """What labelled rows taught: a linear correction to the pooled head.

    Attributes:
        scale: The factor on the head's log-probabilities.
        weights: For each of the ``portrayal_features``, what it adds to each label's logit.
    """

    scale: float
    weights: Floats
    bias: Floats

    @classmethod
    def identity(cls, encoder_width: int) -> PortrayalLayer:
        return cls(1.0, np.zeros((2 * encoder_width, 3), np.float32), np.zeros(3, np.float32))

    def logits(self, probabilities: Floats, shifts: Floats) -> Floats:
        """From the head's pooled probabilities, and the pooled features times ``weights``."""
        return np.asarray(self.scale * np.log(probabilities + _FLOOR) + shifts + self.bias)


def portrayal_features(encoding: Encoding, nodes: Sequence[int]) -> Floats:
    """A row for each node: its vector, and the mean of its sentence's words'."""
    vectors, words = encoding.vectors, encoding.vectors[FIRST_WORD:]
    features = np.empty((len(nodes), 2, vectors.shape[1]), np.float32)
    features[:, 0], features[:, 1] = vectors.take(nodes, 0), words.sum(0) / len(words)
    return features.reshape(len(nodes), -1)


class Occurrence(NamedTuple):
    """A word that stands for a target: its sentence's number, and how it comes across there.

    Attributes:
        scores: The probability of each label, and then what the word's features add to a layer's
            logits. The features themselves would be too much to keep.
    """

    sentence: int
    node: int
    scores: Sequence[float]

    @property
    def probabilities(self) -> Sequence[float]:
        return self.scores[:_LABELS]


class _SentenceCues(NamedTuple):
    """For each polarity, how surely some word of a sentence states it."""

    span: Span
    passage: Passage
    probabilities: Sequence[float]


#: A sentence's number, and the referent, the node and the scores of each of its mentions.
_SentenceMentions = tuple[int, list[str], list[int], Floats]


def pool(mentions: Sequence[Sequence[float]]) -> list[float]:
    """A target's probabilities of neutral, positive and negative, from those at its mentions.

    Any further values of the mentions are pooled with the same weights.
    """
    if len(mentions) == 1:
        return list(mentions[0])
    weights = list(map(_weight, mentions))
    total = sum(weights)
    return [sum(map(mul, weights, values)) / total for values in zip(*mentions, strict=True)]


def pooling_weights(occurrences: Sequence[Occurrence]) -> Floats:
    weights = np.array([_weight(each.probabilities) for each in occurrences], np.float32)
    return np.asarray(weights / weights.sum())


def _weight(probabilities: Sequence[float]) -> float:
    return 1 - (1 - _NEUTRAL_WEIGHT) * probabilities[NEUTRAL]


class Portrayals:
    """Gathers a document's sentences with ``add``, and then tells how its targets come across."""

    def __init__(self, document: Document, layer: PortrayalLayer | None = None) -> None:
        self._document, self._layer = document, layer
        self._sentences: list[_SentenceCues] = []
        self._texts: dict[Span, str] = {}  # one copy of each, for all the entities that it shows
        self._mentions: list[_SentenceMentions] = []

    def add(self, sentence: AnnotatedSentence) -> None:
        if not (encoding := sentence.encoding):
            return
        number, cues = len(self._sentences), encoding.classes("cue")[FIRST_WORD:].max(0).tolist()
        self._sentences.append(_SentenceCues(sentence.span, sentence.passage, cues))
        if anchors := [each for each in sentence.own_anchors if each.mention.kind == "entity"]:
            referents, nodes = [x.mention.referent for x in anchors], [x.node for x in anchors]
            self._mentions.append((number, referents, nodes, self._scores(encoding, nodes)))

    def at(self, sentence: AnnotatedSentence, word: int) -> Occurrence:
        """The occurrence at a word of the sentence that was added last."""
        assert sentence.encoding
        (scores,) = self._scores(sentence.encoding, [FIRST_WORD + word]).tolist()
        return Occurrence(len(self._sentences) - 1, FIRST_WORD + word, scores)

    def occurrences(self) -> dict[str, list[Occurrence]]:
        """Those of each entity, in the order of the text."""
        found = defaultdict(list)
        for number, own, nodes, scores in self._mentions:
            for referent, node, row in zip(own, nodes, scores.tolist(), strict=True):
                found[referent].append(Occurrence(number, node, array("f", row)))
        return found

    def telling(self, occurrences: list[Occurrence]) -> list[Occurrence]:
        """Those in a reply's own words, if there are any: it may quote a post to dispute it."""
        own = [each for each in occurrences if not self._sentences[each.sentence].passage.quoted]
        return own or occurrences

    def of(self, targets: Sequence[Sequence[Occurrence]]) -> list[Portrayal]:
        """Each target's portrayal, given its occurrences."""
        pooled = [pool([each.scores for each in own]) for own in targets]
        if self._layer:
            table = np.array(pooled, np.float32)
            logits = self._layer.logits(table[:, :_LABELS], table[:, _LABELS:])
            pooled = np.exp(logits - np.logaddexp.reduce(logits, 1, keepdims=True)).tolist()
        return list(map(self._portrayal, targets, pooled))

    def document(self) -> Document:
        """The document with a portrayal of each entity that its prose mentions."""
        entities, occurrences = list(self._document.entities), self.occurrences()
        mentioned = (at for at, each in enumerate(entities) if each.id in occurrences)
        while places := list(islice(mentioned, _ENTITIES_AT_ONCE)):
            targets = [self.telling(occurrences.pop(entities[at].id)) for at in places]
            for at, portrayal in zip(places, self.of(targets), strict=True):
                plain = entities[at]
                entities[at] = Entity(plain.id, plain.name, plain.type, plain.mentions, portrayal)
        return replace(self._document, entities=tuple(entities))

    def _scores(self, encoding: Encoding, nodes: Sequence[int]) -> Floats:
        probabilities = encoding.classes("portrayal").take(nodes, 0)
        if not self._layer:
            return probabilities
        shifts = portrayal_features(encoding, nodes) @ self._layer.weights
        return np.concatenate([probabilities, shifts], 1)

    def _portrayal(self, occurrences: Sequence[Occurrence], pooled: list[float]) -> Portrayal:
        span = self._evidence(occurrences, pooled.index(max(pooled)))
        sentence = self._texts.setdefault(span, span.of(self._document.text))
        return Portrayal(pooled[NEGATIVE], pooled[NEUTRAL], pooled[POSITIVE], sentence, span)

    def _evidence(self, occurrences: Sequence[Occurrence], label: int) -> Span:
        """The sentence that best shows a label, and the next if the words that say so are there."""

        def strength(occurrence: Occurrence) -> float:
            cue = self._sentences[occurrence.sentence].probabilities[label]
            return occurrence.scores[label] * (1 + cue)

        number = max(occurrences, key=strength).sentence
        own, *following = self._sentences[number : number + 2]
        for each in following:
            is_continued = own.probabilities[label] < _LIKELY_CUE < each.probabilities[label]
            if is_continued and label != NEUTRAL and each.passage is own.passage:
                return Span(own.span.start, each.span.end)
        return own.span
