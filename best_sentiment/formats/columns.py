"""What a table's columns mean: which row is the header, and which cells make the document."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from best_sentiment.document import Document
from best_sentiment.errors import InputError, RowError
from best_sentiment.files import MAX_DOCUMENT_BYTES, too_large
from best_sentiment.formats.text import document_from_text

#: The columns that the user named, by role: text, id, author, date or target.
Named = Mapping[str, str]

_ROLES = ("text", "id", "author", "date", "mentions", "target")
_POST = "comment|review|message|tweet|post|article|response"
# Tried where no column has the role's own name. An id has none: "post id" is often another row's.
_USUAL_NAMES = {
    "text": re.compile(f"(?:{_POST}|full|self|raw)?(?:text|body|content)|(?:{_POST})s?|feedback"),
    "author": re.compile("authorname|user|username|screenname"),
    "date": re.compile("datetime|timestamp|(?:created|posted|published)at"),
}
_NUMBERS = re.compile(r"[\d\s.,-]+")
_NAME_KEYS = ("name", "displayname", "username", "screenname", "handle", "login", "id")


class Row(NamedTuple):
    where: str
    cells: dict[str, Any]


def named_columns(**columns: object) -> Named:
    """Those that were given, by role. A DataFrame's column may be named by a number or a tuple."""
    return {role: str(column) for role, column in columns.items() if column not in (None, "")}


def distinct_columns(header: Iterable[str]) -> list[str]:
    """The header with a number after each repeated name, so that no cell is lost."""
    seen: Counter[str] = Counter()
    columns = []
    for column in header:
        seen[column] += 1
        columns.append(column if seen[column] == 1 else f"{column} {seen[column]}")
    return columns


def text_of(cell: object) -> str:
    """A cell as CSV would hold it. pandas makes NaN of an empty one, and then 737.0 of 737."""
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    """What the spellings of one header share."""
    return re.sub(r"[\s_\-\ufeff\u200b]", "", name).casefold()


def columns_for(role: str, header: Iterable[str], named: Named) -> list[str]:
    """The columns that may have ``role``."""
    header, wanted = list(header), named.get(role, role)
    found = [column for column in header if _key(column) == _key(wanted)]
    if role in named:
        return [column for column in found if column == wanted] or found
    if found or role not in _USUAL_NAMES:
        return found
    taken = set(map(_key, named.values()))
    return [x for x in header if _USUAL_NAMES[role].fullmatch(_key(x)) and _key(x) not in taken]


def text_column(where: str, header: Sequence[str], named: Named) -> str:
    match columns_for("text", header, named):
        case []:
            raise missing_column(where, "text", named, header)
        case [column]:
            return column
        case columns:
            cause = f"has {len(columns)} columns that may hold the text: {_listed(columns)}"
            if len(set(columns)) == 1:
                raise InputError(where, cause, "Rename all but one")
            raise InputError(where, cause, "Name the right one with `text_column=`")


def check_header(where: str, rows: Sequence[list[str]], named: Named) -> int:
    """The index of the text column, given a header and the first rows below it."""
    header, *below = rows
    index = header.index(text_column(where, header, named))
    for role in named:
        if not columns_for(role, header, named):
            raise missing_column(where, role, named, header)
    # A column "comments" may be a count, and "review" a rating.
    sample = "".join(cell for row in below for cell in row[index : index + 1]).strip()
    if _key(header[index]) != _key(named.get("text", "text")) and _NUMBERS.fullmatch(sample):
        raise missing_column(where, "text", named, header)
    return index


def missing_column(where: str, role: str, named: Named, header: Iterable[str]) -> InputError:
    cause = f"has no column {named.get(role, role)!r}, only {_listed(header) or 'empty cells'}"
    return InputError(where, cause, f"Name the right one with `{role}_column=`")


def _listed(columns: Iterable[str]) -> str:
    return ", ".join(repr(column[:30]) for column in islice(columns, 20))


