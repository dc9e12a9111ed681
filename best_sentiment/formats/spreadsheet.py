"""Writing CSV in which users' text stays text when a spreadsheet opens it."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

#: Without a BOM, Excel takes CSV to be in the system's code page.
SPREADSHEET_ENCODING = "utf-8-sig"

# A signed number is no formula, and would stop being a number.
_FORMULA = re.compile(r"\s*(?![-+]\d+(?:[.,]\d+)?\Z)[-+=@]")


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


def unguarded(cell: object) -> object:
    """A cell without the mark that kept it from being a formula, which Excel saves with it."""
    is_guarded = isinstance(cell, str) and cell.startswith("'") and _FORMULA.match(cell, 1)
    return str(cell)[1:] if is_guarded else cell


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and _FORMULA.match(value):
        return f"'{value}"
    return value
