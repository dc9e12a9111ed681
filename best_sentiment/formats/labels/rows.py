"""A labelled row: a text, a target, perhaps a holder, and what the user says of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from best_sentiment.document import Document, Label, SourceKind, Span


class Reference(NamedTuple):
    """How a row points at someone or something in its text.

    Attributes:
        words: The mention that an export gave, such as "she". It counts if the name is not there.
        span: Where that mention, or else the name, stands.
        kind: For a holder: who is meant if none of these is in the text.
    """

    name: str
    aliases: tuple[str, ...] = ()
    words: str = ""
    span: Span | None = None
    kind: SourceKind = "entity"


@dataclass(frozen=True, slots=True, eq=False)
class LabelledRow:
    """With a holder, the label is their attitude to the target. Without, it is how the target
    comes across.

    Attributes:
        where: Its file and line, for messages.
    """

    where: str
    document: Document
    target: Reference
    label: Label
    holder: Reference | None = None
