"""A saved run as a part for each input, and how a new analysis changes those parts."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from best_sentiment.errors import BestSentimentWarning
from best_sentiment.formats.results import Result
from best_sentiment.runs.folder import digest

_ROW_NUMBER = re.compile(r":\d+$")


class Line(NamedTuple):
    """Where a document's result is kept, and enough to recognise the document.

    Attributes:
        model: The settings that gave the result; None in format 1.
        is_placed: Whether the line already says which input and model it is from.
        content: A digest of its text and fields.
        wording: A digest of its words and its id, less any row number. It stands for a document
            of format 1, whose row may have moved and whose fields may have been read otherwise.
    """

    file: BinaryIO
    offset: int
    stamp: str
    model: str | None
    is_placed: bool
    id: str
    content: str
    wording: str

    @classmethod
    def of(cls, result: Result, file: BinaryIO, offset: int) -> Line:
        name, text = result["id"], result.get("text", "")
        return cls(
            file,
            offset,
            result["stamp"],
            result.get("run", {}).get("model"),
            "run" in result,
            name,
            digest(text, result["fields"]),
            digest(_ROW_NUMBER.sub("", name), text.split()),
        )


#: Results by ``input_name``. Under None are those of pipes, of ``--text`` and of format 1.
Parts = dict[str | None, list[Line]]


def merge(earlier: Parts, new: Parts, folder: Path) -> Parts:
    """The run once ``new`` is saved in it: each file's new part in the place of its earlier one.

    Results with no file to their name stay too, unless ``new`` shows them to be the same again.
    """
    fresh = [line for lines in new.values() for line in lines]
    documents, wordings = _documents(fresh), {line.wording for line in fresh}
    added = {_contents(lines) for name, lines in new.items() if name and name not in earlier}
    parts: Parts = {}
    for name, lines in earlier.items():
        if is_present(name, folder):
            parts[name] = lines
        elif name is None or _contents(lines) not in added:  # Or else the file was renamed.
            parts[name] = [
                x
                for x in lines
                if not ((x.id, x.content) in documents if x.model else x.wording in wordings)
            ]
    parts |= {name: lines for name, lines in new.items() if name}
    if None in new:
        in_files = _documents(x for name, lines in parts.items() if name for x in lines)
        piped = [x for x in new[None] if (x.id, x.content) not in in_files]
        parts[None] = parts.get(None, []) + piped
    return parts


def is_present(name: str | None, folder: Path) -> bool:
    return name is not None and os.path.exists(folder / name)  # noqa: PTH110 (it never raises)


def warn_of_leftovers(parts: Parts, read: Collection[str | None], model: str, folder: Path) -> None:
    """Tell of the results that were kept, but that the user may not expect to be counted."""
    kept = [(name, line.model) for name, lines in parts.items() for line in lines]
    gone = {name for name in parts if name and name not in read and not is_present(name, folder)}
    leftovers: dict[str, list[str | None]] = {
        "from an earlier release, which did not record their input": [
            name for name, made_by in kept if not made_by
        ],
        "from files that are no longer there": [name for name, _ in kept if name in gone],
        "from another model, other settings or other versions": [
            name for name, made_by in kept if made_by not in (model, None) and name not in gone
        ],
    }
    for kind, names in leftovers.items():
        if names:
            example = f" (such as {Path(names[0]).name})" if names[0] else ""
            warnings.warn(
                f"{folder} keeps {len(names)} result(s) {kind}{example}. "
                "Analyse their input again, or drop them with `replace=`.",
                BestSentimentWarning,
                stacklevel=2,
            )


def _documents(lines: Iterable[Line]) -> set[tuple[str, str]]:
    return {(line.id, line.content) for line in lines}


def _contents(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(line.content for line in lines)
