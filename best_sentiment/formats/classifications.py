"""The answers of ``classify``, as JSON and as the user's own table with columns added."""

from __future__ import annotations

import json
import pickle
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import Any, TextIO

from best_sentiment.document import LABELS, Portrayal
from best_sentiment.errors import InputError
from best_sentiment.formats.spreadsheet import write_rows

#: Those that are added to a table.
COLUMNS = (
    *("target", "label", "score", *(f"p_{label}" for label in LABELS)),
    *("mentions", "sentence", "error"),
)

_MAX_HELD_BYTES = 2**24


@dataclass(frozen=True, slots=True)
class Classification:
    """How one target comes across in one document.

    Attributes:
        portrayal: None if the target is not mentioned, or the row is a bad one.
        mentions: How many words stand for the target; None for a bad row.
        row: The cells that the document came from, as they were given.
    """

    id: str
    target: str | None
    portrayal: Portrayal | None = None
    mentions: int | None = None
    fields: Mapping[str, object] = field(default_factory=dict)
    row: Mapping[str, object] | None = None
    error: InputError | None = None

    def to_dict(self) -> dict[str, Any]:
        portrayal = self.portrayal
        return {
            "id": self.id,
            "target": self.target,
            "label": portrayal and portrayal.label,
            "probabilities": portrayal and portrayal.probabilities(),
            "score": portrayal and round(portrayal.score, 3),
            "mentions": self.mentions,
            "sentence": portrayal and portrayal.sentence,
            "error": self.error and self.error.cause,
            "fields": dict(self.fields),
        }

    def cells(self) -> dict[str, Any]:
        """The values of ``COLUMNS``."""
        values = self.to_dict()
        values |= {f"p_{label}": x for label, x in (values["probabilities"] or {}).items()}
        return {column: values.get(column) for column in COLUMNS}


def added_columns(own: Collection[object], *, with_target: bool) -> dict[str, str]:
    """A name for each of ``COLUMNS`` that a table does not use already, in any case."""
    taken, names = {str(column).casefold() for column in own}, {}
    for column in COLUMNS[not with_target :]:
        names[column] = column
        while names[column] in taken:
            names[column] = f"predicted_{names[column]}"
    return names


def write_table(
    classifications: Iterable[Classification], file: TextIO, *, delimiter: str = ","
) -> None:
    """Write each row with its answer. The rows wait in a file until all columns are known."""
    own: dict[str, None] = {}
    count, with_target = 0, False
    with SpooledTemporaryFile(_MAX_HELD_BYTES) as held:
        for each in classifications:
            row = {"id": each.id} if each.row is None else each.row
            own |= dict.fromkeys(row)
            with_target |= each.target is not None and each.target != row.get("target")
            pickle.dump((row, each.cells()), held)
            count += 1
        added = added_columns(own, with_target=with_target)
        held.seek(0)
        rows = (
            {**row, **{name: cells[column] for column, name in added.items()}}
            for row, cells in (pickle.load(held) for _ in range(count))
        )
        write_rows(rows, [*own, *added.values()], file, delimiter=delimiter)


def opens_classifications(line: bytes) -> bool:
    """Whether this is the first line of a file that ``classify`` wrote, with tabs as commas."""
    with suppress(ValueError, TypeError, RecursionError):
        return list(json.loads(line.strip(b"[],"))) == list(Classification("", "").to_dict())
    names = line.replace(b"predicted_", b"")
    return names.endswith(",".join(f'"{column}"' for column in COLUMNS[1:]).encode())
