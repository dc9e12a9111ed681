"""What every run that writes a folder needs: a lock, stamps for resuming, and a tally."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from best_sentiment.document import Document
from best_sentiment.errors import InputError, without_errors
from best_sentiment.files import make_folder

T = TypeVar("T")

# Locking empties the file, so its name must be no one else's.
LOCK_FILE = ".best-sentiment.lock"


@dataclass(slots=True)
class Tally:
    """How a run is going.

    Attributes:
        done: Documents with a result, of which ``reused`` had it from an earlier run.
        on_change: Called after every document.
    """

    done: int = 0
    reused: int = 0
    failures: list[InputError] = field(default_factory=list)
    on_change: Callable[[], object] = lambda: None

    def succeed(self, *, reused: bool = False) -> None:
        self.done += 1
        self.reused += reused
        self.on_change()

    def fail(self, error: InputError) -> None:
        # Without its traceback, which would keep the whole document alive.
        self.failures.append(InputError(*error.args))
        self.on_change()

    def skip_errors(self, outcomes: Iterable[T | InputError]) -> Iterator[T]:
        """Pass on what is not an error, and count what is."""
        return without_errors(outcomes, self.fail)

    def __str__(self) -> str:
        reused = f" ({self.reused} from an earlier run)" if self.reused else ""
        return f"{self.done} done{reused}, {len(self.failures)} failed"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the folder against other runs. The lock ends with the process, however that ends."""
    make_folder(folder)
    lock = FileLock(folder / LOCK_FILE)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise InputError(
            folder, "another run is writing it", "Wait for that run, or choose another folder"
        ) from error
    except OSError as error:
        raise InputError(
            folder, f"cannot be written ({error.strerror})", "Choose another folder"
        ) from error
    try:
        for leftover in folder.glob(f".{'[0-9a-f]' * 16}.partial"):
            leftover.unlink()
        yield
    finally:
        lock.release()


def stamp(settings: str, document: Document) -> str:
    """Changes whenever the result for a document might."""
    mentions = document.mentions and [
        (x.id, x.kind, x.referent, *x.span, *x.head, x.type, x.form, x.has_trigger)
        for x in document.mentions
    ]
    parts = (settings, document.name, document.genre, document.passages, mentions, document.fields)
    return digest(parts, document.text)


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:24]


def input_name(path: Path | None, folder: Path) -> str | None:
    """How an output folder knows an input: by the path from itself. A pipe has no name.

    That holds from any working directory, and when the two are moved together.
    """
    if path is None or (os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        return None
    real = os.path.realpath(path)
    try:
        return Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # They are on two drives of Windows.
        return real
