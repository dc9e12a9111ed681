"""Giving each turn of a transcript to its speaker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.document import Document, Passage, Span
from best_sentiment.entities.writers import found_authors
from best_sentiment.text.turns import TurnLabel, turn_label
from best_sentiment.text.words import words_under

# One label alone is more often a headline's: "Ortiz: the levy must go".
_MIN_TURNS = 2


def with_turns(document: Document, sentences: Sequence[AnnotatedSentence]) -> Document:
    """The document with a passage for each turn, whose author is its speaker, as the sentences'."""
    prose = document.prose()
    found = [_label(sentence, prose) for sentence in sentences]
    counts = Counter(label.name.of(prose) for label in found if label)
    labels = [
        label if label and _is_speaker(label, sentence, prose, counts) else None
        for sentence, label in zip(sentences, found, strict=True)
    ]
    if len(labels) - labels.count(None) < _MIN_TURNS:
        return document
    speakers = _speakers(sentences, labels)

    passages: list[Passage] = []
    placed = zip(sentences, speakers, strict=True)
    for (passage, speaker), group in groupby(placed, lambda each: (each[0].passage, each[1])):
        turn = [sentence for sentence, _ in group]
        span = Span(turn[0].span.start, turn[-1].span.end)
        passages.append(replace(passage, span=span, author=speaker))
        for sentence in turn:
            sentence.passage = passages[-1]
    document = replace(document, passages=tuple(passages))

    authors = found_authors(document)
    for sentence, speaker, label in zip(sentences, speakers, labels, strict=True):
        sentence.author = authors[speaker] if speaker else None
        if label:
            name = words_under(label.name, sentence.starts, sentence.ends)
            sentence.label_end = words_under(
                Span(0, label.end), sentence.starts, sentence.ends
            ).stop
            spoken = [each for each in sentence.anchors if not sentence.is_label(each)]
            sentence.anchors = [Anchor(authors[label.name], name, name[-1]), *spoken]
    return document


def _label(sentence: AnnotatedSentence, prose: str) -> TurnLabel | None:
    start, end = sentence.span
    before = prose[max(start - 16, sentence.passage.span.start) : start].rstrip(" \t")
    opens_line = sentence.core.start == 0 and before[-1:] in ("", "\n", "\r")
    label = turn_label(prose, start) if opens_line else None
    return label if label and label.name.end <= end else None


def _is_speaker(
    label: TurnLabel, sentence: AnnotatedSentence, prose: str, counts: Counter[str]
) -> bool:
    """Whether a label is no heading, such as "Battery:" or "Translator:"."""
    name = label.name.of(prose)
    inside = (each.mention for each in sentence.anchors if each.mention.head.overlaps(label.name))
    forms = {mention.form for mention in inside if mention.type == "PER"}
    # A guessed type makes a person of any name.
    is_name = "NAM" in forms and (" " in name or sentence.has_learned_types)
    return label.is_certain or is_name or (bool(forms) and (counts[name] > 1 or name.isupper()))


def _speakers(
    sentences: Sequence[AnnotatedSentence], labels: Sequence[TurnLabel | None]
) -> list[Span | None]:
    """Where each sentence's writer is named."""
    openings = [sentence for sentence, label in zip(sentences, labels, strict=True) if label]
    # Where no blank line parts the turns, as in an exchange pasted into a post, one ends them.
    is_dense = not any(sentence.opens_paragraph for sentence in openings[1:])
    speakers: list[Span | None] = []
    in_force: dict[tuple[Span | None, bool], Span] = {}
    for sentence, label in zip(sentences, labels, strict=True):
        writer = sentence.passage.author, sentence.passage.quoted
        if label:
            in_force[writer] = label.name
        elif is_dense and sentence.opens_paragraph:
            in_force.pop(writer, None)
        speakers.append(in_force.get(writer, sentence.passage.author))
    return speakers
