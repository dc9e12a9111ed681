"""Training examples from whole labelled documents.

An existing encoder finds their mentions, as at prediction time, and labels their syntax.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.mentions import head_among
from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.document import Mention, Span
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL, SENTIMENT_LABELS, UNNAMED, WRITER
from best_sentiment.entities.mention_table import MentionTable, Rank
from best_sentiment.entities.types import AGENT_TYPES
from best_sentiment.formats.text import document_from_text
from best_sentiment.text.words import words_under
from best_sentiment.training.finetune.examples import (
    DocumentExample,
    Example,
    Labels,
    MentionLabels,
    keep_word_and_link_heads,
    mention_labels,
    nodes_of,
    parts_of,
)
from research.corpora.coreference import GapRow
from research.corpora.documents import DocumentFrame, LabelledDocument, LabelledEntity
from research.corpora.open_corpora import Frame
from research.rebuild.examples import Alignment, teach_frames
from research.rebuild.heads import SPEC

#: A sentence's number and a node in it.
Place = tuple[int, int]

_SYNTAX_HEADS = ("tag", "mention", "parent", "start", "end", "agent", "theme")
# An entity's portrayal is one label, however often the entity is mentioned.
_MAX_PORTRAYAL_WEIGHT = 2


def document_examples(
    documents: Sequence[LabelledDocument], annotator: Annotator
) -> Iterator[DocumentExample]:
    for labelled in align(documents, annotator):
        yield from labelled.examples()


def gap_examples(rows: Iterable[GapRow], annotator: Annotator) -> Iterator[DocumentExample]:
    """GAP says only which name a pronoun stands for, so nothing else is a candidate."""
    documents = [
        LabelledDocument("", text, "train", [LabelledEntity([pronoun, name])])
        for text, pronoun, names in rows
        for name in filter(names.get, names)
    ]
    for aligned in align(documents, annotator):
        table, places = MentionTable(aligned.sentences), list(aligned.entity_at)
        nodes = nodes_of(table).tolist()
        words = [aligned.sentences[at].words[node - FIRST_WORD] for at, node in nodes]
        rows_at = {(at, node): row for row, (at, node) in enumerate(nodes)}
        if len(places) == 2 and rows_at.keys() >= set(places):
            pronoun, name = (rows_at[place] for place in places)
            entities = [
                x if rank in (Rank.NAME, Rank.NOUN) else None
                for x, rank in zip(words, table.rank, strict=True)
            ]
            if labels := mention_labels(table, entities, {"antecedent": {pronoun: words[name]}}):
                labels.pairs.allowed["antecedent"][0, 1:] &= (
                    table.rank[labels.pairs.candidates[0, 1:]] != Rank.PRONOUN
                )
                yield DocumentExample(aligned.sentence_examples(), labels)


def unlabelled_examples(texts: Iterable[str], annotator: Annotator) -> Iterator[DocumentExample]:
    """Examples with their syntax and their candidate links, for a teacher to label the rest."""
    for annotated in annotator.annotate(document_from_text("", text) for text in texts):
        sentences = list(annotated.sentences())
        for part in parts_of(sentences):
            table = MentionTable(sentences[part])
            links = MentionLabels(nodes_of(table), table.pairs(np.arange(len(table.anchors))), {})
            yield DocumentExample(list(map(_with_syntax, sentences[part])), links)


def _with_syntax(sentence: AnnotatedSentence) -> Example:
    assert sentence.encoding
    example = Example(sentence.words)
    keep_word_and_link_heads(example, sentence.encoding)
    example.labels = {head: x for head, x in example.labels.items() if head in _SYNTAX_HEADS}
    return example


def align(documents: Sequence[LabelledDocument], annotator: Annotator) -> Iterator[AlignedDocument]:
    annotated = annotator.annotate(document_from_text(each.id, each.text) for each in documents)
    for labelled, each in zip(documents, annotated, strict=True):
        if sentences := list(each.sentences()):
            yield AlignedDocument(labelled, sentences)


class AlignedDocument:
    """A document's labels on our own sentences and words."""

    def __init__(self, labelled: LabelledDocument, sentences: list[AnnotatedSentence]) -> None:
        self.labelled, self.sentences = labelled, sentences
        self._ends = [sentence.span_of(sentence.core).end for sentence in sentences]
        self.entity_at: dict[Place, int] = {
            place: number
            for number, entity in enumerate(labelled.entities)
            for span in entity.mentions
            if (place := self.place(span))
        }
        self._frames: dict[int, list[DocumentFrame]] = defaultdict(list)
        for frame in labelled.frames or ():
            spans = [x for x in (*frame.targets, frame.cue, frame.source) if isinstance(x, Span)]
            for number in {x[0] for x in map(self.place, spans or [frame.sentence]) if x}:
                if sentences[number].span.overlaps(frame.sentence):
                    self._frames[number].append(frame)

    def place(self, span: Span) -> Place | None:
        """The head of a span, unless that lies in markup."""
        number = min(bisect_right(self._ends, span.start), len(self._ends) - 1)
        sentence = self.sentences[number]
        words = words_under(span, sentence.starts, sentence.ends)
        return (number, FIRST_WORD + head_among(sentence, words)) if words else None

    def examples(self) -> Iterator[DocumentExample]:
        examples = self.sentence_examples()
        for part in parts_of(self.sentences):
            table = MentionTable(self.sentences[part])
            places = [(part.start + at, node) for at, node in nodes_of(table).tolist()]
            entities = [self._entity(place) for place in places]
            answers: dict[str, dict[int, object]] = {"antecedent": {}, "owner": {}}
            owners = {x: y for at in range(part.start, part.stop) for x, y in self._owners(at)}
            for row, (place, rank) in enumerate(zip(places, table.rank, strict=True)):
                if rank == Rank.IMPLICIT_HOLDER:
                    answers["antecedent"].update((row, x) for x in self._speakers(place[0]))
                elif rank != Rank.VERB and (
                    self.labelled.lists_every_link or place in self.entity_at
                ):
                    answers["antecedent"][row] = entities[row]
                if place in owners:
                    answers["owner"][row] = owners[place]
            yield DocumentExample(examples[part], mention_labels(table, entities, answers))

    def sentence_examples(self) -> list[Example]:
        entities: list[dict[int, LabelledEntity]] = [{} for _ in self.sentences]
        for (number, node), entity in self.entity_at.items():
            entities[number][node] = self.labelled.entities[entity]
        return [self._example(number, each) for number, each in enumerate(entities)]

    def _example(self, number: int, entities: dict[int, LabelledEntity]) -> Example:
        sentence = self.sentences[number]
        assert sentence.encoding
        example = Example(sentence.words)
        keep_word_and_link_heads(example, sentence.encoding)
        for head in ("type", "portrayal", "aspect"):
            example.labels.pop(head, None)
        for node in entities.keys() - {anchor.node for anchor in sentence.anchors}:
            word = range(node - FIRST_WORD, node - FIRST_WORD + 1)
            span = sentence.span_of(word)
            form = "NAM" if sentence.tags[word.start].startswith("NNP") else "NOM"
            mention = Mention("", "entity", "", span, span, "", form=form)
            sentence.anchors.append(Anchor(mention, word, word.start))
        example.labels["mention"].probabilities[[node - FIRST_WORD for node in entities]] = 0, 1
        types = SPEC.word_heads["type"]
        example.teach("type", {at: [types.index(x.type)] for at, x in entities.items() if x.type})
        portrayals = {
            at: [SENTIMENT_LABELS.index(x.portrayal)] for at, x in entities.items() if x.portrayal
        }
        example.teach("portrayal", portrayals)
        for row, node in enumerate(portrayals):
            weight = min(1, _MAX_PORTRAYAL_WEIGHT / len(entities[node].mentions))
            example.labels["portrayal"].probabilities[row] *= weight
        if self.labelled.frames is not None:
            self._teach_frames(example, number)
        return example

    def _teach_frames(self, example: Example, number: int) -> None:
        sentence, frames = self.sentences[number], []

        def is_here(place: object) -> bool:
            return isinstance(place, Span) and sentence.span.contains(place)

        for _, source, cue, polarity, targets in self._frames[number]:
            frames.append(
                Frame(
                    source
                    if source == "writer" or (isinstance(source, Span) and is_here(source))
                    else "unnamed",
                    cue if is_here(cue) else None,
                    polarity,
                    tuple(x for x in targets if isinstance(x, Span) and is_here(x)),
                )
            )
        for head in ("holder", "target"):
            example.labels.pop(head, None)
        teach_frames(example, Alignment(sentence.words, sentence.starts, sentence.ends), frames)
        if "frame" not in example.labels:
            return
        # Another mention of a pair's holder or target is neither right nor wrong.
        polar = {
            (self._key(frame.source), self._key(target))
            for frame in self._frames[number]
            for target in frame.targets
        }
        keys: dict[int, object] = {x.node: self._entity((number, x.node)) for x in sentence.anchors}
        holders = {x.node: keys[x.node] for x in sentence.anchors if x.mention.kind == "entity"}
        holders |= {WRITER: "writer", UNNAMED: "unnamed"}
        rows, probabilities = example.labels["frame"]
        is_neutral = [
            holder in holders and target in keys and (holders[holder], keys[target]) not in polar
            for holder, target in rows.tolist()
        ]
        kept = np.array(is_neutral) | (probabilities[:, NEUTRAL] < 1)
        example.labels["frame"] = Labels(rows[kept], probabilities[kept])
        if not kept.any():
            del example.labels["frame"]

    def _entity(self, place: Place) -> object:
        """A key for the entity at a place; one that is not listed is mentioned only there."""
        return self.entity_at.get(place, place)

    def _key(self, value: Span | int | str) -> object:
        if not isinstance(value, Span):
            return value
        place = self.place(value)
        return place and self._entity(place)

    def _speakers(self, number: int) -> Iterator[object]:
        """Who holds the sentence's views or says its quoted words, where the labels tell."""
        sentence = self.sentences[number]
        sources = [
            self._key(x.source)
            for x in self._frames[number]
            if x.source != "writer"
            and not (isinstance(x.source, Span) and sentence.span.contains(x.source))
        ]
        sources += [
            self.entity_at[number, anchor.node]
            for anchor in sentence.anchors
            if sentence.pronoun(anchor.head) == "i"
            and sentence.is_quoted(anchor.head)
            and (number, anchor.node) in self.entity_at
        ]
        sources += [x for span, x in self.labelled.quotations if span.overlaps(sentence.span)]
        return iter(sources[:1])

    def _owners(self, number: int) -> Iterator[tuple[Place, object]]:
        """Whose each stated target is. It is someone's where its attitude extends to them alone."""
        sentence, frames = self.sentences[number], self._frames[number]
        assert sentence.encoding
        for stated in (frame for frame in frames if frame.cue):
            attitude = self._key(stated.source), stated.polarity
            alike = [x for x in frames if (self._key(x.source), x.polarity) == attitude]
            for target in stated.targets:
                place = self.place(target) if isinstance(target, Span) else None
                if not place or place[0] != number:
                    continue
                theme = number, int(sentence.encoding.links("theme")[place[1]].argmax())
                is_verb = sentence.tags[place[1] - FIRST_WORD].startswith("V")
                agents = {
                    key: frame.cue is None or (frame is stated and is_verb)
                    for frame in sorted(alike, key=lambda each: each.cue is None)
                    for key in map(self._key, frame.targets)
                    if self._is_agent(key) and key != self._entity(theme)
                }
                if not agents or self._is_agent(self._entity(place)):
                    yield place, None
                elif len(owners := list(filter(agents.get, agents))) == 1:
                    yield place, owners[0]

    def _is_agent(self, key: object) -> bool:
        return isinstance(key, int) and self.labelled.entities[key].type in AGENT_TYPES