def filled(cells: Iterable[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def find_header(rows: Sequence[list[str]], named: Named) -> int | None:
    """The index of the header among a table's first rows, if one of them names a text column.

    A title above the header, or a value below it, may also read "text".
    """
    headers = [
        index
        for index, row in enumerate(rows)
        if columns_for("text", row, named)
        and _may_follow(row, rows[:index], named)
        and ("text" in named or not _is_title(row, rows[index + 1 :]))
    ]

    def rank(index: int) -> tuple[bool, int]:
        row = rows[index]
        is_sure = names_other_column(row, named) or fits(row, rows[index + 1 :])
        return is_sure, filled(row) if is_sure else 0

    return max(headers, key=rank, default=None)


def _may_follow(row: list[str], above: Sequence[list[str]], named: Named) -> bool:
    """Whether ``row`` may be the header under the titles ``above``, and not data under another."""
    widest = max(map(filled, above), default=0)
    if not widest or names_other_column(row, named):
        return True
    has_values = any(_is_value(cell.strip()) for cell in row if cell.strip())
    return not has_values and (filled(row) > widest or not filled(above[-1]))


def _is_value(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) or (" " in cell and cell.endswith((".", "!")))


def _is_title(row: list[str], below: Sequence[list[str]]) -> bool:
    """Whether ``row`` is one cell, in the corner over a wider table."""
    table = [each for each in below if filled(each) > 1]
    is_padded = len(row) > 1
    is_regular = len(table) > 1 and all(len(x) == len(table[0]) for x in below if filled(x))
    return not filled(row[1:]) and bool(table) and (is_padded or is_regular)


def fits(header: list[str], below: Sequence[list[str]]) -> bool:
    """Whether most of the rows ``below`` are as wide as ``header``."""
    widths = [len(row) for row in below if filled(row)]
    return 2 * widths.count(len(header)) > len(widths)


def names_other_column(row: Iterable[str], named: Named) -> bool:
    wanted = {_key(named.get(role, role)) for role in ("id", "author", "date")}
    return not wanted.isdisjoint(map(_key, row))


def documents_of(
    rows: Iterable[Row | InputError], where: str, name_of: Callable[[int], str], named: Named
) -> Iterator[Document | InputError]:
    """A document for each row. One that has no id is named for its number, from 1."""
    number = 0
    unseen = set(named) - {"text"}  # A JSON row may leave out a value that later ones have.
    header: list[str] = []
    roles: dict[str, str] = {}
    for number, row in enumerate(rows, 1):
        if isinstance(row, InputError):
            yield RowError.of(row, name_of(number), getattr(row, "cells", {}))
            continue
        try:
            if not roles or list(row.cells) != header:
                roles, header = _roles(row, named), list(row.cells)
                unseen -= roles.keys()
            yield _document(row, roles, named, name_of(number))
        except InputError as error:
            name = text_of(row.cells.get(roles.get("id", ""))) or name_of(number)
            yield RowError.of(InputError(row.where, error.cause, error.next_step), name, row.cells)
    if not number:
        raise InputError(where, "has no rows", "Check that it was exported whole")
    if unseen and header:
        raise missing_column(where, min(unseen), named, header)


def _roles(row: Row, named: Named) -> dict[str, str]:
    roles = {"text": text_column(row.where, list(row.cells), named)}
    for role in _ROLES[1:]:
        columns = columns_for(role, row.cells, named)
        if len(set(map(_key, columns))) == 1:
            roles[role] = columns[0]
    return roles


def _document(row: Row, roles: dict[str, str], named: Named, default_name: str) -> Document:
    values = {role: row.cells[column] for role, column in roles.items()}
    text = "" if values["text"] is None else values["text"]
    if not isinstance(text, str):
        cause = f"its {roles['text']!r} is not a string"
        raise InputError(row.where, cause, "Give each row one text, or set `text_column=`")
    if len(text) > MAX_DOCUMENT_BYTES:
        raise too_large(row.where)
    mentions = values.get("mentions") if _are_offsets(values.get("mentions")) else None
    if "author" in values:
        values["author"] = _author_name(values["author"])
    known = {role: values[role] for role in ("author", "date") if role in values}
    # A column such as "created_at", which was only guessed to be the date, stays a field too.
    used = {roles["text"], roles.get("id"), mentions and roles["mentions"]}
    used.update(roles[role] for role in known if role in named or _key(roles[role]) == role)
    fields = known | {
        f"{column} 2" if column in known else column: value
        for column, value in row.cells.items()
        if column not in used
    }
    name = text_of(values.get("id")) or default_name
    return replace(document_from_text(name, text, mentions, fields), row=row.cells)


def _are_offsets(mentions: object) -> bool:
    """Exports have a column of "mentions" too, which lists users."""
    return isinstance(mentions, list) and any(
        isinstance(each, list) and each and all(isinstance(x, int | float) for x in each)
        for each in mentions
    )


def _author_name(author: Any) -> Any:
    """An author's name, without the e-mail address or other details that come with it."""
    if isinstance(author, list):
        return ", ".join(str(name) for name in map(_author_name, author) if name) or None
    if isinstance(author, dict):
        details = {_key(key): value for key, value in author.items()}
        return next((_author_name(details[key]) for key in _NAME_KEYS if details.get(key)), None)
    return author
