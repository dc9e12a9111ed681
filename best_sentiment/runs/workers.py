"""What local processes and Dask workers share: the model's arrival, and a chunk's task."""

from __future__ import annotations

import copyreg
import io
import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

import onnxruntime

from best_sentiment import __version__
from best_sentiment.document import Document
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.model import Model

T = TypeVar("T")
#: Turns a predicted document into what the run keeps of it. Workers must be able to import it.
Render = Callable[[Document], T]
#: Documents that are sent to a worker together. An error among them keeps its place.
Chunk = list[Document | InputError]
#: What a model does with documents: an outcome for each. Workers must be able to import it.
Task = Callable[[Model, Iterable[Document | InputError]], Iterable[T]]

#: Those of this package and of ONNX Runtime. Results change with either.
VERSIONS: tuple[str, str] = (__version__, onnxruntime.__version__)

_CHUNKS_IN_FLIGHT_PER_THREAD = 2  # As many as loky's queue takes.
_installed: dict[str, SerialisedModel] = {}


@dataclass(frozen=True)
class SerialisedModel:
    """A model on its way to a worker, which unpacks it once.

    Attributes:
        threads: How many run its encoder there.
        key: Keeps apart two runs on the same cluster.
    """

    pickled: bytes
    versions: tuple[str, str]
    threads: int
    key: str = field(default_factory=lambda: f"best-sentiment-{os.urandom(8).hex()}")

    @classmethod
    def of(cls, model: Model, threads: int = 1, *, is_local: bool = False) -> SerialisedModel:
        """A worker on this machine reads a shipped encoder's files for itself."""
        pickler = pickle.Pickler(pickled := io.BytesIO())
        if is_local:
            pickler.dispatch_table = copyreg.dispatch_table | {Encoder: _by_sources}
        pickler.dump(model)
        return cls(pickled.getvalue(), VERSIONS, threads)

    def install(self) -> None:
        _installed[self.key] = self

    def uninstall(self) -> None:
        _installed.pop(self.key, None)

    # At the first chunk, so that an error reaches the user and not just the worker's log.
    @cached_property
    def model(self) -> Model:
        require_same_versions("A worker", VERSIONS, self.versions)
        model: Model = pickle.loads(self.pickled)
        return replace(model, pipeline=replace(model.pipeline, threads=self.threads))


def _by_sources(encoder: Encoder) -> tuple[type[Encoder], tuple[object, ...]]:
    return Encoder, (encoder.sources, encoder.spec)


def settings_of(model: Model) -> str:
    """Changes whenever a model's results might."""
    return f"{model.identity()} onnxruntime {VERSIONS[1]}"


def require_same_versions(worker: str, found: tuple[str, str], wanted: tuple[str, str]) -> None:
    for package, theirs, ours in zip(("best_sentiment", "onnxruntime"), found, wanted, strict=True):
        if theirs != ours:
            raise BestSentimentError(
                f"{worker} has {package} {theirs}, not {ours}, and would give other results. "
                "Install the same version on every worker."
            )


def run_on_worker(key: str, chunk: Chunk, task: Task[T]) -> list[T]:
    return list(task(_installed[key].model, chunk))


def predict(
    model: Model, items: Iterable[Document | InputError], render: Render[T]
) -> Iterator[T | InputError]:
    for outcome in model.outcomes(items):
        try:
            yield outcome if isinstance(outcome, InputError) else render(outcome)
        except InputError as error:
            yield error


def in_order(futures: Iterable[T], threads: Callable[[], int]) -> Iterator[T]:
    """The futures, drawn far enough ahead to keep the workers' threads busy, and no further."""
    in_flight: deque[T] = deque()
    for future in futures:
        in_flight.append(future)
        while len(in_flight) > _CHUNKS_IN_FLIGHT_PER_THREAD * max(1, threads()):
            yield in_flight.popleft()
    yield from in_flight
