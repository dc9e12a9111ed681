"""The rows of CSV files and workbooks, under their header. A bad row stops no other."""

from __future__ import annotations

import csv
import datetime
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from best_sentiment.errors import BestSentimentWarning, InputError, RowError
from best_sentiment.files import MAX_READ, is_undecoded, too_large, wrong_encoding
from best_sentiment.formats.columns import (
    Named,
    Row,
    check_header,
    columns_for,
    distinct_columns,
    filled,
    find_header,
    fits,
    missing_column,
    names_other_column,
)

#: How many rows are searched for the header.
OPENING_ROWS = 30

_DELIMITERS = ",;\t|"
_MAX_TITLES = 3
_MAX_HEADER_LENGTH = 2**20


def unusable_text(where: str, text: str) -> InputError | None:
    """The error for decoded lines that are not text, or were cut short, if they are."""
    if "\0" in text:
        next_step = "If it is text, remove them or name its encoding with `encoding=`"
        return InputError(where, "holds NUL bytes", next_step)
    if is_undecoded(text):
        return wrong_encoding(where)
    return too_large(where) if len(text) >= MAX_READ else None


class _Header:
    """Names the cells of the rows below it."""

    def __init__(self, where: str, rows: Sequence[list[str]], named: Named) -> None:
        self.cells = rows[0]
        self.text_index = check_header(where, rows[:OPENING_ROWS], named)
        self.columns = distinct_columns(
            cell.strip() or f"column {number}" for number, cell in enumerate(self.cells, 1)
        )

    def is_data(self, cells: list[str]) -> bool:
        return cells != self.cells and any(map(str.strip, cells))

    def row(self, where: str, cells: list[str]) -> Row:
        named = zip(self.columns, chain(cells, [""] * len(self.cells)), self.cells, strict=False)
        return Row(where, {column: cell for column, cell, title in named if title or cell})

    def bad_row(self, error: InputError, lines: list[str]) -> RowError:
        """The error with its lines, whole, in the text column."""
        cells = [*[""] * self.text_index, "".join(lines).rstrip("\r\n")]
        return RowError.of(error, "", self.row("", cells).cells)


def _no_header(where: str, rows: Sequence[list[str]], named: Named) -> InputError:
    if not any(map(filled, rows)):
        return InputError(where, "is empty", "Give it a header with a column 'text'")
    likely = (row for index, row in enumerate(rows) if filled(row) > 1 and fits(row, rows[index:]))
    return missing_column(where, "text", named, next(chain(likely, filter(filled, rows))))


def workbook_rows(where: str, data: bytes, named: Named) -> Iterator[Row]:
    """The rows of each visible sheet that has a text column, with cells as CSV would hold them."""
    sheets = _sheets(where, data)
    starts = {name: find_header(rows[:OPENING_ROWS], named) for name, rows in sheets.items()}
    tables = {name: start for name, start in starts.items() if start is not None}
    if not tables:
        raise _no_header(where, max(sheets.values(), key=len, default=[])[:OPENING_ROWS], named)
    if others := [name for name in sheets if name not in tables]:
        message = f"{where}: sheets with no text column are left out: {', '.join(others)}."
        warnings.warn(message, BestSentimentWarning, stacklevel=2)
    for name, start in tables.items():
        header = _Header(f"{where}, sheet {name}", sheets[name][start:], named)
        for number, cells in enumerate(sheets[name][start + 1 :], start + 2):
            if header.is_data(cells):
                row = header.row(f"{where}, sheet {name}, row {number}", cells)
                if len(tables) > 1:
                    row.cells.setdefault("sheet", name)
                yield row


def _sheets(where: str, data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            each.name: book.get_sheet_by_name(each.name, load_merged_cells=False)
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        }
    except CalamineError as error:
        cause = "an archive or Office file, but no workbook, or a damaged or locked one"
        raise InputError(where, cause, "Save it as .xlsx, CSV or plain text") from error
    return {
        name: [[*map(_as_text, row)] for row in sheet.to_python(skip_empty_area=False)]
        for name, sheet in sheets.items()
        if sheet.height
    }


def _as_text(cell: object) -> str:
    if isinstance(cell, datetime.date | datetime.time):
        return cell.isoformat()
    # A workbook keeps whole numbers as floats.
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


class _Dialect(NamedTuple):
    """What separates the cells, and whether the header has a space after it."""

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
    csv.field_size_limit(MAX_READ)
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


