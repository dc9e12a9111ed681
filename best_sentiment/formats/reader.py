"""The documents of one file. Its format is told by its first bytes, its suffix, then its lines."""

from __future__ import annotations

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.files import MAX_DOCUMENT_BYTES, MAX_READ, decode_lines, too_large, unreadable
from best_sentiment.formats.best.source import is_source, scan_source, source_name
from best_sentiment.formats.columns import Named, Row, documents_of
from best_sentiment.formats.records import json_lines_rows, json_rows, parquet_rows
from best_sentiment.formats.tables import OPENING_ROWS, CsvOpening, unusable_text, workbook_rows
from best_sentiment.formats.text import document_from_text

_JSON_LINES = (".jsonl", ".ndjson")
_JSON = (".json", *_JSON_LINES)
# Programs export CSV under a workbook's suffix too.
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".parquet")
TABLE_SUFFIXES = (*_JSON, *_TABLES)
_MARKUP = (".md", ".html", ".htm", ".xml")
#: Those of the files that are read in a folder.
SUFFIXES = ("", ".txt", ".text", ".eml", *_MARKUP, *TABLE_SUFFIXES)
_ARCHIVES = (".zip", ".tar", ".tgz", ".bz2", ".xz", ".zst", ".7z")
_REFUSED = (".pdf", ".rtf", ".docx", ".doc", ".odt", ".pptx", ".msg", ".mbox", *_ARCHIVES)

#: What a file holds: one text, or a table's rows.
Contents = Document | Iterable[Row | InputError]

_BUFFER = 2**16
_GZIP = b"\x1f\x8b"
_SIGNATURES = {
    ".pdf": re.compile(rb"\s*%PDF-\d"),
    ".rtf": re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf"),
    ".mbox": re.compile(rb"From \S+ .*\d\d:\d\d.*\n[\w-]+: "),
    "workbook": re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0"),
    "parquet": re.compile(rb"PAR1\x15"),
    ".eml": re.compile(
        rb"(?:[\w-]++:.*+\n(?:[ \t].*+\n)*+)*?(?i:mime-version|content-transfer-encoding):"
    ),
}
_OPENS_JSON = re.compile(r'(?://.*+\n)*+\s*+(?:\[\s*+)?\{\s*+"(?:[^"\\\n]|\\.)*+"\s*+:')


def suffix_of(path: Path) -> str:
    return _less_gzip(path).suffix.lower()


def name_of(path: Path) -> str:
    return source_name(_less_gzip(path))


def place_of(path: Path | None) -> str:
    return str(path or "standard input")


def _less_gzip(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


@dataclass(frozen=True, slots=True)
class Reader:
    encoding: str
    named: Named

    def read(self, path: Path | None, name: str) -> Iterator[Document | InputError]:
        """The documents of a file, or of standard input, with an error for each bad row or file."""
        name = os.fsencode(name).decode(errors="replace")
        try:
            with self.open(path, name) as contents:
                if isinstance(contents, Document):
                    yield contents
                else:
                    yield from documents_of(
                        contents, place_of(path), lambda number: f"{name}:{number}", self.named
                    )
        except InputError as error:
            yield error

    @contextmanager
    def open(self, path: Path | None, name: str) -> Iterator[Contents]:
        """What a file holds, while it is open. A file that cannot be read raises its error."""
        where, suffix = place_of(path), suffix_of(path) if path else None
        try:
            with io.FileIO(path or sys.stdin.fileno(), closefd=path is not None) as raw:
                file: io.BufferedReader = io.BufferedReader(raw, _BUFFER)
                if file.peek().startswith(_GZIP):
                    file = io.BufferedReader(gzip.GzipFile(fileobj=file), _BUFFER)
                yield self._from_bytes(file, where, name, suffix, can_seek=raw.seekable())
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            cause = "a gzip file that is damaged or cut short"
            raise InputError(where, cause, "Copy it again") from error
        except OSError as error:
            raise unreadable(where, error) from error

    def _from_bytes(
        self, file: io.BufferedReader, where: str, name: str, suffix: str | None, *, can_seek: bool
    ) -> Contents:
        opening = file.peek()
        kind = next((kind for kind, mark in _SIGNATURES.items() if mark.match(opening)), suffix)
        if kind in _REFUSED or (kind == "workbook" and suffix in _REFUSED):
            raise _refusal(where, kind if kind in _REFUSED else suffix)
        if kind == "workbook":
            data = file.read()
            if b"word/document.xml" in data:
                raise _refusal(where, ".docx")
            return workbook_rows(where, data, self.named)
        if kind == "parquet":  # Its index is at its end.
            return parquet_rows(where, file if can_seek else io.BytesIO(file.read()), self.named)
        if kind == ".eml":
            from best_sentiment.formats.mail import read_message

            return read_message(where, name, file.read())
        return self._from_lines(decode_lines(file, where, self.encoding), where, name, suffix)

    def _from_lines(
        self, rest: Iterator[str], where: str, name: str, suffix: str | None
    ) -> Contents:
        opening = list(islice(rest, OPENING_ROWS))
        if suffix not in _MARKUP and (rows := self._rows(opening, rest, where, suffix)):
            return rows
        text = _whole_text(chain(opening, rest), where, MAX_DOCUMENT_BYTES)
        if is_source(text):
            return scan_source(name, text)
        if suffix == ".xml":
            raise InputError(where, "XML, but not a BeSt source", "Save its text as plain text")
        return document_from_text(name, text)

    def _rows(
        self, opening: list[str], rest: Iterator[str], where: str, suffix: str | None
    ) -> Iterator[Row | InputError] | None:
        """The rows of a file, unless it is one text."""
        if suffix in _JSON or _OPENS_JSON.match("".join(opening)):
            first = next(filter(None, map(str.strip, opening)), "")
            spans_lines = first in ("{", "[") if suffix in _JSON_LINES else first[-1:] != "}"
            if spans_lines or (first.startswith("[") and suffix not in _JSON_LINES):
                text = _whole_text(chain(opening, rest), where, MAX_READ)
                return json_rows(where, text, self.named)
            return json_lines_rows(where, chain(opening, rest), self.named)
        table = CsvOpening(opening, self.named)
        is_declared = suffix in _TABLES or (not suffix and "text" in self.named)
        return table.read(where, rest) if is_declared or table.is_table() else None


def _refusal(where: str, suffix: str | None) -> InputError:
    next_step = "Unpack it" if suffix in _ARCHIVES else "Save it as plain text or CSV"
    return InputError(where, f"{suffix} files are not read", next_step)


def _whole_text(lines: Iterable[str], where: str, limit: int) -> str:
    text = io.StringIO(newline="")
    for line in lines:
        if error := unusable_text(where, line):
            raise error
        if text.tell() + len(line) > limit:
            raise too_large(where, limit)
        text.write(line)
    return text.getvalue()
