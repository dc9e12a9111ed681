"""Placing the frames of a labelled document on the mentions that a model finds in it."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from best_sentiment.document import Cue, Document, Frame, Mention, Sentiment, Span

_END_OF_BASE_PHRASE = re.compile(r",|\s(?:of|in|at|for|from|on|with|to|who|that|which|and)\s")


class MentionIndex:
    """Finds the mentions of an annotated document that a labeller's spans stand for."""

    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._mentions = sorted(document.mentions or (), key=lambda each: each.head.start)
        self._starts = [each.head.start for each in self._mentions]
        self._longest = max((x.span.end - x.span.start for x in self._mentions), default=0)

    def target(self, span: Span) -> Mention | None:
        """The last mention that is headed in a span; failing that, a name that takes it in."""
        near = self._near(span)
        found = [each for each in near if each.head.overlaps(span)] or [
            each for each in near if each.form == "NAM" and each.span.overlaps(span)
        ]
        return found[-1] if found else None

    def sources(self, phrases: Sequence[Span]) -> list[Mention]:
        """The last entity in each one's base phrase: "the prime *minister* of Japan"."""
        heads = []
        for phrase in phrases:
            entities = (each for each in self._near(phrase) if each.kind == "entity")
            if inside := [each for each in entities if phrase.overlaps(each.head)]:
                end = _END_OF_BASE_PHRASE.search(self._text, inside[0].head.end, phrase.end)
                heads.append([x for x in inside if end is None or x.head.end <= end.start()][-1])
        return heads

    def _near(self, span: Span) -> list[Mention]:
        first = bisect_left(self._starts, span.start - self._longest)
        return self._mentions[first : bisect_left(self._starts, span.end + self._longest)]


def with_placed_frames(document: Document) -> Document:
    """An annotated document with a gold sentiment for each way to state each of its frames.

    Every mention of a source in the target's sentence holds the attitude, or failing those the
    nearest one. A target that is not among the mentions is left out.
    """
    index = MentionIndex(document)
    sources = cache(index.sources)

    def pairs(frame: Frame) -> Iterator[Sentiment]:
        cue = frame.cue and Cue(frame.cue, frame.cue.of(document.text))
        named = [] if isinstance(frame.source, str) else sources(frame.source)
        for target in filter(None, map(index.target, frame.targets)):
            if not named:
                kind = frame.source if isinstance(frame.source, str) else "unnamed"
                yield Sentiment(None, target, frame.polarity, source_kind=kind, cue=cue)
                continue
            start = target.head.start
            sentence = document.sentences[bisect_right(document.sentences, start, key=min) - 1]
            nearest = min(named, key=lambda each: abs(each.head.start - start))
            for source in [each for each in named if sentence.contains(each.head)] or [nearest]:
                yield Sentiment(source, target, frame.polarity, cue=cue)

    return replace(document, sentiments=tuple(x for y in document.frames or () for x in pairs(y)))
