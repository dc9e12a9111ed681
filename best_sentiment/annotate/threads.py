"""Keeping threads at work ahead of their consumer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def map_ahead(
    function: Callable[[T], R], items: Iterable[T], *, threads: int, ahead: int
) -> Iterator[tuple[T, R]]:
    """Each item with its result, in order. Unlike ``Executor.map``, it takes items as it goes."""
    pool, started = ThreadPoolExecutor(threads), deque[tuple[T, Future[R]]]()
    try:
        for item in items:
            started.append((item, pool.submit(function, item)))
            if len(started) > ahead:
                item, future = started.popleft()
                yield item, future.result()
        yield from ((item, future.result()) for item, future in started)
    finally:
        pool.shutdown(cancel_futures=True)
