"""Placing the frames of a labelled document on the mentions that a model finds in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from best_sentiment.document import Cue, Document, Frame, Mention, Sentiment, Span

_END_OF_BASE_PHRASE = re.compile(r",|\s(?:of|in|at|for|from|on|with|to|who|that|which|and)\s")


def with_placed_frames(document: Document) -> Document:
    """An annotated document with a gold sentiment for each way to state each of its frames.

    Every mention of a source in the target's sentence holds the attitude, or failing those the
    nearest one. A target that is not among the mentions is left out.
    """
    pairs = (pair for frame in document.frames or () for pair in _pairs(frame, document))
    return replace(document, sentiments=tuple(pairs))


def target_at(span: Span, document: Document) -> Mention | None:
    """The last mention that is headed in a span; failing that, a name that takes the span in."""
    mentions = document.mentions or ()
    found = [each for each in mentions if each.head.overlaps(span)] or [
        each for each in mentions if each.form == "NAM" and each.span.overlaps(span)
    ]
    return found[-1] if found else None


def source_mentions(phrases: Sequence[Span], document: Document) -> list[Mention]:
    """The last entity in each one's base phrase: "the prime *minister* of Japan"."""
    heads = []
    for phrase in phrases:
        mentions = document.mentions or ()
        if inside := [x for x in mentions if x.kind == "entity" and phrase.overlaps(x.head)]:
            end = _END_OF_BASE_PHRASE.search(document.text, inside[0].head.end, phrase.end)
            heads.append([x for x in inside if end is None or x.head.end <= end.start()][-1])
    return heads


def _pairs(frame: Frame, document: Document) -> Iterator[Sentiment]:
    cue = frame.cue and Cue(frame.cue, frame.cue.of(document.text))
    named = [] if isinstance(frame.source, str) else source_mentions(frame.source, document)
    for target in filter(None, (target_at(span, document) for span in frame.targets)):
        if not named:
            kind = frame.source if isinstance(frame.source, str) else "unnamed"
            yield Sentiment(None, target, frame.polarity, source_kind=kind, cue=cue)
            continue
        start = target.head.start
        sentence = document.sentences[bisect_right(document.sentences, start, key=min) - 1]
        nearest = min(named, key=lambda each: abs(each.head.start - start))
        for source in [each for each in named if sentence.contains(each.head)] or [nearest]:
            yield Sentiment(source, target, frame.polarity, cue=cue)
