"""Results as JSON lines and as flat rows, and saved runs of them."""

from __future__ import annotations

import codecs
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from best_sentiment.document import Document
from best_sentiment.entities.naming import with_entities
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.files import DEFAULT_ENCODING, MAX_READ, StrPath, decode_lines
from best_sentiment.formats.classifications import opens_classifications
from best_sentiment.formats.spreadsheet import write_rows

Result = dict[str, Any]

RESULTS_FILE = "results.jsonl"
#: Holds a run's new results until it ends.
JOURNAL_FILE = ".journal"
#: Lists what was written to a corpus made from results.
RECORD_FILE = ".best-sentiment.written"
#: Format 1 has no ``run`` key, and so does not say which input a result is from.
RUN_FORMAT = 2
#: What stands round a result in our JSON arrays, which also have one on each line.
ARRAY_MARKS = "[], \t\r\n"
COLUMNS = (
    *("id", "source", "polarity", "target", "confidence", "cue", "because", "sentence"),
    *("writer", "quoted", "date", "source_kind", "source_text", "source_start", "source_end"),
    *("target_kind", "target_text", "target_start", "target_end"),
)

_ITEMS_A_PIECE = 1000


def result_of(document: Document, *, with_text: bool = False) -> Result:
    """``Document.to_dict``, also for a document that no model has read."""
    result = (document if document.entities else with_entities(document)).to_dict()
    if not with_text:
        del result["text"]
    return result


def json_pieces(result: Result) -> Iterator[str]:
    """``json.dumps`` of a result, in pieces if it is so long that copies of it would count."""
    if len(result.get("entities", ())) <= _ITEMS_A_PIECE:
        yield json.dumps(result)
        return
    for number, (key, value) in enumerate(result.items()):
        yield f"{', ' if number else '{'}{json.dumps(key)}: "
        if not (value and isinstance(value, list)):
            yield json.dumps(value)
            continue
        for start in range(0, len(value), _ITEMS_A_PIECE):
            yield (", " if start else "[") + json.dumps(value[start : start + _ITEMS_A_PIECE])[1:-1]
        yield "]"
    yield "}"


def to_rows(documents: Document | Result | Iterable[Document | Result]) -> list[dict[str, Any]]:
    """A flat row for each attitude, as in the CSV output. ``pandas.DataFrame`` takes the list."""
    return [row for result in as_results(documents) for row in rows_of(result)]


def as_results(documents: Document | Result | Iterable[Document | Result]) -> Iterator[Result]:
    """The results of one document or of many, some of which may be results already."""
    for each in [documents] if isinstance(documents, Document | dict) else documents:
        if isinstance(each, Document) and each.sentiments is not None:
            yield result_of(each, with_text=True)
        elif isinstance(each, dict) and "sentiments" in each:
            yield each
        else:
            raise BestSentimentError(
                f"{each!r:.60} is not an analysed document. "
                "Give what model(text) or model.pipe(texts) returns."
            )


def context_of(sentiment: Result) -> Result:
    """The ``text`` and ``start`` of a sentiment's sentence, or of its target if it has none."""
    place = sentiment["sentence"] or sentiment["target"]
    return {"text": place["text"], "start": place["start"]}


def attitudes(result: Result) -> list[Result]:
    """One sentiment for each attitude in each sentence, however many mentions it has there."""
    best: dict[tuple[object, ...], Result] = {}
    for each in result["sentiments"]:
        key = context_of(each)["start"], each["source_name"], each["polarity"], each["target_name"]
        best[key] = max(best.get(key, each), each, key=weight_of)
    return list(best.values())


def weight_of(sentiment: Result) -> tuple[bool, float]:
    """Of a sentence's pairs for one attitude, a stated one stands for it, and then the surest."""
    return bool(sentiment["cue"]), sentiment["confidence"]


def rows_of(result: Result) -> Iterator[dict[str, Any]]:
    """A flat row for each attitude: ``COLUMNS``, then the document's own fields."""
    fields = _field_columns(result)
    for each in attitudes(result):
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


def write_csv(results: Iterable[Result], file: TextIO, *, delimiter: str = ",") -> None:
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

    write_rows(rows(), [*columns, "other_fields"], file, delimiter=delimiter)


def is_export(path: Path) -> bool:
    """Whether the file is empty, or opens as ours do. A spreadsheet saves it another way."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(MAX_READ)
    header = line.removeprefix(codecs.BOM_UTF8).rstrip().replace(b"\t", b",")
    if not line or (header.startswith(b'"id","source",') and header.endswith(b'"other_fields"')):
        return True
    if opens_classifications(header):
        return True
    with suppress(InputError):  # A line with a stamp is a saved run's.
        return "stamp" not in parse_result(line.strip(ARRAY_MARKS.encode()), str(path))
    return False


def is_run(folder: Path) -> bool:
    """Whether ``analyze`` has saved results in the folder, or has begun to."""
    return any(os.path.lexists(folder / name) for name in (RESULTS_FILE, JOURNAL_FILE))


def read_run(path: StrPath, *, with_inputs: bool = False) -> Iterator[Result]:
    """The results of a saved run: its folder, or a file of result lines.

    Args:
        with_inputs: Keep each result's ``run``, which holds the path of its input.
    """
    path = Path(path)
    if path.is_dir():
        folder, path = path, path / RESULTS_FILE
        if (folder / JOURNAL_FILE).exists():
            cause = "its analysis was interrupted, or is still going on"
            next_step = "Let it end, or run the same analyze command again to resume it"
            if not path.exists():
                raise InputError(folder, cause, next_step)
            message = f"{folder}: {cause}, so these are its earlier results. {next_step}."
            warnings.warn(message, BestSentimentWarning, stacklevel=2)
        elif not path.exists():
            raise InputError(folder, "holds no results", "Save some in it with analyze -o")
    try:
        with path.open("rb") as file:
            for number, line in enumerate(decode_lines(file, path, DEFAULT_ENCODING), 1):
                if line.strip():
                    result = parse_result(line.strip(ARRAY_MARKS), f"{path}, line {number}")
                    if not with_inputs:  # The user's paths stay out of exports.
                        result.pop("run", None)
                    result.setdefault("entities", [])
                    yield result
    except OSError as error:
        raise InputError(
            path, f"cannot be read ({error.strerror})", "Name a folder made by analyze -o"
        ) from error


def parse_result(line: str | bytes, where: str) -> Result:
    """One line of results, checked in full."""
    from best_sentiment.formats.result_schema import validate

    try:
        result: Result = json.loads(line)
        validate(result)
    except (ValueError, RecursionError) as error:
        raise InputError(
            where,
            f"not a whole result of analyze ({error})",
            "Make a run with analyze -o; or, if this is a damaged one, mend or delete the line",
        ) from error
    if "run" in result and result["run"]["format"] > RUN_FORMAT:
        raise InputError(where, "was saved by a later release", "Upgrade this package")
    return result
