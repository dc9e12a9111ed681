"""Reading files of bounded size, and writing files whole or not at all."""

from __future__ import annotations

import io
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from best_sentiment.errors import InputError

StrPath = str | os.PathLike[str]

DEFAULT_ENCODING = "utf-8-sig"
MAX_DOCUMENT_BYTES = 64 * 2**20


def read_bytes(path: StrPath) -> bytes:
    """The contents of a file of at most ``MAX_DOCUMENT_BYTES``."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_DOCUMENT_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > MAX_DOCUMENT_BYTES:
        raise too_large(path)
    return data


def read_text(
    path: StrPath, encoding: str = DEFAULT_ENCODING, *, newline: str | None = None
) -> str:
    """The text of a file. ``newline`` is as for ``open``: by default, line ends become LF."""
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path)), encoding, newline=newline).read()
    except UnicodeError as error:
        raise InputError(
            path,
            f"not {encoding.removesuffix('-sig')} text ({error})",
            "Name its encoding with --encoding, such as cp1252 or utf-16",
        ) from error
    except LookupError as error:
        raise unknown_encoding(path, encoding) from error


def unreadable(where: StrPath, error: OSError) -> InputError:
    cause = f"cannot be read ({error.strerror})"
    return InputError(where, cause, "Check the path and its permissions")


def too_large(where: StrPath) -> InputError:
    cause = f"larger than the limit of {MAX_DOCUMENT_BYTES // 2**20} MB for one document"
    return InputError(where, cause, "Split it into smaller documents")


def unknown_encoding(where: StrPath, encoding: str) -> InputError:
    cause = f"{encoding!r} is not a text encoding"
    return InputError(where, cause, "Give --encoding a name such as cp1252")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            folder, f"cannot be made ({error.strerror})", "Choose another folder"
        ) from error


def check_writable(path: Path) -> None:
    """Refuse, before a long job, a file that could not be made at its end."""
    folder = next(each for each in path.absolute().parents if os.path.lexists(each))
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(
            path, f"cannot be written ({error.strerror})", "Choose another folder"
        ) from error


@contextmanager
def write_atomically(path: StrPath) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of ``path`` only once the block has succeeded."""
    path = Path(path)
    # Not tempfile, whose files only their owner may read.
    partial = path.parent / f".{secrets.token_hex(8)}.partial"
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise InputError(
            path,
            f"cannot be written ({error.strerror})",
            "Check that its folder exists, is writable and has free space",
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()
