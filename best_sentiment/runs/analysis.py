"""Analysing plain text: as a stream, into a saved run, or into a BeSt corpus."""

from __future__ import annotations

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.formats.corpus import write_corpus
from best_sentiment.formats.files import write_atomically
from best_sentiment.formats.results import RESULTS_FILE, result_of
from best_sentiment.model import Model
from best_sentiment.runs.engines import Engine, Render
from best_sentiment.runs.folder import Tally, locked, stamp
from best_sentiment.storage import identity

T = TypeVar("T")
Inputs = Iterable[Document | InputError]

_JOURNAL = ".journal"
_STAMPED = re.compile(rb'\{"stamp": "(\w+)"')


def analyze_all(
    model: Model, inputs: Inputs, render: Render[T], tally: Tally, engine: Engine
) -> Iterator[T]:
    """The result for each document that can be read and analysed."""
    for result in tally.sift(engine.map(model, tally.sift(inputs), render)):
        yield result
        tally.succeed()


def write_run(model: Model, inputs: Inputs, folder: Path, tally: Tally, engine: Engine) -> None:
    """Save the results in ``folder``, redoing only those that are missing or stale.

    New results go to a journal as they come. The results file is replaced once, at the end.
    """
    results, settings = folder / RESULTS_FILE, identity(model)
    with locked(folder), ExitStack() as stack:
        known: dict[str, tuple[BinaryIO, int]] = {}
        if results.exists():
            known |= _index(stack.enter_context(results.open("rb")))
            if not known:
                raise InputError(results, "is not a saved run's", "Choose another folder")
        journal = stack.enter_context((folder / _JOURNAL).open("a+b"))
        known |= _index(journal)
        journal.write(b"\n")  # ends any line that a crash tore
        order: list[str] = []
        waiting: deque[str] = deque()

        def missing_or_stale() -> Iterator[Document]:
            for document in tally.sift(inputs):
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
            known[key] = journal, journal.tell()
            journal.write(json.dumps({"stamp": key, **result}).encode() + b"\n")
            journal.flush()
            tally.succeed()
        if not tally.done:  # a mistyped input must not empty an earlier run
            return
        with write_atomically(results) as file:
            for source, offset in (known[key] for key in order if key in known):
                source.seek(offset)
                file.write(source.readline())
            stack.close()
        (folder / _JOURNAL).unlink()


def write_as_corpus(
    model: Model, inputs: Inputs, folder: Path, tally: Tally, engine: Engine
) -> None:
    """Write each document's text, found mentions and sentiments as source, ERE and best.xml."""
    with locked(folder):
        for document in tally.sift(engine.map(model, tally.sift(inputs), _as_source)):
            try:
                write_corpus([document], folder, predicted=True)
            except InputError as error:
                tally.fail(error)
            else:
                tally.succeed()


def _as_source(document: Document) -> Document:
    """Fit for a file name, and without the carriage returns that BeSt's offsets do not count."""
    text = document.text.replace("\r", " ")
    mentions = tuple(replace(each, text=each.span.of(text)) for each in document.mentions or ())
    name = re.sub(r"^\.|[^\w.-]", "_", document.name)
    return replace(document, name=name, text=text, mentions=mentions)


def _index(file: BinaryIO) -> dict[str, tuple[BinaryIO, int]]:
    """Where each whole result begins, by its stamp."""
    index, offset = {}, file.seek(0)
    for line in file:
        if (stamped := _STAMPED.match(line)) and _is_whole(line):
            index[stamped[1].decode()] = file, offset
        offset += len(line)
    return index


def _is_whole(line: bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return False
    return True
