"""A document's raw text, and the spans, entities and sentiments that point into it."""

from __future__ import annotations

import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Genre = Literal["forum", "newswire"]
Polarity = Literal["pos", "neg"]
Label = Literal["neg", "neutral", "pos"]
MentionKind = Literal["entity", "relation", "event"]
SourceKind = Literal["entity", "writer", "unnamed"]

GENRES: tuple[Genre, ...] = ("forum", "newswire")
POLARITIES: tuple[Polarity, ...] = ("pos", "neg")
LABELS: tuple[Label, ...] = ("neg", "neutral", "pos")
POLARITY_WORDS: dict[Polarity, str] = {"pos": "positive", "neg": "negative"}


class Span(NamedTuple):
    """Code points ``[start, end)`` of a document's text."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end

    def contains(self, other: Span) -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(frozen=True, slots=True)
class Mention:
    """One mention of an entity, a relation or an event.

    Attributes:
        id: Unique within the document; best.xml's ``ere_id``.
        referent: The id of the entity, relation or hopper that the mention belongs to.
        span: The mention's extent. For a relation or an event this is its trigger.
        head: The head of an entity mention where it is known, and otherwise ``span``.
        text: The document's text at ``span``, as it stands there.
        type: ERE's entity type (``PER``, ``ORG``, ...), or the relation's or event's type.
        form: ERE's ``noun_type`` (``NAM``, ``NOM``, ``PRO``) for an entity, else its ``realis``.
        has_trigger: False for a relation with no trigger; its span then covers its arguments.
        phrase: For an event that a model found, its verb with what it acts on.
    """

    id: str
    kind: MentionKind
    referent: str
    span: Span
    head: Span
    text: str
    type: str = ""
    form: str = ""
    has_trigger: bool = True
    phrase: str = field(default="", compare=False)

    def to_dict(self) -> dict[str, Any]:
        start, end = self.span
        return {"text": self.text, "start": start, "end": end, "head": list(self.head)}


@dataclass(frozen=True, slots=True)
class Portrayal:
    """How someone or something comes across in a text, whoever says so, as three probabilities.

    Attributes:
        sentence: The words that show it best, which stand at ``span``.
    """

    neg: float
    neutral: float
    pos: float
    sentence: str
    span: Span

    @property
    def label(self) -> Label:
        return max(LABELS, key=lambda label: getattr(self, label))

    @property
    def score(self) -> float:
        """From -1, surely negative, to 1, surely positive."""
        return self.pos - self.neg

    def probabilities(self) -> dict[str, float]:
        return {label: round(getattr(self, label), 3) for label in LABELS}

    def to_dict(self) -> dict[str, Any]:
        label = self.label
        sentence = None if label == "neutral" else {"text": self.sentence, "start": self.span.start}
        return {"label": label, "probabilities": self.probabilities(), "sentence": sentence}


@dataclass(frozen=True, slots=True)
class Entity:
    """A person or thing, with every mention of it in one document.

    Attributes:
        id: The ``referent`` of its mentions.
        name: Its fullest name; failing that a description, and failing that a pronoun.
        type: ``PER``, ``GROUP``, ``ORG``, ``GPE``, ``LOC``, ``PRODUCT``, ``EVENT`` or ``OTHER``; or
            whatever given ERE says.
        portrayal: None where the model has no encoder, or the prose does not mention it.
    """

    id: str
    name: str
    type: str
    mentions: tuple[Mention, ...]
    portrayal: Portrayal | None = None

    @property
    def is_named(self) -> bool:
        return any(mention.form == "NAM" for mention in self.mentions)

    @property
    def is_pronoun(self) -> bool:
        return all(mention.form == "PRO" for mention in self.mentions)

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "type": self.type,
            "named": self.is_named,
            "mentions": [mention.to_dict() for mention in self.mentions],
            "portrayal": self.portrayal and self.portrayal.to_dict(),
        }

    def __repr__(self) -> str:
        return f"<Entity {self.name!r}, {self.type}, {len(self.mentions)} mention(s)>"


@dataclass(frozen=True, slots=True)
class Passage:
    """Prose with one writer, which no sentence crosses.

    Attributes:
        author: Where the writer's name stands: a post's ``author``, a quote's ``orig_author``,
            an article's ``<AUTHOR>`` or the label of a turn.
        quoted: Whether the passage is someone else's post, quoted in a reply.
        date: When it was written, as the source gives it.
    """

    span: Span
    author: Span | None = None
    quoted: bool = False
    date: str = ""


@dataclass(frozen=True, slots=True)
class Cue:
    """The words that state an attitude."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Sentiment:
    """Who feels what toward whom or what.

    Attributes:
        source: The holder's mention, or None (BeSt's null source) for a holder who has none.
        source_kind: Whether the holder is an entity in the text, the writer, or unnamed.
        cue: The words that state the attitude; None where it is only inferred.
        because: The steps of inference behind a pair that has no cue, in words.
        sentence: The sentence that holds the target, where it is known.
        owner: For an attitude toward someone whom the sentence does not mention, their mention
            elsewhere. ``target`` is then the act, plan or remark of theirs that it does mention.
    """

    source: Mention | None
    target: Mention
    polarity: Polarity
    confidence: float = 1.0
    source_kind: SourceKind = "entity"
    cue: Cue | None = None
    because: tuple[str, ...] = ()
    sentence: Span | None = None
    owner: Mention | None = None

    @property
    def holder(self) -> str:
        """The holder in words: the text of the mention, ``writer`` or ``unnamed``."""
        return self.source.text if self.source else self.source_kind

    @property
    def source_referent(self) -> str | None:
        """The holder's entity; None for the null source."""
        return self.source.referent if self.source else None

    @property
    def target_referent(self) -> str:
        """The entity, relation or event that the attitude is toward."""
        return (self.owner or self.target).referent

    def __str__(self) -> str:
        sign = "+" if self.polarity == "pos" else "-"
        return f"{self.holder} -> {(self.owner or self.target).text} {sign}"

    def __repr__(self) -> str:
        return f"<Sentiment {self}, {self.confidence:.2f}>"


