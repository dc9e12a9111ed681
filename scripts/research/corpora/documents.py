"""Whole documents with their entities and frames: the model-labelled ones."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from best_sentiment.document import Polarity, Span
from research.corpora.open_corpora import Split, json_lines, read_names, split_of, text_key

# "hansard-94-3" is an excerpt of "hansard-94".
_EXCERPT = re.compile(r"((?:wikinews-2000|.*?[a-z])-\d+)(?:-\d+)?")


class LabelledEntity(NamedTuple):
    """An entity. Each mention is a head word or a whole phrase; what is not labelled is None."""

    mentions: Sequence[Span]
    type: str | None = None
    portrayal: Literal["neutral", "pos", "neg"] | None = None


class DocumentFrame(NamedTuple):
    """One attitude. A number is an entity that its sentence does not mention."""

    sentence: Span
    source: Span | int | Literal["writer", "unnamed"]
    cue: Span | None
    polarity: Polarity
    targets: Sequence[Span | int]


@dataclass(frozen=True, slots=True)
class LabelledDocument:
    """A document with whichever labels its corpus has.

    Attributes:
        lists_every_link: Whether a mention of no listed entity is known to have no antecedent.
        quotations: Each quotation with its speaker, as an index into ``entities``.
    """

    id: str
    text: str
    split: Split
    entities: Sequence[LabelledEntity]
    frames: Sequence[DocumentFrame] | None = None
    lists_every_link: bool = True
    quotations: Sequence[tuple[Span, int]] = ()
    invented: bool = False


def read_documents(corpora: Path, labels: Path) -> list[LabelledDocument]:
    """The documents of ``corpora/documents``, and those in ``labels``, which lack their text."""
    paths = (*sorted(corpora.glob("documents/*.jsonl")), *sorted(labels.glob("documents/*.jsonl")))
    return [_document(row, corpora) for path in paths for row in json_lines(path)]


def source_of(name: str) -> str:
    """The id of the text from which a document is an excerpt."""
    return source[1] if (source := _EXCERPT.fullmatch(name)) else name


def _document(row: dict[str, Any], corpora: Path) -> LabelledDocument:
    def place(value: Any) -> Any:
        return Span(*value) if isinstance(value, list) else value

    text = row["text"] if "text" in row else "".join(_excerpt(row, corpora))
    if "key" in row and text_key(text) != row["key"]:
        raise ValueError(f"{row['file']} is not the text that {row['id']} was labelled on")
    entities = [
        LabelledEntity(list(map(place, each["mentions"])), each["type"], each["portrayal"])
        for each in row["entities"]
    ]
    frames = [
        DocumentFrame(
            place(row["sentences"][each["sentence"]]),
            place(each["source"]),
            place(each["cue"]),
            each["polarity"],
            list(map(place, each["targets"])),
        )
        for each in row["frames"]
    ]
    split = split_of(source_of(row["id"]))
    invented = row["id"].startswith("written")
    return LabelledDocument(row["id"], text, split, entities, frames, invented=invented)


def _excerpt(row: dict[str, Any], corpora: Path) -> Iterator[str]:
    """Its pieces are spans of the source, whose whitespace is folded, and what stands between."""
    source = texts_in(corpora / row["file"])[row["line"]]
    for piece in row["excerpt"]:
        yield piece if isinstance(piece, str) else " ".join(Span(*piece).of(source).split())


@cache
def texts_in(path: Path) -> list[str]:
    if path.name.endswith(".conll.gz"):
        return [text for text, _ in read_names(path)]
    return [json.loads(line)["text"] for line in gzip.decompress(path.read_bytes()).splitlines()]
