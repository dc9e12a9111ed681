"""An encoder's files: held as bytes, or left on disk to spare memory."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from pathlib import Path

from best_sentiment.errors import InputError

# The memory of a much larger read would stay with the process.
_BLOCK_BYTES = 2**20


@dataclass(frozen=True, slots=True)
class FileOnDisk:
    """A file as it was when a model was opened, which an upgrade may since have replaced."""

    path: Path
    checksum: int
    size: int
    modified: int

    @classmethod
    def of(cls, path: Path) -> FileOnDisk:
        checksum, status = 0, path.stat()
        with path.open("rb") as file:
            while block := file.read(_BLOCK_BYTES):
                checksum = zlib.crc32(block, checksum)
        return cls(path, checksum, status.st_size, status.st_mtime_ns)

    def unchanged(self) -> Path:
        """Its path, if that still leads to the same bytes."""
        status = self.path.stat()
        is_touched = (status.st_size, status.st_mtime_ns) != (self.size, self.modified)
        if is_touched and self.of(self.path).checksum != self.checksum:
            raise InputError(self.path, "has changed since it was opened", "Load the model again")
        return self.path


Source = bytes | FileOnDisk


def contents(source: Source) -> bytes:
    return source if isinstance(source, bytes) else source.unchanged().read_bytes()


def checksum_of(source: Source) -> int:
    return zlib.crc32(source) if isinstance(source, bytes) else source.checksum


def size_of(source: Source) -> int:
    return len(source) if isinstance(source, bytes) else source.size
