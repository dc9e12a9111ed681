"""Analysing plain text: as a stream, into a saved run, or into a BeSt corpus."""

from __future__ import annotations

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.files import write_atomically
from best_sentiment.formats.best.corpus import write_corpus
from best_sentiment.formats.best.posts import as_source
from best_sentiment.formats.results import RESULTS_FILE, result_of
from best_sentiment.model import Model
from best_sentiment.runs.engines import Engine, Render
from best_sentiment.runs.folder import Tally, locked, stamp

T = TypeVar("T")
Inputs = Iterable[Document | InputError]

_JOURNAL = ".journal"
_MAX_NAME = 60


class _Line(NamedTuple):
    """Where a document's result is kept."""

    name: str
    file: BinaryIO
    offset: int


def analyze_all(
    model: Model, inputs: Inputs, render: Render[T], tally: Tally, engine: Engine
) -> Iterator[T]:
    """The result for each document that can be read and analysed."""
    for result in tally.skip_errors(engine.map(model, tally.skip_errors(inputs), render)):
        yield result
        tally.succeed()


def write_run(model: Model, inputs: Inputs, folder: Path, tally: Tally, engine: Engine) -> None:
    """Save the results in ``folder``, redoing only those that are missing or stale.

    New results go to a journal as they come. The results file is replaced once, at the end.
    """
    results, settings = folder / RESULTS_FILE, model.identity()
    with locked(folder), ExitStack() as stack:
        earlier = _index(stack.enter_context(results.open("rb"))) if results.exists() else {}
        if results.exists() and not earlier:
            raise InputError(results, "is not a saved run's", "Choose another folder")
        journal = stack.enter_context((folder / _JOURNAL).open("a+b"))
        known = earlier | _index(journal)
        journal.write(b"\n")  # ends any line that a crash tore
        order: list[str] = []
        waiting: deque[str] = deque()

        def missing_or_stale() -> Iterator[Document]:
            for document in tally.skip_errors(inputs):
                order.append(key := stamp(settings, document))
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
            known[key] = _Line(result["id"], journal, journal.tell())
            journal.write(json.dumps({"stamp": key, **result}).encode() + b"\n")
            journal.flush()
            tally.succeed()
        lines = [known[key] for key in order if key in known]
        if tally.failures or not lines:  # a mistyped input must not cost its earlier results
            names = {line.name for line in lines}
            lines += [line for line in earlier.values() if line.name not in names]
        if not lines:
            return
        with write_atomically(results) as file:
            for line in lines:
                line.file.seek(line.offset)
                file.write(line.file.readline())
            stack.close()
        (folder / _JOURNAL).unlink()


def write_as_corpus(
    model: Model, inputs: Inputs, folder: Path, tally: Tally, engine: Engine
) -> None:
    """Write each document's text, found mentions and sentiments as source, ERE and best.xml."""
    taken: set[str] = set()

    def as_file(document: Document) -> Document:
        stem = re.sub(r"^\.|[^\w.-]", "_", document.name)[:_MAX_NAME]
        names = chain([stem], (f"{stem}.{number}" for number in count(len(taken))))
        name = next(each for each in names if each.casefold() not in taken)
        taken.add(name.casefold())
        return as_source(replace(document, name=name))

    with locked(folder):
        for document in tally.skip_errors(
            engine.map(model, map(as_file, tally.skip_errors(inputs)), copy)
        ):
            try:
                write_corpus([document], folder, predicted=True)
            except InputError as error:
                tally.fail(error)
            else:
                tally.succeed()


def _index(file: BinaryIO) -> dict[str, _Line]:
    """Each whole result, by its stamp."""
    index, offset = {}, file.seek(0)
    for line in file:
        with suppress(ValueError, LookupError, TypeError):
            result = json.loads(line)
            index[result["stamp"]] = _Line(result["id"], file, offset)
        offset += len(line)
    return index
