"""Sending work to a Dask cluster. Its workers need this package, but none of the user's files."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Any, TypeVar

from distributed import Client, KilledWorker, WorkerPlugin

from best_sentiment.document import Document
from best_sentiment.errors import InputError
from best_sentiment.runs.engines import Render, SerialisedModel, predict_on_worker

T = TypeVar("T")

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 120
_CHUNKS_IN_FLIGHT_PER_THREAD = 3


class _ModelPlugin(WorkerPlugin):
    """Loads the model on every worker, also on those that join later."""

    def __init__(self, serialised: SerialisedModel) -> None:
        self.serialised = serialised

    def setup(self, worker: Any) -> None:
        self.serialised.install()

    def teardown(self, worker: Any) -> None:
        self.serialised.uninstall()


def on_cluster(
    address: str, serialised: SerialisedModel, chunks: Iterator[list[Document]], render: Render[T]
) -> Iterator[list[T | InputError]]:
    """Each chunk's results, in order. Dask gives a lost worker's chunks to the others."""
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(address, "no Dask scheduler answers", "Check the address") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError as error:
            raise InputError(address, "has no workers", "Start some with `dask worker`") from error
        client.register_plugin(_ModelPlugin(serialised), name=serialised.key)
        in_flight: deque[Any] = deque()
        try:
            for chunk in chunks:
                in_flight.append(
                    client.submit(predict_on_worker, serialised.key, chunk, render, pure=False)
                )
                while len(in_flight) > _CHUNKS_IN_FLIGHT_PER_THREAD * _threads(client):
                    yield in_flight.popleft().result()
            while in_flight:
                yield in_flight.popleft().result()
        except KilledWorker as error:
            raise InputError(
                address, "its workers keep dying", "Give them more memory, and run again"
            ) from error
        finally:
            client.unregister_worker_plugin(serialised.key)


def _threads(client: Client) -> int:
    return max(1, sum(client.nthreads().values()))
