"""Sending work to local processes, which end with this one however it ends."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import resource_tracker
from typing import Any, TypeVar

from joblib import effective_n_jobs
from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

from best_sentiment.errors import BestSentimentError
from best_sentiment.interpreter import tune_interpreter
from best_sentiment.runs.workers import Chunk, SerialisedModel, Task, in_order, run_on_worker

T = TypeVar("T")

_ONE_THREAD = {f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL", "RAYON")}


def in_processes(
    jobs: int, serialised: SerialisedModel, chunks: Iterator[Chunk], task: Task[T]
) -> Iterator[list[T]]:
    """Each chunk's results, in order."""
    count = effective_n_jobs(jobs)
    pool = ProcessPoolExecutor(
        count, initializer=_start_worker, initargs=(serialised, os.getpid()), env=_ONE_THREAD
    )

    def submit(chunk: Chunk) -> Any:
        future = pool.submit(run_on_worker, serialised.key, chunk, task)
        # loky prints a traceback if it is shut down with a call that it has not yet queued.
        while not (future.running() or future.done()):
            time.sleep(0.001)
        return future

    try:
        # Workers are started from a thread, where no signal can break off a launch.
        with ThreadPoolExecutor(1, initializer=_block_ctrl_c) as launcher:
            futures = (launcher.submit(submit, chunk) for chunk in chunks)
            for future in in_order(futures, lambda: count):
                yield future.result().result()
    except BrokenProcessPool as error:
        raise BestSentimentError(
            "A worker process was killed, perhaps for lack of memory. Run again with fewer `jobs=`."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _block_ctrl_c() -> None:
    """Workers inherit this, so that Ctrl-C is the parent's to handle even while they start."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its first start would lift the block.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _start_worker(serialised: SerialisedModel, parent: int) -> None:
    def end_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        threading.Thread(target=end_with_parent, daemon=True).start()
    tune_interpreter()
    serialised.install()
