"""Where the results of a command go: standard output, a file or a folder."""

from __future__ import annotations

import codecs
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TextIO, TypeVar, cast

from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.files import check_writable, make_folder, write_atomically
from best_sentiment.formats.results import RESULTS_FILE, Result, is_export, json_pieces, write_csv
from best_sentiment.formats.spreadsheet import SPREADSHEET_ENCODING

T = TypeVar("T")

_STYLES = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".html": "html",
    ".htm": "html",
}
DELIMITERS = {"csv": ",", "tsv": "\t"}
# Whoever gives one of these names expects a file, and must not get a folder.
_NOT_WRITTEN = (
    *(".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers", ".parquet", ".feather", ".arrow"),
    *(".txt", ".text", ".tab", ".md", ".log", ".xml", ".yaml", ".yml", ".pkl", ".pickle"),
    *(".db", ".sqlite", ".sql", ".sav", ".dta", ".rds", ".pdf", ".docx", ".doc", ".odt", ".rtf"),
    *(".pptx", ".png", ".jpg", ".svg", ".gz", ".bz2", ".xz", ".zst", ".zip", ".tar", ".tgz"),
)
_CORPUS_FOLDERS = ("source", "ere", "annotation")
# CSV has no place for a checksum, so the last digits of a file's time show that no one edited it.
_MARK_PERIOD_NS, _MARK_NS = 10_000_000, 2_718_000


@dataclass(frozen=True, slots=True)
class Output:
    """What ``-o`` and ``--format`` ask for. With neither a file nor a folder, it is printed."""

    style: str | None
    file: Path | None = None
    folder: Path | None = None

    @classmethod
    def choose(cls, name: str | None, style: str | None) -> Output:
        if name is None or name == "-":
            if style == "best":
                raise BestSentimentError(
                    "--format best writes several files. Name their folder with -o."
                )
            return cls(style)
        if not name:  # As an unset shell variable gives.
            raise BestSentimentError("-o is empty. Name a file or a folder.")
        path = Path(name)
        suffix = path.suffix.lower()
        if name.endswith(("/", os.sep)) or path.is_dir() or suffix not in (*_STYLES, *_NOT_WRITTEN):
            return cls(style, folder=path)
        if suffix in _NOT_WRITTEN:
            raise InputError(
                path,
                f"{suffix} files are not written",
                "End the name in .csv (which Excel opens), .tsv, .jsonl, .json or .html, "
                "or in / for a folder",
            )
        implied = _STYLES[suffix]
        if style not in (None, implied) and (style, implied) != ("csv", "tsv"):
            raise InputError(path, f"is no name for --format {style}", "Change one of the two")
        return cls(implied, file=path)

    def holds(self, path: Path | None) -> bool:
        """Whether the path is part of this output, which is never read as input."""
        if path is None or not (own := self._own_paths()):
            return False
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(os.path.realpath(each)) for each in own)

    def check(self, inputs: Sequence[str]) -> None:
        """Refuse, before any work is done, to write over an input or someone else's file."""
        for name in inputs:
            if name == "-":
                is_output = any(map(_is_standard_input, self._own_paths()))
            else:  # A corpus would be mixed up with the input folder's own source/ and ere/.
                is_output = self.holds(Path(name)) or self.holds(Path(name, _CORPUS_FOLDERS[0]))
            if is_output:
                where = "standard input" if name == "-" else name
                raise InputError(where, "is both input and output", "Give -o another name")
        if not self.file:
            return
        if self.style == "html":
            from best_sentiment.report.page import check_destination

            check_destination(self.file)
        elif self.file.exists() and not is_export(self.file):
            raise InputError(self.file, "exists, and is not as -o wrote it", "Choose another name")
        elif self.file.exists() and _is_edited(self.file):
            cause = "may have been corrected since it was written"
            raise InputError(self.file, cause, "Delete it, or choose another name")
        check_writable(self.file)

    def write(
        self, results: Iterable[T], write: Callable[[Iterable[T], str | None, TextIO], None]
    ) -> None:
        """Print the results, or write their file. If there is no document, nothing is written."""
        results = iter(results)
        if (first := next(results, None)) is None:
            return
        results = chain([first], results)
        if not self.file:
            write(results, self.style, sys.stdout)
            return
        make_folder(self.file.parent)
        encoding = SPREADSHEET_ENCODING if self.style in DELIMITERS else "utf-8"
        with write_atomically(self.file) as file:
            text = codecs.getwriter(encoding)(file, "backslashreplace")
            write(results, self.style, cast(TextIO, text))
        _mark_unedited(self.file)

    def _own_paths(self) -> list[Path]:
        if not self.folder:
            return [self.file] if self.file else []
        names = _CORPUS_FOLDERS if self.style == "best" else [RESULTS_FILE]
        return [self.folder / name for name in names]


def write_json(values: Iterable[Result], style: str, file: TextIO) -> None:
    """A value on each line, which for the style ``json`` make up an array."""
    if style == "jsonl":
        for value in values:
            for piece in chain(json_pieces(value), "\n"):
                file.write(piece)
        return
    file.write("[")
    for number, value in enumerate(values):
        for piece in chain([",\n"] if number else [], json_pieces(value)):
            file.write(piece)
    file.write("]\n")


def write_results(results: Iterable[Result], style: str | None, file: TextIO) -> None:
    if style in ("json", "jsonl"):
        write_json(results, style, file)
    elif style in DELIMITERS:
        write_csv(results, file, delimiter=DELIMITERS[style])
    elif style == "html":
        from best_sentiment.report.page import write_page

        write_page(results, file)
    else:
        from best_sentiment.report.table import write_table

        write_table(results, file)


def _mark_unedited(path: Path) -> None:
    with suppress(OSError):  # Without the mark, the file is only the safer.
        written = path.stat().st_mtime_ns
        os.utime(path, ns=(written, written - written % _MARK_PERIOD_NS + _MARK_NS))


def _is_edited(path: Path) -> bool:
    status = path.stat()
    return status.st_size > 0 and status.st_mtime_ns % _MARK_PERIOD_NS != _MARK_NS


def _is_standard_input(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samestat(os.fstat(sys.stdin.fileno()), path.stat())
    return False
