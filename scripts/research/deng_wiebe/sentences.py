"""All that the local systems find in a text. No annotation comes near it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Mention, Passage, Sentiment, SourceKind, Span
from best_sentiment.encoder.spec import FIRST_WORD, UNNAMED, WRITER
from best_sentiment.psl.evidence import Event, Pair
from best_sentiment.text.sentences import Sentence
from research.deng_wiebe.effects import EventFinder
from research.deng_wiebe.opinions import SpanOpinion, find_opinions
from research.deng_wiebe.parse import Parse
from research.deng_wiebe.subjectivity import Subjectivity
from research.deng_wiebe.targets import target_features

_SOURCE_KINDS: dict[int, SourceKind] = {WRITER: "writer", UNNAMED: "unnamed"}


@dataclass(frozen=True, slots=True)
class ParsedSentence:
    """A sentence with its opinions and events. ``mentions`` are by node."""

    sentence: Sentence
    parse: Parse
    mentions: dict[int, Mention]
    opinions: list[SpanOpinion]
    events: list[Event]

    def span_of(self, nodes: range) -> Span:
        return self.sentence.span_of(range(nodes.start - FIRST_WORD, nodes.stop - FIRST_WORD))

    def sentiment(self, pair: Pair) -> Sentiment:
        holder, target, polarity = pair
        kind = _SOURCE_KINDS.get(holder, "entity")
        return Sentiment(self.mentions.get(holder), self.mentions[target], polarity, 1.0, kind)


@dataclass(frozen=True, slots=True)
class LocalSystems:
    """What stands in for the paper's parser, span opinion systems and event extraction."""

    annotator: Annotator
    subjectivity: Subjectivity
    find_events: EventFinder

    def read(self, name: str, text: str) -> Iterator[tuple[ParsedSentence, list[dict[str, float]]]]:
        """Each sentence with an opinion, and the features of its opinions' ET1 candidates."""
        document = Document(name, text, "newswire", (Passage(Span(0, len(text))),))
        (annotated,) = self.annotator.annotate([document])
        for sentence in annotated.sentences():
            yield from self._read(sentence)

    def _read(
        self, sentence: AnnotatedSentence
    ) -> Iterator[tuple[ParsedSentence, list[dict[str, float]]]]:
        encoder, encoding = self.annotator.encoder, sentence.encoding
        assert encoder is not None and encoding is not None
        mentions = {anchor.node: anchor.mention for anchor in sentence.anchors}
        parents = encoding.links("parent")[FIRST_WORD:].argmax(1).tolist()
        parse = Parse(sentence.words, sentence.tags, parents, mentions)
        opinions = [
            found
            for found in find_opinions(encoding, parse, self.subjectivity)
            if found.opinion.cue - FIRST_WORD in sentence.core
        ]
        if opinions:
            rows = [row for x in opinions for row in target_features(x, parse, encoder, encoding)]
            yield ParsedSentence(sentence, parse, mentions, opinions, self.find_events(parse)), rows
