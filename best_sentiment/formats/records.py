"""The rows of JSON, JSON Lines and Parquet files, whose values have names and types."""

from __future__ import annotations

import datetime
import io
import json
import math
import re
from collections.abc import Iterable, Iterator
from typing import Any

from best_sentiment.errors import InputError
from best_sentiment.formats.columns import Named, Row, columns_for, text_column
from best_sentiment.formats.tables import unusable_text

_PARQUET_BATCH = 1024
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)
_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def json_lines_rows(name: str, lines: Iterable[str], named: Named) -> Iterator[Row | InputError]:
    for number, line in enumerate(lines, 1):
        where = f"{name}, line {number}"
        if error := unusable_text(where, line):
            if number == 1 and "\0" in line:  # Not text at all.
                raise error
            yield error
        else:
            yield from json_rows(where, line, named)


def json_rows(where: str, text: str, named: Named) -> Iterator[Row | InputError]:
    """The rows in JSON values that follow one another: objects, or arrays of them."""
    end, number, has_surrogates = 0, 0, _ESCAPED_SURROGATE.search(text)
    while start := _NOT_SPACE.search(text, end):
        try:
            value, end = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            cause = str(error).replace("line 1 column", "column")
            yield InputError(where, f"not JSON ({cause})", "Check that it was exported whole")
            return
        if has_surrogates:  # Half an emoji, from a post cut short, cannot be saved.
            value = json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
        for item in _items(value, named):
            number += 1
            place = where if item is value and number == 1 else f"{where}: item {number}"
            if isinstance(item, dict):
                yield Row(place, item)
            else:
                yield InputError(place, "not a JSON object", 'Write each row as {"text": ...}')


def _items(value: Any, named: Named) -> list[Any]:
    """The rows in one value. An API wraps them in an object, as in {"data": [...], "next": 2}."""

    def is_row(item: Any) -> bool:
        return isinstance(item, dict) and not all(
            isinstance(item[column], list) for column in columns_for("text", item, named)
        )

    if isinstance(value, dict) and any(isinstance(x, list) for x in value.values()):
        arrays = [x for x in value.values() if isinstance(x, list) and any(map(is_row, x))]
        if len(arrays) == 1 and not is_row(value):
            return arrays[0]
    return value if isinstance(value, list) else [value]


def parquet_rows(where: str, file: io.BufferedIOBase, named: Named) -> Iterator[Row]:
    try:
        import pyarrow.parquet
    except ImportError as error:
        next_step = "Install it with: pip install 'best_sentiment[parquet]'"
        raise InputError(where, "a Parquet file, which needs pyarrow", next_step) from error

    try:
        table = pyarrow.parquet.ParquetFile(file)
        text_column(where, table.schema_arrow.names, named)
        rows = (row for batch in table.iter_batches(_PARQUET_BATCH) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield Row(f"{where}, row {number}", _as_json(row))
    except (pyarrow.ArrowException, ValueError, OverflowError) as error:
        cause = f"cannot be read as Parquet ({error})"
        raise InputError(where, cause, "Check that it was exported whole") from error


def _as_json(value: Any) -> Any:
    match value:
        case None | str() | int():
            return value
        case float():
            return value if math.isfinite(value) else None
        case dict():
            return {key: _as_json(each) for key, each in value.items()}
        case list() | tuple():
            return [_as_json(each) for each in value]
        case datetime.date() | datetime.time():
            return value.isoformat()
        case bytes():
            return value.decode(errors="replace")
        case _:
            return str(value)
