"""The documents in whatever is given to ``analyze``: files, tables, folders, standard input."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TextIO

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.files import (
    DEFAULT_ENCODING,
    MAX_DOCUMENT_BYTES,
    StrPath,
    too_large,
    unknown_encoding,
    unreadable,
)
from best_sentiment.formats.best.best_xml import BEST_SUFFIX
from best_sentiment.formats.best.corpus import ERE_SUFFIX, EreKind, find_corpus, read_entries
from best_sentiment.formats.best.source import is_source, scan_source, source_name
from best_sentiment.formats.results import RESULTS_FILE
from best_sentiment.formats.tables import (
    DECODING_ERRORS,
    Row,
    column_key,
    csv_rows,
    encoding_error,
    json_rows,
    missing_column,
)
from best_sentiment.formats.text import document_from_text

InputFile = tuple[Path | None, Iterator[Document | InputError]]

_JSON_LINES = (".jsonl", ".ndjson", ".json")
_TABLES = {".csv": ",", ".tsv": "\t"}
_READ_IN_FOLDERS = ("", ".txt", ".text", ".md", ".xml", ".jsonl", ".ndjson", *_TABLES)
_NOT_TEXT = (".xlsx", ".xls", ".ods", ".docx", ".doc", ".pdf", ".zip", ".gz", ".parquet")


def read_inputs(
    paths: Iterable[StrPath],
    *,
    encoding: str = DEFAULT_ENCODING,
    text_column: str | None = None,
    id_column: str | None = None,
    author_column: str | None = None,
    date_column: str | None = None,
    ere: EreKind | None = None,
) -> Iterator[Document | InputError]:
    """Stream the documents in ``paths``, with an error in the place of each bad row or file.

    A column that is not named is ``text``, ``id``, ``author`` or ``date``, in any case. Rows may
    share an id. A BeSt source in a folder has the mentions of its ERE file, if that is there too.
    """
    for _, documents in read_files(
        paths,
        encoding=encoding,
        text_column=text_column,
        id_column=id_column,
        author_column=author_column,
        date_column=date_column,
        ere=ere,
    ):
        yield from documents


def read_files(
    paths: Iterable[StrPath],
    *,
    encoding: str = DEFAULT_ENCODING,
    text_column: str | None = None,
    id_column: str | None = None,
    author_column: str | None = None,
    date_column: str | None = None,
    ere: EreKind | None = None,
) -> Iterator[InputFile]:
    """As ``read_inputs``, a file at a time: its path (None for standard input) and documents.

    A file is opened when its documents are first asked for. A folder stands for its files, and is
    itself an item only with an error: it cannot be listed, or holds nothing to read.
    """
    named = {"text": text_column, "id": id_column, "author": author_column, "date": date_column}
    reader = _Reader(encoding, {role: column for role, column in named.items() if column})
    for path in paths:
        if os.fspath(path) == "-":
            yield None, reader.read(None, "stdin")
        elif not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
            yield Path(path), reader.read(Path(path), source_name(path))
        else:
            has_ere = any(Path(path).rglob(f"*{ERE_SUFFIX}"))
            entries = find_corpus(path, ere=ere) if has_ere else []
            for entry in entries:
                documents = read_entries([entry], gold=False, encoding=encoding)
                yield entry.source or entry.ere or Path(path), documents
            yield from reader.read_folder(Path(path), {entry.source for entry in entries})


@dataclass(frozen=True, slots=True)
class _Reader:
    encoding: str
    columns: dict[str, str]  # The ones that the user named, by role.

    def read_folder(self, folder: Path, done: Collection[Path | None]) -> Iterator[InputFile]:
        denied: list[OSError] = []
        skipped, is_empty = [], not done
        for parent, folders, files in os.walk(folder, onerror=denied.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            skipped += [name for name in folders if Path(parent, name).is_symlink()]
            for name in sorted(files):
                path = Path(parent, name)
                if (
                    name.startswith(".")
                    or name.lower().endswith((BEST_SUFFIX, ERE_SUFFIX))
                    or path in done
                ):
                    continue
                if path.suffix.lower() in _READ_IN_FOLDERS and name != RESULTS_FILE:
                    is_empty = False
                    relative = path.relative_to(folder).with_name(source_name(path))
                    yield path, self.read(path, relative.as_posix())
                else:
                    skipped.append(name)
        for error in denied:
            yield Path(error.filename), iter([unreadable(error.filename, error)])
        if is_empty:
            cause = "holds no text, CSV or JSON Lines files"
            yield folder, iter([InputError(folder, cause, "Check the path")])
        elif skipped:
            warnings.warn(
                f"{folder}: {len(skipped)} other file(s) are left out, such as {skipped[0]}. "
                "Name them to have them read.",
                BestSentimentWarning,
                stacklevel=2,
            )

    def read(self, path: Path | None, name: str) -> Iterator[Document | InputError]:
        """The documents of one file, or of standard input."""
        where = str(path or "standard input")
        suffix = path.suffix.lower() if path else ""
        if suffix in _NOT_TEXT:
            yield InputError(where, f"{suffix} files are not read", "Save it as CSV or plain text")
            return
        name = os.fsencode(name).decode(errors="replace")
        try:
            with self._open(path, where) as file:
                yield from self._documents(_lines(file, where), where, name, suffix)
        except InputError as error:
            yield error
        except OSError as error:
            yield unreadable(where, error)
        except UnicodeError as error:
            yield InputError(where, f"not {self.encoding} text ({error})", "Check --encoding")

    def _open(self, path: Path | None, where: str) -> TextIO:
        try:
            return open(
                path or sys.stdin.fileno(),
                encoding=self.encoding,
                errors=DECODING_ERRORS,
                newline="",
                closefd=path is not None,
            )
        except LookupError as error:
            raise unknown_encoding(where, self.encoding) from error

    def _documents(
        self, lines: Iterator[str], where: str, name: str, suffix: str
    ) -> Iterator[Document | InputError]:
        first = next(lines, "")
        lines = chain([first], lines)
        if suffix in _JSON_LINES or (not suffix and first.startswith('{"')):
            yield from self._from_rows(json_rows(where, lines), where, name, same_columns=False)
        elif suffix in _TABLES or (not suffix and "text" in self.columns):
            rows = csv_rows(
                where, lines, self.columns.get("text", "text"), _TABLES.get(suffix, ",")
            )
            yield from self._from_rows(rows, where, name, same_columns=True)
        elif is_source(text := _whole_text(lines, where)):
            yield scan_source(name, text)
        elif suffix == ".xml":
            raise InputError(where, "XML, but not a BeSt source", "Save its text as plain text")
        else:
            yield document_from_text(name, text)

    def _from_rows(
        self, rows: Iterator[Row | InputError], where: str, name: str, *, same_columns: bool
    ) -> Iterator[Document | InputError]:
        number = 0
        unseen = {role: column for role, column in self.columns.items() if role != "text"}
        last: Row | None = None
        for number, row in enumerate(rows, 1):
            if isinstance(row, InputError):
                yield row
                continue
            last, keys = row, {column_key(key): key for key in reversed(row.cells)}
            unseen = {role: each for role, each in unseen.items() if column_key(each) not in keys}
            if unseen and same_columns:  # A JSON row may leave out a value that later ones have.
                break
            try:
                yield self._document(row, keys, f"{name}:{number}")
            except InputError as error:
                yield InputError(row.where, error.cause, error.next_step)
        if not number:
            raise InputError(where, "has no rows", "Check that it was exported whole")
        if unseen and last:
            raise missing_column(where, *unseen.popitem(), last.cells)

    def _document(self, row: Row, keys: dict[str, str], default_name: str) -> Document:
        roles = {
            role: key
            for role in ("text", "id", "author", "date", "mentions")
            if (key := keys.get(column_key(self.columns.get(role, role))))
        }
        if "text" not in roles:
            raise missing_column(row.where, "text", self.columns.get("text", "text"), row.cells)
        values = {role: row.cells[key] for role, key in roles.items()}
        text = "" if values["text"] is None else values["text"]
        if not isinstance(text, str):
            raise InputError(row.where, "its text is not a string", "Put it in quote marks")
        # Exports have columns of "mentions" that are user names, and no offsets.
        mentions = values.get("mentions")
        if not isinstance(mentions, list) or any(isinstance(each, str) for each in mentions):
            mentions = None
            roles.pop("mentions", None)
        known = {role: values[role] for role in ("author", "date") if role in values}
        fields = known | {
            f"{key} 2" if key in known else key: value
            for key, value in row.cells.items()
            if key not in roles.values()
        }
        name = "" if values.get("id") is None else str(values["id"]).strip()
        return document_from_text(name or default_name, text, mentions, fields)


def _lines(file: TextIO, where: str) -> Iterator[str]:
    while line := file.readline(MAX_DOCUMENT_BYTES + 1):
        if len(line) > MAX_DOCUMENT_BYTES:
            raise too_large(where)
        yield line


def _whole_text(lines: Iterator[str], where: str) -> str:
    text = io.StringIO(newline="")
    for line in lines:
        text.write(line)
        if text.tell() > MAX_DOCUMENT_BYTES:
            raise too_large(where)
    if error := encoding_error(where, text.getvalue()):
        raise error
    return text.getvalue()
