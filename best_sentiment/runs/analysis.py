"""Analysing files: as a stream, or into a saved run."""

from __future__ import annotations

import json
import logging
import os
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.files import write_atomically
from best_sentiment.formats.inputs import InputFile
from best_sentiment.formats.results import (
    JOURNAL_FILE,
    RESULTS_FILE,
    RUN_FORMAT,
    json_pieces,
    parse_result,
    result_of,
)
from best_sentiment.model import Model
from best_sentiment.runs.engines import Engine
from best_sentiment.runs.folder import Tally, input_name, locked, stamp
from best_sentiment.runs.parts import Line, Parts, is_present, merge, warn_of_leftovers
from best_sentiment.runs.workers import Render, settings_of

T = TypeVar("T")

logger = logging.getLogger(__name__)

_LINE_OPENING = b'{"stamp": "'


def analyze_all(
    model: Model, files: Iterable[InputFile], render: Render[T], tally: Tally, engine: Engine
) -> Iterator[T]:
    """The result for each document that can be read and analysed."""
    documents = tally.skip_errors(each for _, outcomes in files for each in outcomes)
    for result in tally.skip_errors(engine.map(model, documents, render)):
        yield result
        tally.succeed()


@dataclass(slots=True)
class _Inputs:
    """What an analysis has found in its inputs, each under its ``input_name``.

    Attributes:
        stamps: Those of each input's documents, in order.
        unread: The inputs that gave no document, or could not be read to their end.
        is_mistyped: Whether a path led to no file.
    """

    stamps: dict[str | None, list[str]] = field(default_factory=dict)
    unread: set[str | None] = field(default_factory=set)
    is_mistyped: bool = False

    def read(
        self, files: Iterable[InputFile], folder: Path, settings: str, tally: Tally
    ) -> Iterator[tuple[str, Document]]:
        for path, outcomes in files:
            name = input_name(path, folder)
            if name and name in self.stamps:  # It was named twice.
                continue
            stamps, is_cut_short = self.stamps.setdefault(name, []), False
            for outcome in outcomes:
                if isinstance(outcome, InputError):
                    tally.fail(outcome)
                    is_cut_short |= str(outcome.where) == str(path)  # A row's error has its line.
                else:
                    stamps.append(stamp(settings, outcome))
                    yield stamps[-1], outcome
            if is_cut_short or not stamps:
                self.unread.add(name)
                self.is_mistyped |= not is_present(name, folder)


def write_run(
    model: Model,
    files: Iterable[InputFile],
    folder: Path,
    tally: Tally,
    engine: Engine,
    *,
    replace: bool = False,
) -> None:
    """Make the run in ``folder`` match these files, redoing only what is missing or stale.

    New results go to a journal as they come. The results file is replaced once, at the end.

    Args:
        replace: Whether to drop the results of all other inputs.
    """
    results, settings, inputs = folder / RESULTS_FILE, settings_of(model), _Inputs()
    with locked(folder), ExitStack() as stack:
        earlier = _read_parts(stack.enter_context(results.open("rb"))) if results.exists() else {}
        journal = stack.enter_context(_open_journal(folder / JOURNAL_FILE))
        known = {line.stamp: line for lines in earlier.values() for line in lines}
        known |= {line.stamp: line for line in _read_journal(journal)}
        waiting: deque[str] = deque()

        def missing_or_stale() -> Iterator[Document]:
            for key, document in inputs.read(files, folder, settings, tally):
                if key in known:
                    tally.succeed(reused=True)
                else:
                    waiting.append(key)
                    yield document

        for result in engine.map(model, missing_or_stale(), partial(result_of, with_text=True)):
            key = waiting.popleft()
            if isinstance(result, InputError):
                tally.fail(result)
                continue
            result = {"stamp": key, **result}
            # As they will be read back: JSON has no tuples, for one.
            fields = json.loads(json.dumps(result["fields"]))
            known[key] = Line.of(result | {"fields": fields}, journal, journal.tell() + 1)
            journal.write(b"\n")  # The line end comes first, to close any that a crash tore.
            journal.writelines(map(str.encode, json_pieces(result)))
            journal.flush()
            tally.succeed()
        new: Parts = {
            name: [known[key]._replace(model=settings) for key in stamps if key in known]
            for name, stamps in inputs.stamps.items()
            if stamps and not (name and name in inputs.unread and name in earlier)
        }
        if not tally.done and not new.keys() & earlier.keys():
            return
        if replace and (inputs.is_mistyped or not tally.done):
            message = "`replace=` dropped nothing, as an input is missing or gave no result."
            warnings.warn(message, BestSentimentWarning, stacklevel=2)
        elif replace:
            earlier = {name: lines for name, lines in earlier.items() if name in inputs.unread}
        parts = merge(earlier, new, folder)
        with write_atomically(results) as file:
            file.writelines(_lines_of(parts))
            stack.close()  # Windows cannot replace an open file.
        (folder / JOURNAL_FILE).unlink(missing_ok=True)
    if (total := sum(map(len, parts.values()))) != tally.done:
        logger.info("The run now holds %d document(s) in all.", total)
    warn_of_leftovers(parts, new, settings, folder)


def _read_parts(file: BinaryIO) -> Parts:
    parts: Parts = {}
    offset = 0
    for number, line in enumerate(file, 1):
        if line.strip():
            result = parse_result(line, f"{file.name}, line {number}")
            if "stamp" not in result:
                raise InputError(file.name, "is not a saved run's", "Choose another folder")
            name = result.get("run", {}).get("input")
            parts.setdefault(name, []).append(Line.of(result, file, offset))
        offset += len(line)
    return parts


def _lines_of(parts: Parts) -> Iterator[bytes]:
    for name, lines in parts.items():
        for line in lines:
            line.file.seek(line.offset)
            data = line.file.readline().rstrip()
            run = {"run": {"format": RUN_FORMAT, "input": name, "model": line.model}}
            if line.model and not line.is_placed:  # A new key can be added without parsing.
                yield from (data[:-1], b", ", json.dumps(run)[1:].encode(), b"\n")
            else:
                yield json.dumps(json.loads(data) | (run if line.model else {})).encode() + b"\n"


@contextmanager
def _open_journal(path: Path) -> Iterator[BinaryIO]:
    """Our journal, which is left behind only if it holds something."""
    with path.open("a+b") as file:
        file.seek(0)
        opening = file.read(1024).lstrip()[: len(_LINE_OPENING)]
        if not _LINE_OPENING.startswith(opening):
            raise InputError(path, "is not a saved run's", "Choose another folder")
        try:
            yield file
        finally:
            if not file.seek(0, os.SEEK_END):
                file.close()
                path.unlink()


def _read_journal(file: BinaryIO) -> Iterator[Line]:
    """Each whole result that an interrupted run left."""
    offset = file.seek(0)
    for line in file:
        with suppress(InputError, KeyError):
            yield Line.of(parse_result(line, file.name), file, offset)
        offset += len(line)
