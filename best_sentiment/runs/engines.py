"""Where the work is done: in this process, in local processes, or on a Dask cluster."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from best_sentiment.document import Document
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.model import Model

T = TypeVar("T")
#: Turns a predicted document into what the run keeps of it. Workers must be able to import it.
Render = Callable[[Document], T]

# About a second's work: enough to hide the cost of sending it, little enough to lose.
_CHUNK_CHARACTERS = 60_000
_DOCUMENT_OVERHEAD = 50

_installed: dict[str, Model] = {}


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
        chunks = _chunks(documents)
        if self.scheduler:
            try:
                from best_sentiment.runs.cluster import on_cluster
            except ModuleNotFoundError as error:
                raise BestSentimentError(
                    "--scheduler needs Dask. Install this package with its dask extra."
                ) from error
            results = on_cluster(self.scheduler, SerialisedModel.of(model), chunks, render)
        elif self.jobs != 1:
            results = _in_processes(self.jobs, SerialisedModel.of(model), chunks, render)
        else:
            results = (_predict(model, chunk, render) for chunk in chunks)
        for chunk_results in results:
            yield from chunk_results


@dataclass(frozen=True, slots=True)
class SerialisedModel:
    """A model on its way to a worker, which unpacks it once."""

    key: str
    pickled: bytes

    @classmethod
    def of(cls, model: Model) -> SerialisedModel:
        # The random part keeps apart two runs of one model on the same cluster.
        return cls(f"{model.identity()}-{os.urandom(4).hex()}", pickle.dumps(model))

    def install(self) -> None:
        model = pickle.loads(self.pickled)
        _installed[self.key] = replace(model, pipeline=replace(model.pipeline, threads=1))

    def uninstall(self) -> None:
        _installed.pop(self.key, None)


def predict_on_worker(key: str, chunk: list[Document], render: Render[T]) -> list[T | InputError]:
    return _predict(_installed[key], chunk, render)


def _predict(model: Model, chunk: list[Document], render: Render[T]) -> list[T | InputError]:
    results: list[T | InputError] = []
    while len(results) < len(chunk):
        try:
            for document in model.pipe(chunk[len(results) :]):
                results.append(render(document))
        except InputError as error:
            results.append(error)
    return results


def _in_processes(
    jobs: int, serialised: SerialisedModel, chunks: Iterator[list[Document]], render: Render[T]
) -> Iterator[list[T | InputError]]:
    from joblib import Parallel, delayed
    from joblib.externals.loky.process_executor import TerminatedWorkerError

    parallel = Parallel(
        jobs, "loky", return_as="generator", batch_size=1, initializer=serialised.install
    )
    if parallel._effective_n_jobs() == 1:  # joblib then stays here, and skips the initializer
        serialised.install()
    try:
        yield from parallel(delayed(predict_on_worker)(serialised.key, x, render) for x in chunks)
    except TerminatedWorkerError as error:
        raise BestSentimentError(
            "A worker process was killed, perhaps for lack of memory. Run again with fewer --jobs."
        ) from error


def _chunks(documents: Iterable[Document]) -> Iterator[list[Document]]:
    chunk, size = [], 0
    for document in documents:
        chunk.append(document)
        size += len(document.text) + _DOCUMENT_OVERHEAD
        if size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
