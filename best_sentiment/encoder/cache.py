"""Remembering results that threads compute in batches."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from threading import Condition
from typing import Generic, TypeVar

from cachetools import LRUCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class BatchCache(Generic[K, V]):
    """Keeps the values that were used last, up to a total size. Threads may share it."""

    def __init__(self, max_size: int, size_of: Callable[[V], int]) -> None:
        self._values = LRUCache[K, V](max_size, size_of)
        self._pending: set[K] = set()
        self._changed = Condition()

    def get(self, keys: Sequence[K], compute: Callable[[list[K]], Sequence[V]]) -> list[V]:
        """Each key's value. A thread computes those that no other is at, and then waits."""
        found: dict[K, V] = {}
        while wanted := [key for key in dict.fromkeys(keys) if key not in found]:
            own: list[K] = []
            try:
                with self._changed:
                    while self._pending.issuperset(wanted):
                        self._changed.wait()
                    found |= {key: self._values[key] for key in wanted if key in self._values}
                    own = [key for key in wanted if key not in found and key not in self._pending]
                    self._pending.update(own)
                found.update(zip(own, compute(own) if own else (), strict=True))
            finally:
                self._release(own, found)
        return [found[key] for key in keys]

    def _release(self, keys: list[K], found: dict[K, V]) -> None:
        with self._changed:
            for key in filter(found.__contains__, keys):
                with suppress(ValueError):  # It is larger than the whole cache.
                    self._values[key] = found[key]
            self._pending.difference_update(keys)
            self._changed.notify_all()
