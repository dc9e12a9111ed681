"""Sharing out work: in batches, and to threads that keep ahead of their consumer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import chain, islice
from typing import TypeVar

from best_sentiment.document import Document
from best_sentiment.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

_DOCUMENT_OVERHEAD = 50
# More results than this would take much memory, and more threads would wait for the lock.
_AHEAD = 12
_FEWEST_FOR_THREADS = 3


@cache
def core_count() -> int:
    """The cores that this process may use, within any container's quota."""
    from joblib import cpu_count  # A short text need not wait for this import.

    return int(cpu_count())


def work_of(item: Document | InputError) -> int:
    """About how much work a document is, in characters."""
    return _DOCUMENT_OVERHEAD + (len(item.text) if isinstance(item, Document) else 0)


def batches(items: Iterable[T], size: Callable[[T], int], least: int) -> Iterator[list[T]]:
    """Runs of the items, each ending as soon as their sizes add up to ``least``."""
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= least:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def map_ahead(
    function: Callable[[T], R], items: Iterable[T], threads: int | None
) -> Iterator[tuple[T, R]]:
    """Each item with its result, in order. Unlike ``Executor.map``, it takes items as it goes.

    Args:
        threads: By default, one a core, up to ``_AHEAD``. The caller's is one of them, and takes an
            item whenever it would wait. One more would often lose its core while it held the lock.
    """
    items = iter(items)
    first = list(islice(items, _FEWEST_FOR_THREADS))
    threads = 1 if len(first) < _FEWEST_FOR_THREADS else threads or min(core_count(), _AHEAD)
    if threads == 1:
        yield from ((item, function(item)) for item in chain(first, items))
        return
    pool, started = ThreadPoolExecutor(threads - 1), deque[tuple[T, Future[R]]]()

    def oldest() -> tuple[T, R]:
        for place in range(len(started)):
            if started[0][1].done():
                break
            item, future = started[place]
            if future.cancel():
                started[place] = item, (own := Future[R]())
                own.set_result(function(item))
        item, future = started.popleft()
        return item, future.result()

    try:
        for item in chain(first, items):
            started.append((item, pool.submit(function, item)))
            if len(started) > _AHEAD:
                yield oldest()
        while started:
            yield oldest()
    finally:
        pool.shutdown(cancel_futures=True)
