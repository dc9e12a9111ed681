"""Giving back to the system what a very long document has finished with."""

import ctypes
import platform

_MANY_SENTENCES = 5000


def release_after(sentences: int) -> None:
    """glibc keeps the memory of freed arrays, where Python's small objects cannot reuse it."""
    if sentences > _MANY_SENTENCES and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
