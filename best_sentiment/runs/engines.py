"""Where the work is done: in this process, in local processes, or on a Dask cluster."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.model import Model
from best_sentiment.runs.workers import Chunk, Render, SerialisedModel, Task, predict

T = TypeVar("T")

# About a second's work: enough to hide the cost of sending it, little enough to lose.
_CHUNK_CHARACTERS = 60_000
_DOCUMENT_OVERHEAD = 50


@dataclass(frozen=True, slots=True)
class Engine:
    """Runs a model. The results are the same, and in the same order, wherever that is.

    Attributes:
        jobs: The number of local processes, or -1 for one a core.
        scheduler: The address of a Dask scheduler.
    """

    jobs: int = 1
    scheduler: str | None = None

    def map(
        self, model: Model, documents: Iterable[Document], render: Render[T]
    ) -> Iterator[T | InputError]:
        """Each document's rendered prediction, or the reason why it has none."""
        return self.run(model, documents, partial(predict, render=render))

    def run(
        self, model: Model, items: Iterable[Document | InputError], task: Task[T]
    ) -> Iterator[T]:
        """The task's outcome for each item."""
        chunks = _chunks(items)
        results: Iterable[Iterable[T]]
        if self.scheduler:
            try:
                from best_sentiment.runs.cluster import on_cluster
            except ModuleNotFoundError as error:
                raise BestSentimentError(
                    "`scheduler=` needs Dask. Install this package with its dask extra."
                ) from error
            results = on_cluster(self.scheduler, SerialisedModel.of(model), chunks, task)
        elif self.jobs != 1:
            from best_sentiment.runs.processes import in_processes

            results = in_processes(self.jobs, SerialisedModel.of(model), chunks, task)
        else:
            results = (task(model, chunk) for chunk in chunks)
        for chunk_results in results:
            yield from chunk_results


def _chunks(items: Iterable[Document | InputError]) -> Iterator[Chunk]:
    chunk, size = [], 0
    for item in items:
        chunk.append(item)
        size += _DOCUMENT_OVERHEAD + (len(item.text) if isinstance(item, Document) else 0)
        if size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
