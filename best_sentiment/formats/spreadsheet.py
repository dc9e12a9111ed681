"""Writing CSV in which users' text stays text when a spreadsheet opens it."""

from __future__ import annotations

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

#: Without a BOM, Excel takes CSV to be in the system's code page.
SPREADSHEET_ENCODING = "utf-8-sig"

_FORMULA_MARKS = ("=", "+", "-", "@")


def write_rows(
    rows: Iterable[Mapping[str, object]],
    columns: Sequence[str],
    file: TextIO,
    *,
    delimiter: str = ",",
) -> None:
    """Write a header and the rows. Lists and dictionaries become JSON."""
    # Quoted even without a comma, so that a spreadsheet set to semicolons cannot split a text.
    writer = csv.writer(
        file, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_MARKS):
        return f"'{value}"
    return value
