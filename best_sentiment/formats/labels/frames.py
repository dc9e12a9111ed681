"""Fully labelled documents as JSON Lines: each text with every attitude in it, as frames."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from best_sentiment.document import Document, Frame, Polarity, Span
from best_sentiment.errors import InputError
from best_sentiment.files import DEFAULT_ENCODING, StrPath
from best_sentiment.formats import mpqa
from best_sentiment.formats.columns import Row
from best_sentiment.formats.reader import Reader, name_of
from best_sentiment.formats.text import document_from_text


class _Entity(msgspec.Struct):
    mentions: list[Span]


class _Frame(msgspec.Struct):
    source: Span | int | Literal["writer", "unnamed"]
    polarity: Polarity
    targets: list[Span | int]
    cue: Span | None = None


class _Line(msgspec.Struct):
    text: str
    frames: list[_Frame]
    entities: list[_Entity] = []
    id: str | int | None = None


def holds_frames(path: StrPath, encoding: str = DEFAULT_ENCODING) -> bool:
    """Whether a file's first row has a list of frames."""
    if Path(path).is_file():
        with suppress(InputError):
            rows = (each for each in _rows(Path(path), encoding) if isinstance(each, Row))
            return next((isinstance(row.cells.get("frames"), list) for row in rows), False)
    return False


def read_frames(
    paths: Iterable[StrPath], encoding: str = DEFAULT_ENCODING
) -> Iterator[Document | InputError]:
    """Each document with its frames, or the reason why a line is none."""
    for path in map(Path, paths):
        for number, row in enumerate(_rows(path, encoding), 1):
            try:
                yield _document(row, f"{name_of(path)}:{number}") if isinstance(row, Row) else row
            except InputError as error:
                yield error


def line_of_mpqa(document: mpqa.MpqaDocument) -> dict[str, Any]:
    """A document of MPQA with all its sentiment opinions, and all the mentions of each agent."""
    special = {mpqa.WRITER: "writer", mpqa.IMPLICIT: "unnamed"}
    agents = sorted({*document.agents, *(x.source for x in document.opinions)} - special.keys())
    sources = special | {name: number for number, name in enumerate(agents)}
    return {
        "id": document.name,
        "text": document.text,
        "sentences": document.sentences,
        "entities": [{"name": x, "mentions": document.agents.get(x, ())} for x in agents],
        "frames": [
            {
                "sentence": document.sentences.index(opinion.sentence),
                "source": sources[opinion.source],
                "cue": opinion.cue,
                "polarity": opinion.polarity,
                "targets": [target.span for target in opinion.etargets],
            }
            for opinion in document.opinions
        ],
    }


def _rows(path: Path, encoding: str) -> Iterator[Row | InputError]:
    with Reader(encoding, {}).open(path, "frames") as contents:
        if isinstance(contents, Document):
            raise InputError(path, "is not JSON Lines", "Give each document a line")
        yield from contents


def _document(row: Row, name: str) -> Document:
    def fault(cause: str) -> InputError:
        return InputError(row.where, cause, "Correct it, or leave the line out")

    def checked(span: Span) -> Span:
        if not 0 <= span.start <= span.end <= len(line.text):
            raise fault(f"{list(span)} is no span of its {len(line.text):,} characters")
        return span

    def mentions(place: Span | int) -> tuple[Span, ...]:
        if isinstance(place, Span):
            return (checked(place),)
        if not 0 <= place < len(line.entities):
            raise fault(f"has no entity {place}, as they count from 0")
        return tuple(map(checked, line.entities[place].mentions))

    try:
        line = msgspec.convert(row.cells, _Line)
    except msgspec.ValidationError as error:
        raise fault(f"is no labelled document ({error})") from error
    frames = tuple(
        Frame(
            each.source if isinstance(each.source, str) else mentions(each.source),
            each.cue and checked(each.cue),
            each.polarity,
            # A number is a target that the frame's sentence does not mention.
            tuple(checked(target) for target in each.targets if isinstance(target, Span)),
        )
        for each in line.frames
    )
    document = document_from_text(name if line.id is None else str(line.id), line.text)
    return replace(document, frames=frames, sentiments=())
