"""Analysing files into a BeSt corpus, which the user may go on to edit."""

from __future__ import annotations

import dataclasses
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from itertools import chain, count
from pathlib import Path

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.formats.best.best_xml import BEST_SUFFIX
from best_sentiment.formats.best.corpus import ERE_SUFFIX, write_corpus
from best_sentiment.formats.best.posts import as_source
from best_sentiment.formats.inputs import InputFile
from best_sentiment.formats.results import RECORD_FILE
from best_sentiment.model import Model
from best_sentiment.runs.engines import Engine
from best_sentiment.runs.folder import Tally, digest, input_name, locked

_MAX_NAME = 60


def write_as_corpus(
    model: Model,
    files: Iterable[InputFile],
    folder: Path,
    tally: Tally,
    engine: Engine,
    *,
    replace: bool = False,
) -> None:
    """Write each document's text, found mentions and sentiments as source, ERE and best.xml.

    Args:
        replace: Whether to overwrite predictions that have been edited.
    """
    waiting: deque[str | None] = deque()

    def sources() -> Iterator[Document]:
        for path, outcomes in files:
            origin = input_name(path, folder)
            for document in tally.skip_errors(outcomes):
                waiting.append(origin)
                yield corpus.with_free_name(as_source(document), origin)

    with locked(folder):
        corpus = _Corpus(folder)
        for outcome in engine.map(model, sources(), copy):
            origin = waiting.popleft()
            if isinstance(outcome, InputError):
                tally.fail(outcome)
                continue
            try:
                if not replace:
                    corpus.require_unedited(outcome.name)
                corpus.write(outcome, origin)
            except InputError as error:
                tally.fail(error)
            else:
                tally.succeed()


class _Corpus:
    """The output folder, with its record of each document's input and its files' digests."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._taken: set[str] = set()
        self._numbers: dict[str, Iterator[int]] = {}
        self._written: dict[str, tuple[str | None, list[str]]] = {}
        with suppress(FileNotFoundError), (folder / RECORD_FILE).open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):  # A crash may have torn it.
                    name, origin, digests = json.loads(line)
                    self._written[name] = origin, digests

    def with_free_name(self, document: Document, origin: str | None) -> Document:
        """The document under a file name that no other input's document has."""
        stem = re.sub(r"^\.|[^\w.-]", "_", document.name)[:_MAX_NAME]
        numbers = self._numbers.setdefault(stem, count(2))
        names = chain([stem], (f"{stem}.{number}" for number in numbers))
        name = next(each for each in names if self._is_free(each, document, origin))
        self._taken.add(name.casefold())
        return dataclasses.replace(document, name=name)

    def require_unedited(self, name: str) -> None:
        _, digests = self._written.get(name, (None, []))
        for path in filter(Path.exists, self._paths(name)):
            if digest(path.read_bytes()) not in digests:
                raise InputError(
                    path,
                    "has been edited, or was not written whole by this release",
                    "It is kept; to overwrite a prediction, add `replace=`",
                )

    def write(self, document: Document, origin: str | None) -> None:
        write_corpus([document], self._folder, predicted=True)
        digests = [digest(path.read_bytes()) for path in self._paths(document.name)]
        with (self._folder / RECORD_FILE).open("a", encoding="ascii") as file:
            file.write("\n" + json.dumps([document.name, origin, digests]))

    def _is_free(self, name: str, document: Document, origin: str | None) -> bool:
        if name.casefold() in self._taken:
            return False
        source = self._paths(name)[0]
        is_own = name in self._written and origin and self._written[name][0] == origin
        return bool(is_own) or not source.exists() or source.read_bytes() == document.text.encode()

    def _paths(self, name: str) -> list[Path]:
        files = (f"source/{name}.xml", f"ere/{name}{ERE_SUFFIX}", f"annotation/{name}{BEST_SUFFIX}")
        return [self._folder / each for each in files]
