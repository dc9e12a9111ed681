"""The rows of CSV, TSV and JSON Lines files, read one at a time; a bad row stops no other."""

from __future__ import annotations

import csv
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.files import MAX_DOCUMENT_BYTES

#: How a file's bytes are decoded, so that those which do not fit spoil only their own row.
DECODING_ERRORS = "surrogateescape"

_DELIMITERS = ",;\t|"
_MAX_TITLE_LINES = 20
_UNDECODED = re.compile("[\0\udc80-\udcff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class Row(NamedTuple):
    where: str
    cells: dict[str, Any]


def column_key(name: str) -> str:
    """What the spellings of one header share."""
    return " ".join(name.replace("_", " ").casefold().split()).removeprefix("\ufeff")


def encoding_error(where: str, text: str) -> InputError | None:
    """The error for text that holds bytes of another encoding, if it does."""
    if not _UNDECODED.search(text):
        return None
    return InputError(
        where,
        "holds NUL bytes" if "\0" in text else "not text in the expected encoding",
        "Name its encoding with --encoding, such as cp1252 or utf-16",
    )


def json_rows(name: str, lines: Iterable[str]) -> Iterator[Row | InputError]:
    for number, line in enumerate(lines, 1):
        where = f"{name}, line {number}"
        if error := encoding_error(where, line):
            if number == 1 and "\0" in line:  # UTF-16, of which no line can be read.
                raise error
            yield error
        elif number == 1 and line.strip() in ("[", "{"):
            raise InputError(name, "JSON, but not JSON Lines", "Write one object on each line")
        elif line.strip():
            yield _json_row(where, line.removeprefix("\ufeff"))


def _json_row(where: str, line: str) -> Row | InputError:
    try:
        cells = json.loads(line, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        cause = f"not JSON ({getattr(error, 'msg', error)})"
        return InputError(where, cause, "Write one whole object on each line")
    if not isinstance(cells, dict):
        return InputError(where, "not a JSON object", 'Write {"id": ..., "text": ...} on each line')
    if _ESCAPED_SURROGATE.search(line):  # Half an emoji, from a post cut short, cannot be saved.
        cells = json.loads(_SURROGATE.sub("\ufffd", json.dumps(cells, ensure_ascii=False)))
    return Row(where, cells)


def csv_rows(
    name: str, lines: Iterator[str], text_column: str, usual_delimiter: str
) -> Iterator[Row | InputError]:
    """The rows under the first line that names ``text_column``, whatever its delimiter."""
    csv.field_size_limit(MAX_DOCUMENT_BYTES)
    opening = list(islice(lines, _MAX_TITLE_LINES))
    skipped, delimiter, header = _find_header(name, opening, text_column, usual_delimiter)
    columns = _distinct(header)
    needed = [column_key(cell) for cell in header].index(column_key(text_column)) + 1
    doubtful = []
    dialect = _Dialect(delimiter, is_spaced=f"{delimiter} " in opening[skipped - 1])
    for record in _records(chain(opening[skipped:], lines), skipped + 1, dialect):
        where, cells = f"{name}, line {record.number}", record.cells
        if error := encoding_error(where, "".join(record.lines)):
            yield error
        elif cells is None:
            yield InputError(
                where, "a stray quote mark", 'Quote the whole cell, and write "" for each " in it'
            )
        elif cells == header or not any(map(str.strip, cells)):
            continue
        elif len(cells) < needed or any(map(str.strip, cells[len(header) :])):
            yield InputError(
                where,
                f"{len(cells)} cell(s) under a header of {len(header)}",
                f"Put quote marks around each cell that holds {delimiter!r} or a line break",
            )
        else:
            if _resembles_rows(record.lines, delimiter, len(header), text_is_first=needed == 1):
                doubtful.append(record.number)
            named = zip(columns, chain(cells, [""] * len(columns)), header, strict=False)
            yield Row(where, {column: cell for column, cell, title in named if title or cell})
    if doubtful:
        warnings.warn(
            f"{name}: {len(doubtful)} quoted cell(s), the first at line {doubtful[0]}, run over "
            "lines that look like rows. If they are rows, remove the stray quote marks.",
            BestSentimentWarning,
            stacklevel=2,
        )


def _find_header(
    name: str, lines: list[str], text_column: str, usual_delimiter: str
) -> tuple[int, str, list[str]]:
    """The header's line number, its delimiter and its cells."""
    widest: list[str] = []
    for number, line in enumerate(lines, 1):
        if error := encoding_error(name, line):
            raise error
        for delimiter in usual_delimiter + _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            matches = [column_key(cell) for cell in cells].count(column_key(text_column))
            if matches > 1:
                raise InputError(
                    name, f"has {matches} columns {text_column!r}", "Rename all but one"
                )
            if matches:
                return number, delimiter, cells
            if len(cells) > len(widest) and len(widest) < 2:
                widest = cells
    if not widest:
        raise InputError(name, "is empty", f"Give it a header with a column {text_column!r}")
    raise missing_column(name, "text", text_column, widest)


def missing_column(where: str, role: str, column: str, present: Iterable[str]) -> InputError:
    names = ", ".join(repr(name[:30]) for name in islice(present, 20))
    return InputError(
        where, f"has no column {column!r}, only {names}", f"Name the right one with --{role}-column"
    )


def _distinct(header: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    columns = []
    for number, cell in enumerate(header, 1):
        column = cell.strip() or f"column {number}"
        seen[column] += 1
        columns.append(column if seen[column] == 1 else f"{column} {seen[column]}")
    return columns


class _Dialect(NamedTuple):
    """What parts the cells, and whether the header has a space after it."""

    delimiter: str
    is_spaced: bool

    def parse(self, lines: Iterable[str]) -> list[str] | None:
        reader = csv.reader(
            lines, delimiter=self.delimiter, skipinitialspace=self.is_spaced, strict=True
        )
        try:
            return next(reader)
        except csv.Error:
            return None

    def parse_alone(self, line: str) -> list[str] | None:
        cells = self.parse([line])
        # Most programs write TSV with no quoting, so that a quote mark is just text.
        is_unquoted = cells is None and self.delimiter == "\t"
        return line.rstrip("\r\n").split("\t") if is_unquoted else cells


class _Record(NamedTuple):
    """The lines of one row, and its cells: None where its quote marks do not pair up."""

    number: int
    lines: list[str]
    cells: list[str] | None


def _records(lines: Iterator[str], number: int, dialect: _Dialect) -> Iterator[_Record]:
    line = next(lines, None)
    while line is not None:
        taken = [line]
        cells = dialect.parse(chain([line], _noting(lines, taken)))
        if cells is not None or len(taken) == 1:
            yield _Record(number, taken, cells or dialect.parse_alone(line))
            number, line = number + len(taken), next(lines, None)
            continue
        # A stray quote mark ran on to the next one: read the lines between as rows of their own.
        *between, line = taken
        for each in between:
            yield _Record(number, [each], dialect.parse_alone(each))
            number += 1


def _noting(lines: Iterator[str], taken: list[str]) -> Iterator[str]:
    for line in lines:
        taken.append(line)
        yield line


def _resembles_rows(lines: list[str], delimiter: str, width: int, *, text_is_first: bool) -> bool:
    """Whether the lines of one record could be several rows, which two stray marks have joined."""
    if len(lines) == 1:
        return False
    rows = [line.strip("\r\n").split(delimiter) for line in lines if line.strip()]
    outer_cells = (row[-1 if text_is_first else 0] for row in rows)
    shapes = {(any(map(str.isdigit, cell)), cell.count(" ") > 2) for cell in outer_cells}
    return all(len(row) >= width for row in rows) and (width == 1 or len(shapes) == 1)
