"""Sending work to a Dask cluster. Its workers need this package, but none of the user's files."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from distributed import Client, KilledWorker, WorkerPlugin

from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.runs.workers import (
    VERSIONS,
    Chunk,
    SerialisedModel,
    Task,
    in_order,
    require_same_versions,
    run_on_worker,
)

T = TypeVar("T")

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 120
_POLL_SECONDS = 2


class _ModelPlugin(WorkerPlugin):
    """Sends the model to every worker, also to those that join later."""

    def __init__(self, serialised: SerialisedModel) -> None:
        self.serialised = serialised

    def setup(self, worker: Any) -> None:
        self.serialised.install()

    def teardown(self, worker: Any) -> None:
        self.serialised.uninstall()


def on_cluster(
    address: str, serialised: SerialisedModel, chunks: Iterator[Chunk], task: Task[T]
) -> Iterator[list[T]]:
    """Each chunk's results, in order. Dask gives a lost worker's chunks to the others."""
    with _connected(address) as client:
        _wait_for_a_worker(client, address)
        _check_workers(client)
        client.register_plugin(_ModelPlugin(serialised), name=serialised.key)
        futures = (
            client.submit(run_on_worker, serialised.key, chunk, task, pure=False)
            for chunk in chunks
        )
        try:
            for future in in_order(futures, lambda: sum(client.nthreads().values())):
                yield _result(future, client, address)
        finally:
            with suppress(Exception):  # The scheduler may be gone.
                client.unregister_worker_plugin(serialised.key)


@contextmanager
def _connected(address: str) -> Iterator[Client]:
    """A client whose loss of its scheduler is one error, however Dask happens to notice it."""
    log = logging.getLogger("distributed")
    level = log.level
    log.setLevel(logging.CRITICAL + 1)
    try:
        try:
            client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(address, "no Dask scheduler answers", "Check the address") from error
        with client:
            try:
                yield client
            except Exception as error:
                if client.status == "running" and not isinstance(error, OSError):
                    raise
                raise InputError(
                    address, "the connection to Dask was lost", "Restart it, and run again"
                ) from error
    finally:
        log.setLevel(level)


def _result(future: Any, client: Client, address: str) -> Any:
    while True:
        try:
            return future.result(timeout=_POLL_SECONDS)
        except TimeoutError:
            _wait_for_a_worker(client, address)
        except KilledWorker as error:
            raise InputError(
                address, "its workers keep dying", "Give them more memory, and run again"
            ) from error
        except Exception:
            if future.status == "error":  # A worker that joined late may be of another release.
                _check_workers(client)
            raise


def _wait_for_a_worker(client: Client, address: str) -> None:
    if client.nthreads():
        return
    message = f"{address} has no workers. Waiting {_WORKER_SECONDS} seconds for one."
    warnings.warn(message, BestSentimentWarning, stacklevel=2)
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError as error:
        raise InputError(
            address, "has no workers", "Start some with `dask worker`, and run again"
        ) from error


def _check_workers(client: Client) -> None:
    def versions() -> tuple[str, ...]:  # Nested, so that it is sent whole and runs on any release.
        from importlib import import_module

        try:  # This package first: it turns off the other's telemetry.
            return tuple(import_module(x).__version__ for x in ("best_sentiment", "onnxruntime"))
        except ImportError:
            return "missing", "missing"

    for worker, found in client.run(versions, on_error="ignore").items():
        require_same_versions(f"The Dask worker at {worker}", found, VERSIONS)
