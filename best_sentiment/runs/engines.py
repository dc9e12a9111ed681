"""Where the work is done: in this process, in local processes, or on a Dask cluster."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from best_sentiment.annotate.threads import batches, core_count, work_of
from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.model import Model
from best_sentiment.runs.workers import Chunk, Render, SerialisedModel, Task, predict

T = TypeVar("T")

# Up to half a second's work: enough to hide the cost of sending it, little enough to lose.
_CHUNK_CHARACTERS = 30_000
_LARGE_ENCODER_BYTES = 25_000_000
# With less to do, a process does not repay its start.
_CHUNKS_A_PROCESS = 6


@dataclass(frozen=True, slots=True)
class Engine:
    """Runs a model. The results are the same, and in the same order, wherever that is.

    Attributes:
        jobs: The number of local processes, or -1 for one a core. By default there are as many as
            the input and the cores call for, which for a small input is none but this one.
        scheduler: The address of a Dask scheduler.
    """

    jobs: int | None = None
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
        chunks, jobs, threads = batches(items, work_of, _CHUNK_CHARACTERS), self.jobs or 1, 1
        if not (self.jobs or self.scheduler):
            threads = _threads_a_process(model)
            jobs, chunks = _processes_for(chunks, threads)
        results: Iterable[Iterable[T]]
        if self.scheduler:
            try:
                from best_sentiment.runs.cluster import on_cluster
            except ModuleNotFoundError as error:
                raise BestSentimentError(
                    "`scheduler=` needs Dask. Install this package with its dask extra."
                ) from error
            results = on_cluster(self.scheduler, SerialisedModel.of(model), chunks, task)
        elif jobs != 1:
            from best_sentiment.runs.processes import in_processes

            serialised = SerialisedModel.of(model, threads, is_local=True)
            results = in_processes(jobs, serialised, chunks, task)
        else:  # As one stream, or the threads would wait at the end of every chunk.
            results = [task(model, chain.from_iterable(chunks))]
        for chunk_results in results:
            yield from chunk_results


def _threads_a_process(model: Model) -> int:
    """All but the encoder holds the interpreter's lock, so only a large one keeps two busy."""
    encoder = model.pipeline.encoder
    return 2 if encoder and encoder.size > _LARGE_ENCODER_BYTES else 1


def _processes_for(chunks: Iterator[Chunk], threads: int) -> tuple[int, Iterator[Chunk]]:
    """How many processes the chunks can keep busy, and those chunks again."""
    first, count = list(islice(chunks, 2 * _CHUNKS_A_PROCESS)), 1
    if len(first) == 2 * _CHUNKS_A_PROCESS:
        most = math.ceil(core_count() / threads)
        first += islice(chunks, max(0, most * _CHUNKS_A_PROCESS - len(first)))
        count = min(most, len(first) // _CHUNKS_A_PROCESS)
    return count, chain(first, chunks)
