"""The review sheet: rows with the model's guess filled in, for a person to check."""

from __future__ import annotations

import codecs
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from best_sentiment.document import LABELS, Document, Label, Portrayal
from best_sentiment.errors import InputError
from best_sentiment.files import check_writable, make_folder, write_atomically
from best_sentiment.formats.spreadsheet import SPREADSHEET_ENCODING, write_rows
from best_sentiment.text.targets import Target

#: Excel's limit, in UTF-16 code units.
MAX_CELL_LENGTH = 32_767

_WORDS = dict(zip(LABELS, ("negative", "neutral", "positive"), strict=True))
_MENTION_COLUMNS = [
    f"{role}_{key}" for role in ("source", "target") for key in ("kind", "text", "start", "end")
]
_WIDTHS = {"checked": 10, "label": 11, "holder": 20, "target": 24, "sentence": 60, "text": 80}


def portrayal_row(document: Document, target: Target, portrayal: Portrayal) -> dict[str, Any]:
    cells = {"target": target.name, "sentence": portrayal.sentence}
    return _row(document, portrayal.label, cells) | {"aliases": ", ".join(target.aliases)}


def pair_row(document: Document, exported: Mapping[str, Any], guess: Label) -> dict[str, Any]:
    """From a pair's row of the CSV export, whose offsets find the same mentions again."""
    cells = {"holder": exported["source"], **{x: exported[x] for x in ("target", "sentence")}}
    return _row(document, guess, cells) | {x: exported[x] for x in ("writer", *_MENTION_COLUMNS)}


def _row(document: Document, guess: Label, cells: Mapping[str, Any]) -> dict[str, Any]:
    answers = {"checked": "", "label": _WORDS[guess]}
    return {**answers, **cells, "text": document.text, "guess": _WORDS[guess], "id": document.name}


def check_destination(path: Path) -> None:
    """A sheet may hold hours of someone's work, so no file is ever replaced."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(path, "is no name for a sheet", "End it in .xlsx or .csv")
    if path.exists() or path.is_symlink():
        raise InputError(path, "exists, and may hold checked rows", "Choose another name")
    check_writable(path)


def write_sheet(rows: Sequence[Mapping[str, Any]], path: Path) -> None:
    check_destination(path)
    make_folder(path.parent)
    columns = [
        x for x in rows[0] if x == "checked" or any(row[x] not in ("", None) for row in rows)
    ]
    if all(row["sentence"] == row["text"] for row in rows):
        columns.remove("sentence")
    with write_atomically(path) as file:
        if path.suffix.lower() == ".csv":
            text = codecs.getwriter(SPREADSHEET_ENCODING)(file, "backslashreplace")
            write_rows(rows, columns, cast(TextIO, text))
        else:
            _write_workbook(rows, columns, file)


def _write_workbook(
    rows: Sequence[Mapping[str, Any]], columns: Sequence[str], file: BinaryIO
) -> None:
    from xlsxwriter import Workbook

    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("review")
        # As text, a typed + or - opens no formula.
        wrapped = book.add_format({"text_wrap": True, "valign": "top", "num_format": "@"})
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for at, column in enumerate(columns):
            sheet.set_column(at, at, _WIDTHS.get(column, 12), wrapped)
            for number, row in enumerate(rows, 1):
                if row[column] not in ("", None):
                    sheet.write_string(number, at, str(row[column]))
        for column, choices in {"checked": ["x"], "label": list(_WORDS.values())}.items():
            at, menu = columns.index(column), {"validate": "list", "source": choices}
            sheet.data_validation(1, at, len(rows), at, menu | {"show_error": False})
