"""The documents in whatever is given to ``analyze``: files, tables, folders, standard input."""

from __future__ import annotations

import io
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.files import DEFAULT_ENCODING, StrPath, unreadable
from best_sentiment.formats.best.best_xml import BEST_SUFFIX
from best_sentiment.formats.best.corpus import ERE_SUFFIX, EreKind, find_corpus, read_entries
from best_sentiment.formats.columns import named_columns
from best_sentiment.formats.reader import SUFFIXES, Reader, name_of, suffix_of
from best_sentiment.formats.results import RECORD_FILE, RESULTS_FILE, is_export

InputFile = tuple[Path | None, Iterator[Document | InputError]]

HIDDEN = (".", "~$")  # Excel keeps ~$NAME beside a workbook that is open.
_EXPORTS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson")
REPORT_MARK = b'<meta name="generator" content="best_sentiment">'


def read_inputs(
    paths: StrPath | Iterable[StrPath],
    *,
    encoding: str = DEFAULT_ENCODING,
    text_column: str | None = None,
    id_column: str | None = None,
    author_column: str | None = None,
    date_column: str | None = None,
    ere: EreKind | None = None,
) -> Iterator[Document | InputError]:
    """Stream the documents in ``paths``, with an error in the place of each bad row or file.

    ``paths`` is one path or several, and ``-`` is standard input. A column that is not named is
    found under its usual names. Rows may share an id. A BeSt source in a folder has the mentions
    of its ERE file, if that is there too.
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
    paths: StrPath | Iterable[StrPath],
    *,
    encoding: str = DEFAULT_ENCODING,
    text_column: str | None = None,
    id_column: str | None = None,
    author_column: str | None = None,
    date_column: str | None = None,
    target_column: str | None = None,
    ere: EreKind | None = None,
) -> Iterator[InputFile]:
    """As ``read_inputs``, a file at a time: its path (None for standard input) and documents.

    A file is opened when its documents are first asked for. A folder stands for its files, and is
    itself an item only with an error: it cannot be listed, or holds nothing to read. A table that
    lacks ``target_column`` is an error too.
    """
    if isinstance(paths, io.IOBase) or hasattr(paths, "columns"):
        raise BestSentimentError(f"This takes paths, not a {type(paths).__name__}. Name the file.")
    named = named_columns(
        text=text_column, id=id_column, author=author_column, date=date_column, target=target_column
    )
    reader = Reader(encoding, named)
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        if os.fspath(path) == "-":
            yield None, reader.read(None, "stdin")
        elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where access is denied)
            yield from _read_folder(Path(path), reader, ere)
        else:
            yield Path(path), reader.read(Path(path), name_of(Path(path)))


def _read_folder(folder: Path, reader: Reader, ere: EreKind | None) -> Iterator[InputFile]:
    entries = find_corpus(folder, ere=ere) if any(folder.rglob(f"*{ERE_SUFFIX}")) else []
    # A corpus that was written inside the folder would count each of its texts a second time.
    written = {each.parent for each in folder.rglob(RECORD_FILE)} - {folder}
    entries = [entry for entry in entries if written.isdisjoint(entry.ere.parents)]
    for entry in entries:
        own_source = None if entry.part else entry.source  # The parts of a thread share theirs.
        yield own_source or entry.ere, read_entries([entry], gold=False, encoding=reader.encoding)
    done = {entry.source for entry in entries}
    denied: list[OSError] = []
    skipped, is_empty = [], not done
    for parent, folders, files in os.walk(folder, onerror=denied.append):
        folders[:] = sorted(x for x in folders if x[0] != "." and Path(parent, x) not in written)
        skipped += [name for name in folders if Path(parent, name).is_symlink()]
        for name in sorted(files):
            path = Path(parent, name)
            is_annotation = name.lower().endswith((BEST_SUFFIX, ERE_SUFFIX))
            if name.startswith(HIDDEN) or is_annotation or path in done or _is_filled_export(path):
                continue
            if suffix_of(path) in SUFFIXES and not _is_output(path):
                is_empty = False
                relative = path.relative_to(folder).with_name(name_of(path))
                yield path, reader.read(path, relative.as_posix())
            else:
                skipped.append(name)
    for error in denied:
        yield Path(error.filename), iter([unreadable(error.filename, error)])
    if is_empty:
        yield folder, iter([InputError(folder, "holds no text files or tables", "Check the path")])
    elif skipped:
        warnings.warn(
            f"{folder}: {len(skipped)} other file(s) are left out, such as {skipped[0]}. "
            "Name them to have them read.",
            BestSentimentWarning,
            stacklevel=2,
        )


def _is_filled_export(path: Path) -> bool:
    with suppress(OSError):
        return path.suffix.lower() in _EXPORTS and path.stat().st_size > 0 and is_export(path)
    return False


def _is_output(path: Path) -> bool:
    """Whether a file is a saved run's results, or a report page."""
    if path.suffix.lower() in (".html", ".htm"):
        with suppress(OSError), path.open("rb") as file:
            return REPORT_MARK in file.read(1024)
    return path.name == RESULTS_FILE
