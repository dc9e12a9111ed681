"""Texts and tables that a program holds: strings, dictionaries, and pandas' Series and DataFrame.

pandas is known by its methods, so that it need not be installed.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentError, InputError, RowError
from best_sentiment.formats.classifications import Classification, added_columns
from best_sentiment.formats.columns import (
    Named,
    Row,
    check_header,
    distinct_columns,
    documents_of,
    text_of,
)


def is_pandas(value: object) -> bool:
    return hasattr(value, "iloc")


def documents_in(texts: Any, named: Named) -> Iterator[Document | InputError]:
    """A document or an error for each text or row. With no id, it is named for its place from 0."""
    if isinstance(texts, str | Document | Mapping):
        texts = [texts]
    elif is_pandas(texts):
        if texts.ndim == 2:
            check_header("The table", [list(map(str, texts.columns))], named)
        texts = values_of(texts)
    elif isinstance(texts, bytes | os.PathLike) or hasattr(texts, "columns"):
        texts = None
    if not isinstance(texts, Iterable):
        raise BestSentimentError(
            "This takes texts, dictionaries or a pandas table. Read files with read_inputs."
        )
    return (_document(str(number), item, named) for number, item in enumerate(texts))


def values_of(table: Any) -> Iterable[Any]:
    """A Series' values, or a DataFrame's rows as dictionaries. A missing value is None."""
    table = table.astype(object).where(table.notna(), None)
    if table.ndim == 1:
        return list(table)
    header = distinct_columns(map(str, table.columns))
    return (dict(zip(header, x, strict=True)) for x in table.itertuples(False, None))


def _document(name: str, item: object, named: Named) -> Document | InputError:
    if isinstance(item, Document | InputError):
        return item
    is_row = isinstance(item, Mapping)
    cells = (
        {str(key): x for key, x in item.items()} if isinstance(item, Mapping) else {"text": item}
    )
    outcome = next(documents_of([Row(name, cells)], name, lambda _: name, named if is_row else {}))
    if isinstance(outcome, Document) and not outcome.text and not isinstance(item, str | Mapping):
        return RowError.of(InputError(name, "has no text", "Give a string"), name, cells)
    return outcome


def with_targets(
    documents: Iterable[Document | InputError], texts: Any, targets: Any
) -> Iterator[Document | InputError]:
    """Each document with its value of a Series as its row's ``target``."""
    if not (is_pandas(texts) and targets.ndim == 1 and texts.index.equals(targets.index)):
        raise InputError(
            "`target=`",
            "is not a Series on the index of the texts",
            "Give two columns of one table, or a list of targets for every text",
        )
    return (
        replace(each, row={"target": target}) if isinstance(each, Document) else each
        for each, target in zip(documents, values_of(targets), strict=True)
    )


def with_answers(table: Any, answers: Sequence[Sequence[Classification]]) -> Any:
    """A DataFrame on the index of a Series or DataFrame, with a row for each answer."""
    if table.ndim == 1:
        table = table.to_frame("text" if table.name is None else table.name)
    table = table.iloc[[at for at, own in enumerate(answers) for _ in own]].copy()
    cells = [each.cells() for own in answers for each in own]
    given = values_of(table["target"]) if list(table.columns).count("target") == 1 else None
    with_target = given is None or any(
        x["target"] not in (None, text_of(name)) for x, name in zip(cells, given, strict=True)
    )
    added = added_columns(table.columns.get_level_values(0), with_target=with_target)
    lower_levels = ("",) * (table.columns.nlevels - 1)
    for column, name in added.items():
        table[(name, *lower_levels) if lower_levels else name] = [x[column] for x in cells]
    return table
