"""A document's raw text, and the spans, mentions and sentiments that point into it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Genre = Literal["forum", "newswire"]
Polarity = Literal["pos", "neg"]
MentionKind = Literal["entity", "relation", "event"]
SourceKind = Literal["entity", "writer", "unnamed"]

GENRES: tuple[Genre, ...] = ("forum", "newswire")
POLARITIES: tuple[Polarity, ...] = ("pos", "neg")

#: How the referent of "I" and "me" begins, in a passage whose writer has no mention.
WRITER_REFERENT = "writer"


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


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of prose with one writer, which no sentence crosses.

    Attributes:
        author: Where the writer's name stands: a post's ``author``, a quote's ``orig_author``
            or an article's ``<AUTHOR>``.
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
    """

    source: Mention | None
    target: Mention
    polarity: Polarity
    confidence: float = 1.0
    source_kind: SourceKind = "entity"
    cue: Cue | None = None
    because: tuple[str, ...] = ()
    sentence: Span | None = None

    @property
    def holder(self) -> str:
        """The holder in words: the text of the mention, ``writer`` or ``unnamed``."""
        return self.source.text if self.source else self.source_kind

    @property
    def source_referent(self) -> str | None:
        """The holder's entity; None for the null source."""
        return self.source.referent if self.source else None

    def __str__(self) -> str:
        return f"{self.holder} -> {self.target.text} {'+' if self.polarity == 'pos' else '-'}"


def distinct_pairs(pairs: Iterable[Sentiment]) -> list[Sentiment]:
    """One pair for each source entity, target mention and polarity."""
    return list({(x.source_referent, x.target.id, x.polarity): x for x in pairs}.values())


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
    """

    name: str
    text: str
    genre: Genre
    passages: tuple[Passage, ...]
    markup: tuple[Span, ...] = ()
    mentions: tuple[Mention, ...] | None = None
    sentiments: tuple[Sentiment, ...] | None = None
    fields: Mapping[str, object] = field(default_factory=dict)

    def prose(self) -> str:
        """The text with its markup blanked out, so that offsets still hold."""
        pieces, end = [], 0
        for tag in self.markup:
            pieces += [self.text[end : tag.start], " " * (tag.end - tag.start)]
            end = tag.end
        return "".join([*pieces, self.text[end:]])