class Frame(NamedTuple):
    """An attitude as a labeller marked it: by offsets, and not on any system's mentions.

    Attributes:
        source: Every mention of the holder, or who holds it if no one in the text does.
        cue: None if the attitude is only inferred.
    """

    source: tuple[Span, ...] | Literal["writer", "unnamed"]
    cue: Span | None
    polarity: Polarity
    targets: tuple[Span, ...]


def mention_pairs(pairs: Iterable[Sentiment] | None) -> list[Sentiment]:
    """The pairs whose own sentence mentions their target, which are all that BeSt and MPQA mark."""
    return [pair for pair in pairs or () if pair.owner is None]


def distinct_pairs(pairs: Iterable[Sentiment]) -> list[Sentiment]:
    """One pair for each source entity, target mention and polarity."""
    return list(
        {(x.source_referent, x.target.id, x.polarity): x for x in mention_pairs(pairs)}.values()
    )


@dataclass(frozen=True, slots=True)
class Document:
    """A text with whatever is known about it.

    Attributes:
        name: The base name of its files, or the id of its row.
        passages: Its prose, in order and without overlap.
        markup: Tags inside passages (links, images), in order. They are not words.
        mentions: None until they are read from ERE or found by a model.
        sentiments: Gold or predicted pairs; None where the document has not been annotated.
        fields: The other columns of the row that it came from.
        row: All of that row's cells, as they were given.
        frames: Every attitude in a text that is labelled without ERE. Training places them.
        sentences: Filled in by a model, as are the ``entities`` that the mentions stand for.
    """

    name: str
    text: str
    genre: Genre
    passages: tuple[Passage, ...]
    markup: tuple[Span, ...] = ()
    mentions: tuple[Mention, ...] | None = None
    sentiments: tuple[Sentiment, ...] | None = None
    fields: Mapping[str, object] = field(default_factory=dict)
    sentences: tuple[Span, ...] = ()
    entities: tuple[Entity, ...] = ()
    row: Mapping[str, object] | None = field(default=None, compare=False)
    frames: tuple[Frame, ...] | None = None

    def prose(self) -> str:
        """The text with its markup blanked out, so that offsets still hold."""
        pieces, end = [], 0
        for tag in self.markup:
            pieces += [self.text[end : tag.start], " " * (tag.end - tag.start)]
            end = tag.end
        return "".join([*pieces, self.text[end:]])

    def next_passage(self, span: Span) -> Passage | None:
        """The first passage that ends after ``span`` begins."""
        index = bisect_right(self.passages, span.start, key=lambda passage: passage.span.end)
        return self.passages[index] if index < len(self.passages) else None

    def passage_at(self, span: Span) -> Passage | None:
        """The first passage that overlaps ``span``; None for a span outside the prose."""
        passage = self.next_passage(span)
        return passage if passage and passage.span.overlaps(span) else None

    def author_of(self, passage: Passage | None) -> str | None:
        """Who wrote a passage, if the text or its row says so."""
        if passage and passage.author:
            return passage.author.of(self.text)
        return None if passage and passage.quoted else self._field("author")

    def writer_name(self, passage: Passage | None) -> str:
        """What results call the writer of a passage."""
        unnamed = "quoted writer" if passage and passage.quoted else "writer"
        return self.author_of(passage) or unnamed

    def to_dict(self) -> dict[str, Any]:
        """The document as `analyze` saves it, ready for JSON.

        It lists the entities that have a name, are mentioned twice, are in a sentiment or come
        across as positive or negative. Of the others it gives only the names, under ``mentioned``.
        """
        names = {entity.id: entity.name for entity in self.entities}
        sentiments = self.sentiments or ()
        in_pairs = {key for x in sentiments for key in (x.source_referent, x.target_referent)}

        def is_listed(entity: Entity) -> bool:
            if entity.is_named or len(entity.mentions) > 1 or entity.id in in_pairs:
                return True
            is_judged = entity.portrayal is not None and entity.portrayal.label != "neutral"
            return is_judged and not entity.is_pronoun

        others = (x.name for x in self.entities if not (x.is_pronoun or is_listed(x)))
        return {
            "id": self.name,
            "sentiments": [self._sentiment_dict(each, names) for each in sentiments],
            "entities": [entity.to_dict() for entity in self.entities if is_listed(entity)],
            "mentioned": list(dict.fromkeys(others)),
            "fields": dict(self.fields),
            "text": self.text,
        }

    def _sentiment_dict(self, sentiment: Sentiment, names: Mapping[str, str]) -> dict[str, Any]:
        target, cue, sentence = sentiment.target, sentiment.cue, sentiment.sentence
        passage = self.passage_at(target.span)
        source = dict.fromkeys(("text", "start", "end", "head"))
        if sentiment.source_kind == "writer":
            kind, source_name = "writer", self.writer_name(passage)
            if passage and sentiment.source and passage.span.contains(sentiment.source.span):
                # A turn's label is short for the speaker's name, unlike a user name.
                source_name = names.get(sentiment.source.referent, source_name)
        elif sentiment.source_kind == "entity" and (holder := sentiment.source):
            kind, source_name = "entity", names.get(holder.referent, holder.text)
            source = holder.to_dict()
        else:
            kind = source_name = "unnamed"
        return {
            "source": {"kind": kind, **source},
            "target": {"kind": (sentiment.owner or target).kind, **target.to_dict()},
            "polarity": sentiment.polarity,
            "confidence": round(float(sentiment.confidence), 3),
            "cue": cue and {"text": cue.text, "start": cue.span.start, "end": cue.span.end},
            "because": list(sentiment.because),
            "sentence": sentence and {"text": sentence.of(self.text), "start": sentence.start},
            "source_name": source_name,
            "target_name": names.get(sentiment.target_referent, target.phrase or target.text),
            "writer": self.author_of(passage),
            "quoted": bool(passage and passage.quoted),
            "date": (passage and passage.date) or self._field("date"),
        }

    def _field(self, name: str) -> str | None:
        value = self.fields.get(name)
        return None if value is None else str(value).strip() or None

    def __repr__(self) -> str:
        opening = textwrap.shorten(self.text[:200], 50, placeholder="...")
        counts = f"{len(self.entities)} entities, {len(self.sentiments or ())} sentiments"
        return f"<Document {self.name!r}: {opening!r}, {counts}>"
