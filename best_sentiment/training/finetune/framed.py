"""What frames teach beyond a BeSt corpus's pairs: cues, and every mention of a source."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Sentiment, Span
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL, POLARITY_CLASSES, UNNAMED, WRITER
from best_sentiment.text.words import words_under
from best_sentiment.training.finetune.examples import Example


def labelled_within(document: Document, span: Span) -> Document:
    """The document with only the pairs and the cues in one part, which are quick to search."""
    if document.frames is None:
        return document
    pairs = (each for each in document.sentiments or () if span.overlaps(each.target.head))
    frames = (each for each in document.frames if each.cue and span.overlaps(each.cue))
    return replace(document, sentiments=tuple(pairs), frames=tuple(frames))


def framed_pairs(
    sentence: AnnotatedSentence, document: Document
) -> Iterator[tuple[int, int, Sentiment]]:
    """The holder's node and the target's, for each of a sentence's gold sentiments."""
    nodes = {anchor.mention.id: anchor.node for anchor in sentence.anchors}
    for pair in document.sentiments or ():
        if pair.target.id in nodes:
            absent = WRITER if pair.source_kind == "writer" else UNNAMED
            holder = nodes.get(pair.source.id, absent) if pair.source else absent
            yield holder, nodes[pair.target.id], pair


def teach_cues(example: Example, sentence: AnnotatedSentence, document: Document) -> None:
    """Label the cues, whom and what they point at, and which pairs they state."""

    def nodes(cue: Span | None) -> list[int]:
        words = words_under(cue, sentence.starts, sentence.ends) if cue else ()
        return [FIRST_WORD + word for word in words]

    cues = {FIRST_WORD + word: [NEUTRAL] for word in range(len(sentence.words))}
    for frame in document.frames or ():
        cues |= {node: [POLARITY_CLASSES[frame.polarity]] for node in nodes(frame.cue)}
    holders, targets = defaultdict(set), defaultdict(set)
    stated: dict[tuple[int, int], bool] = defaultdict(bool)
    for holder, target, pair in framed_pairs(sentence, document):
        stated[holder, target] |= bool(pair.cue)
        for node in nodes(pair.cue.span if pair.cue else None):
            holders[node].add(holder)
            targets[node].add(target)
    example.teach("cue", cues)
    for head, answers in (("holder", holders), ("target", targets)):
        example.labels.pop(head, None)
        example.teach(head, answers)
    example.teach("stated", {row: [int(is_stated)] for row, is_stated in stated.items()})


def absent_holders(sentence: AnnotatedSentence, document: Document) -> Sequence[str | None]:
    """The mention of each holder that only other sentences mention; None for an unnamed one."""
    pairs = framed_pairs(sentence, document)
    return [x.source.id if x.source else None for holder, _, x in pairs if holder == UNNAMED]
