"""Keeping threads at work ahead of their consumer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 64
_FEWEST_FOR_THREADS = 3


@cache
def core_count() -> int:
    """The cores that this process may use, within any container's quota."""
    from joblib import cpu_count  # A short text need not wait for this import.

    return int(cpu_count())


def map_ahead(
    function: Callable[[T], R], items: Iterable[T], threads: int | None
) -> Iterator[tuple[T, R]]:
    """Each item with its result, in order. Unlike ``Executor.map``, it takes items as it goes.

    Args:
        threads: By default, one a core.
    """
    items = iter(items)
    first = list(islice(items, _FEWEST_FOR_THREADS))
    if threads == 1 or len(first) < _FEWEST_FOR_THREADS:
        yield from ((item, function(item)) for item in chain(first, items))
        return
    pool, started = ThreadPoolExecutor(threads or core_count()), deque[tuple[T, Future[R]]]()
    try:
        for item in chain(first, items):
            started.append((item, pool.submit(function, item)))
            if len(started) > _AHEAD:
                item, future = started.popleft()
                yield item, future.result()
        yield from ((item, future.result()) for item, future in started)
    finally:
        pool.shutdown(cancel_futures=True)
