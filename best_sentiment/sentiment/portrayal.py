"""How an entity comes across in a whole document, from what the encoder says at its mentions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Passage, Portrayal, Span
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, NEUTRAL, POSITIVE

# A passing mention says less of an entity than one that praises or blames it.
_NEUTRAL_WEIGHT = 0.3
_LIKELY_CUE = 0.5


class Occurrence(NamedTuple):
    """A word that stands for a target: its sentence's number, and how it comes across there."""

    sentence: int
    node: int
    probabilities: Sequence[float]


class _SentenceCues(NamedTuple):
    """For each polarity, how surely some word of a sentence states it."""

    span: Span
    passage: Passage
    probabilities: Sequence[float]


def pool(mentions: Sequence[Sequence[float]]) -> list[float]:
    """A target's probabilities of neutral, positive and negative, from those at its mentions."""
    weights = [1 - (1 - _NEUTRAL_WEIGHT) * each[NEUTRAL] for each in mentions]
    return [
        sum(weight * x[at] for weight, x in zip(weights, mentions, strict=True)) / sum(weights)
        for at in (NEUTRAL, POSITIVE, NEGATIVE)
    ]


class Portrayals:
    """Gathers a document's sentences with ``add``, and then tells how its targets come across."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._sentences: list[_SentenceCues] = []
        self.occurrences: dict[str, list[Occurrence]] = defaultdict(list)

    def add(self, sentence: AnnotatedSentence) -> None:
        if not (encoding := sentence.encoding):
            return
        cues = encoding.classes("cue")[FIRST_WORD:].max(0).tolist()
        self._sentences.append(_SentenceCues(sentence.span, sentence.passage, cues))
        for anchor in sentence.own_anchors:
            if anchor.mention.kind == "entity":
                self.occurrences[anchor.mention.referent].append(self.at(sentence, anchor.head))

    def at(self, sentence: AnnotatedSentence, word: int) -> Occurrence:
        """The occurrence at a word of the sentence that was added last."""
        assert sentence.encoding
        probabilities = sentence.encoding.classes("portrayal")[FIRST_WORD + word].tolist()
        return Occurrence(len(self._sentences) - 1, FIRST_WORD + word, probabilities)

    def of(self, occurrences: Sequence[Occurrence]) -> Portrayal:
        pooled = pool([each.probabilities for each in occurrences])
        span = self._evidence(occurrences, pooled.index(max(pooled)))
        return Portrayal(
            pooled[NEGATIVE], pooled[NEUTRAL], pooled[POSITIVE], span.of(self._document.text), span
        )

    def document(self) -> Document:
        """The document with a portrayal of each entity that its prose mentions."""
        entities = (
            replace(each, portrayal=self.of(own))
            if (own := self.occurrences.get(each.id))
            else each
            for each in self._document.entities
        )
        return replace(self._document, entities=tuple(entities))

    def _evidence(self, occurrences: Sequence[Occurrence], label: int) -> Span:
        """The sentence that best shows a label, and the next if the words that say so are there."""

        def strength(occurrence: Occurrence) -> float:
            cue = self._sentences[occurrence.sentence].probabilities[label]
            return occurrence.probabilities[label] * (1 + cue)

        number = max(occurrences, key=strength).sentence
        own, *following = self._sentences[number : number + 2]
        for each in following:
            is_continued = own.probabilities[label] < _LIKELY_CUE < each.probabilities[label]
            if is_continued and label != NEUTRAL and each.passage is own.passage:
                return Span(own.span.start, each.span.end)
        return own.span
