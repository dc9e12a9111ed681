"""Labelled rows from files, from a saved run, or from a program's own table."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.files import DEFAULT_ENCODING, StrPath
from best_sentiment.formats.best.best_xml import BEST_SUFFIX
from best_sentiment.formats.best.corpus import ERE_SUFFIX
from best_sentiment.formats.columns import Named, Row, named_columns
from best_sentiment.formats.inputs import HIDDEN
from best_sentiment.formats.labels.exports import is_result, result_rows
from best_sentiment.formats.labels.rows import LabelledRow
from best_sentiment.formats.labels.table import SENTENCE, LabelledTable
from best_sentiment.formats.python_rows import is_pandas, values_of
from best_sentiment.formats.reader import TABLE_SUFFIXES, Reader, place_of, suffix_of
from best_sentiment.formats.spreadsheet import unguarded
from best_sentiment.text.targets import TargetNames, named_targets

_TUPLE_COLUMNS = ("text", "target", "label", "holder")


def read_labels(
    labels: Any,
    *,
    target: TargetNames | None = None,
    text_column: str | None = None,
    target_column: str | None = None,
    label_column: str | None = None,
    holder_column: str | None = None,
    encoding: str = DEFAULT_ENCODING,
) -> list[LabelledRow | InputError]:
    """The labelled rows, for ``train`` or ``evaluate``, with an error for each bad one.

    Args:
        labels: One or more paths of tables or saved runs; a DataFrame; or rows, as dictionaries
            or as tuples of text, target, label and perhaps holder.
        target: As for ``classify``: the target of a table that has no column for it, or other
            names for those that it has.
    """
    named = named_columns(
        text=text_column, target=target_column, label=label_column, holder=holder_column
    )
    targets = named_targets(target) if target else ()
    items = as_items(labels)
    if items and all(isinstance(each, LabelledRow | InputError) for each in items):
        return items
    tables = [("The table", [_as_row(f"row {at}", each) for at, each in enumerate(items)])]
    if items and all(isinstance(each, str | os.PathLike) for each in items):
        paths = [path for each in items for path in _files(each)]
        tables = [(place_of(path), _read(path, encoding, named.get("text"))) for path in paths]
    labelled: list[LabelledRow | InputError] = []
    for where, own in tables:
        rows = list(_plain_rows(own))
        labelled += [each for each in rows if isinstance(each, InputError)]
        if whole := [each for each in rows if isinstance(each, Row)]:
            labelled += LabelledTable(where, whole, named, targets).labelled_rows()
    if not labelled:
        where = ", ".join(where for where, _ in tables)
        raise InputError(where, "has no labelled row", "Fill in its column 'label'")
    return labelled


def holds_labels(path: StrPath) -> bool:
    """Whether a path names labelled rows, and not a BeSt corpus."""
    path = Path(path)
    if not path.is_dir():
        return str(path) == "-" or path.exists() or suffix_of(path) in TABLE_SUFFIXES
    names = (name.lower() for _, _, names in os.walk(path) for name in names)
    is_corpus = any(name.endswith((ERE_SUFFIX, BEST_SUFFIX)) for name in names)
    return not is_corpus and bool(_tables_in(path))


def as_items(labels: Any) -> list[Any]:
    """The paths or rows, of which there may be just one."""
    if isinstance(labels, str | os.PathLike | Mapping):
        return [labels]
    if is_pandas(labels):
        return list(values_of(labels))
    if isinstance(labels, Iterable) and not isinstance(labels, bytes):
        return list(labels)
    raise BestSentimentError("This takes labelled rows: a path, a DataFrame or dictionaries.")


def _as_row(where: str, item: object) -> Row | InputError:
    if isinstance(item, Document) and item.row is not None:
        item = item.row
    elif hasattr(item, "_asdict"):
        item = item._asdict()
    elif isinstance(item, tuple | list) and len(item) in (3, 4):
        item = dict(zip(_TUPLE_COLUMNS, item, strict=False))
    if isinstance(item, Mapping):
        return Row(where, {str(column): cell for column, cell in item.items()})
    if isinstance(item, InputError):
        return item
    return InputError(where, f"{item!r:.40} is not a row", "Give a text, a target and a label")


def _files(name: StrPath) -> Sequence[Path | None]:
    if os.fspath(name) == "-":
        return [None]
    if not (path := Path(name)).is_dir():
        return [path]
    if not holds_labels(path):
        raise InputError(path, "holds no labelled tables", "Open a BeSt corpus with read_corpus")
    return _tables_in(path)


def _tables_in(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if suffix_of(path) in TABLE_SUFFIXES
        and not any(part.startswith(HIDDEN) for part in path.relative_to(folder).parts)
    ]


def _read(path: Path | None, encoding: str, text_column: str | None) -> list[Row | InputError]:
    def rows(named: Named) -> list[Row | InputError]:
        with Reader(encoding, named).open(path, "labels") as contents:
            if isinstance(contents, Document):
                next_step = "Give it a header with the columns text, target and label"
                raise InputError(place_of(path), "is not a table", next_step)
            return list(contents)

    try:
        return rows({"text": text_column} if text_column else {})
    except InputError:
        if path and not text_column:
            with suppress(InputError):
                return rows({"text": SENTENCE})
        raise


def _plain_rows(rows: Iterable[Row | InputError]) -> Iterator[Row | InputError]:
    for row in rows:
        if isinstance(row, InputError):
            yield row
        elif is_result(row):
            yield from result_rows(row)
        else:
            yield Row(row.where, {column: unguarded(cell) for column, cell in row.cells.items()})
