"""Results as JSON lines and as flat rows, and saved runs of them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from best_sentiment.document import WRITER_REFERENT, Document, Mention, Sentiment
from best_sentiment.entities.coreference import entity_names
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath
from best_sentiment.formats.spreadsheet import write_rows
from best_sentiment.text.authors import passage_at

Result = dict[str, Any]

RESULTS_FILE = "results.jsonl"
COLUMNS = (
    *("id", "source", "polarity", "target", "confidence", "cue", "because", "sentence"),
    *("writer", "quoted", "date", "source_kind", "source_text", "source_start", "source_end"),
    *("target_kind", "target_text", "target_start", "target_end"),
)

_SENTIMENT_KEYS = frozenset(
    (
        *("source", "target", "polarity", "confidence", "cue", "because", "sentence"),
        *("source_name", "target_name", "writer", "quoted", "date"),
    )
)


def result_of(document: Document, *, with_text: bool = False) -> Result:
    """A document's sentiments, ready for JSON, with all that later questions need."""
    names = entity_names(document) if document.sentiments else {}
    result: Result = {
        "id": document.name,
        "sentiments": [_sentiment(each, document, names) for each in document.sentiments or ()],
        "fields": dict(document.fields),
    }
    return result | {"text": document.text} if with_text else result


def _sentiment(sentiment: Sentiment, document: Document, names: Mapping[str, str]) -> Result:
    text, target, cue, sentence = document.text, sentiment.target, sentiment.cue, sentiment.sentence
    passage = passage_at(document, target.span)
    quoted = bool(passage and passage.quoted)
    if passage and passage.author:
        writer: str | None = passage.author.of(text)
    else:
        writer = None if quoted else _field(document, "author")
    writer_name = writer or ("quoted writer" if quoted else "writer")
    source = sentiment.source if sentiment.source_kind == "entity" else None
    if source:
        source_kind, source_name = "entity", names.get(source.referent, source.text)
    elif sentiment.source_kind == "writer":
        source_kind, source_name = "writer", writer_name
    else:
        source_kind = source_name = "unnamed"
    is_own = target.referent.startswith(WRITER_REFERENT)
    return {
        "source": _place(source_kind, source),
        "target": _place(target.kind, target),
        "polarity": sentiment.polarity,
        "confidence": round(float(sentiment.confidence), 3),
        "cue": cue and {"text": cue.text, "start": cue.span.start, "end": cue.span.end},
        "because": list(sentiment.because),
        "sentence": sentence and {"text": sentence.of(text), "start": sentence.start},
        "source_name": source_name,
        "target_name": writer_name if is_own else names.get(target.referent, target.text),
        "writer": writer,
        "quoted": quoted,
        "date": (passage and passage.date) or _field(document, "date"),
    }


def _place(kind: str, mention: Mention | None) -> Result:
    if mention is None:
        return {"kind": kind, "text": None, "start": None, "end": None, "head": None}
    start, end = mention.span
    head = list(mention.head)
    return {"kind": kind, "text": mention.text, "start": start, "end": end, "head": head}


def _field(document: Document, name: str) -> str | None:
    value = document.fields.get(name)
    return None if value is None else str(value).strip() or None


def rows_of(result: Result) -> Iterator[dict[str, Any]]:
    """A flat row for each sentiment: ``COLUMNS``, then the document's own fields."""
    fields = _field_columns(result)
    for each in result["sentiments"]:
        yield {
            "id": result["id"],
            "source": each["source_name"],
            "polarity": each["polarity"],
            "target": each["target_name"],
            "confidence": each["confidence"],
            "cue": each["cue"] and each["cue"]["text"],
            "because": "; ".join(each["because"]),
            "sentence": each["sentence"] and each["sentence"]["text"],
            **{key: each[key] for key in ("writer", "quoted", "date")},
            **{
                f"{role}_{key}": each[role][key]
                for role in ("source", "target")
                for key in ("kind", "text", "start", "end")
            },
            **fields,
        }


def _field_columns(result: Result) -> dict[str, Any]:
    fields = result["fields"].items()
    return {f"field_{key}" if key in COLUMNS else key: v for key, v in fields if key != "date"}


def write_csv(results: Iterable[Result], file: TextIO) -> None:
    """Stream ``rows_of`` each result as CSV, with a column for each of the first one's fields.

    Fields that only later documents have go into ``other_fields``, as JSON.
    """
    results = iter(results)
    first = next(results, None)
    columns = [*COLUMNS, *(_field_columns(first) if first else ())]

    def rows() -> Iterator[dict[str, Any]]:
        for result in chain([first] if first else [], results):
            for row in rows_of(result):
                others = {key: value for key, value in row.items() if key not in columns}
                yield row | {"other_fields": others or None}

    write_rows(rows(), [*columns, "other_fields"], file)


def read_run(path: StrPath) -> Iterator[Result]:
    """The results of a saved run: its folder, or a file of result lines."""
    path = Path(path, RESULTS_FILE) if Path(path).is_dir() else Path(path)
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield _parse_result(line, f"{path}, line {number}")
    except OSError as error:
        raise InputError(
            path, f"cannot be read ({error.strerror})", "Name a folder made by analyze -o"
        ) from error


def _parse_result(line: bytes, where: str) -> Result:
    try:
        result: Result = json.loads(line)
        complete = all(each.keys() >= _SENTIMENT_KEYS for each in result["sentiments"])
        if complete and result.keys() >= {"id", "fields"}:
            return result
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError(where, "not a whole result of analyze", "Make the run with analyze -o")
