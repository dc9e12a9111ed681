"""The errors and warnings that a user can act on."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import TypeVar

T = TypeVar("T")


class BestSentimentError(Exception):
    """A problem with the user's input or settings, told in one line with the next step.

    A message names a Python argument as `name=`, which the command line shows as its option.
    """


class InputError(BestSentimentError):
    """A file or a document that cannot be used."""

    def __init__(self, where: str | PathLike[str], cause: str, next_step: str) -> None:
        super().__init__(where, cause, next_step)
        self.where, self.cause, self.next_step = where, cause, next_step

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}. {self.next_step}."


class RowError(InputError):
    """A bad row of a table, with its id and as much of it as could be read."""

    name: str
    cells: Mapping[str, object] | None = None

    @classmethod
    def of(cls, error: InputError, name: str, cells: Mapping[str, object] | None) -> RowError:
        row = cls(*error.args)
        row.name, row.cells = name, cells
        return row


class BestSentimentWarning(UserWarning):
    """Something that the user should know about a result that was still produced."""


def without_errors(
    outcomes: Iterable[T | InputError], on_error: Callable[[InputError], object]
) -> Iterator[T]:
    """Pass on what is not an error, and give each error to ``on_error``."""
    for outcome in outcomes:
        if isinstance(outcome, InputError):
            on_error(outcome)
        else:
            yield outcome


def warn_skipped(error: InputError) -> None:
    warnings.warn(f"skipped {error}", BestSentimentWarning, stacklevel=3)


def check_choice(argument: str, value: object, choices: Sequence[str | None]) -> None:
    """Refuse a value that is not one of an argument's choices."""
    if value not in choices:
        listed = ", ".join(filter(None, choices))
        raise InputError(f"`{argument}=`", f"cannot be {value!r}", f"Give one of {listed}")