class CsvOpening:
    """The first lines of a file, read as the top of a table.

    The delimiter is the one under which the header names a text column. Sniffers, which count
    characters, take the semicolons of a one-column table for delimiters, and stumble on titles.
    """

    def __init__(self, lines: list[str], named: Named) -> None:
        self.whole_lines, self.named = lines, named
        self.lines = [line[:_MAX_HEADER_LENGTH] for line in lines]
        self.splits: list[tuple[_Dialect, _Record]] = []
        number = 1
        while number <= len(lines):
            self.splits.append(self._split(number))
            number += len(self.splits[-1][1].lines)
        self.rows = [record.cells or [] for _, record in self.splits]
        self.start = find_header(self.rows, named)

    def _split(self, number: int) -> tuple[_Dialect, _Record]:
        lines = self.lines[number - 1 :]
        dialects = [_Dialect(each, is_spaced=f"{each} " in lines[0]) for each in _DELIMITERS]
        splits = [(each, next(_records(iter(lines), number, each))) for each in dialects]

        def rank(split: tuple[_Dialect, _Record]) -> tuple[bool, int, bool]:
            cells = split[1].cells or []
            # A table of one column is read as tabbed, so that its commas are text.
            is_tabbed = split[0].delimiter == "\t"
            return bool(columns_for("text", cells, self.named)), len(cells), is_tabbed

        return max(splits, key=rank)

    def is_table(self) -> bool:
        """Whether a file that may as well be prose is surely a table."""
        first = next((index for index, row in enumerate(self.rows) if filled(row)), None)
        if first is None:
            return False
        start = first if self.start is None else self.start
        if "text" in self.named and self.start == first:
            return True
        header, below = self.rows[start], self._below(start)
        titles = [row[-1].strip() for row in self.rows[:start] if filled(row[-1:])]
        if (
            filled(header) < 2
            or (self.splits[start][0].is_spaced and not columns_for("id", header, self.named))
            or not any(map(filled, self.rows[start + 1 :]))
            or len(titles) > _MAX_TITLES
            or any(title.endswith(tuple(".!?:")) for title in titles)
        ):
            return False
        if self.start is None:  # Surely a table, whose text column has to be named.
            is_regular = all(len(row) == len(header) for row in below)
            return is_regular and ("text" in self.named or names_other_column(header, self.named))
        return not below or fits(header, [row[: len(header)] for row in below])

    def _below(self, index: int) -> list[list[str]]:
        """The rows under a header, as far as a quoted cell that the opening leaves unclosed."""
        dialect, record = self.splits[index]
        lines = islice(self.lines, record.number - 1 + len(record.lines), None)
        records = takewhile(lambda each: each.cells is not None, _records(lines, 1, dialect))
        return [each.cells for each in records if each.cells and filled(each.cells)]

    def read(self, where: str, rest: Iterator[str]) -> Iterator[Row | InputError]:
        """The table's rows, given the lines after the opening."""
        if self.start is None:
            error = unusable_text(where, "".join(self.lines))
            raise error or _no_header(where, self.rows, self.named)
        dialect, record = self.splits[self.start]
        if error := unusable_text(where, "".join(record.lines)):
            raise error
        header = _Header(where, [self.rows[self.start], *self._below(self.start)], self.named)
        number = record.number + len(record.lines)
        records = _records(chain(self.whole_lines[number - 1 :], rest), number, dialect)
        return _csv_rows(where, records, header, dialect.delimiter)


def _csv_rows(
    name: str, records: Iterable[_Record], header: _Header, delimiter: str
) -> Iterator[Row | InputError]:
    doubtful, width = [], len(header.cells)
    for number, lines, cells in records:
        where = f"{name}, line {number}"
        if error := unusable_text(where, "".join(lines)):
            yield header.bad_row(error, [])
        elif cells is None:
            error = InputError(
                where, "a stray quote mark", 'Quote the whole cell, and write "" for each " in it'
            )
            yield header.bad_row(error, lines)
        elif not header.is_data(cells):
            continue
        elif len(cells) <= header.text_index or any(map(str.strip, cells[width:])):
            error = InputError(
                where,
                f"{len(cells)} cell(s) under a header of {width}",
                f"Put quote marks around each cell that holds {delimiter!r} or a line break",
            )
            yield header.bad_row(error, lines)
        else:
            if len(lines) > 1 and _resembles_rows(lines, delimiter, header):
                doubtful.append(number)
            yield header.row(where, cells)
    if doubtful:
        warnings.warn(
            f"{name}: {len(doubtful)} quoted cell(s), the first at line {doubtful[0]}, run over "
            "lines that look like rows. If they are rows, remove the stray quote marks.",
            BestSentimentWarning,
            stacklevel=2,
        )


def _resembles_rows(lines: list[str], delimiter: str, header: _Header) -> bool:
    """Whether the lines of one record could be several rows, which two stray marks have joined."""
    width = len(header.cells)
    rows = [line.strip("\r\n").split(delimiter) for line in lines if line.strip()]
    outer_cells = (row[0 if header.text_index else -1] for row in rows)
    shapes = {(any(map(str.isdigit, cell)), cell.count(" ") > 2) for cell in outer_cells}
    return all(len(row) >= width for row in rows) and (width == 1 or len(shapes) == 1)
