"""Reading files of bounded size, and writing files whole or not at all."""

from __future__ import annotations

import io
import os
import re
import secrets
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from best_sentiment.errors import InputError

StrPath = str | os.PathLike[str]

#: Stands for whichever of UTF-8, Windows-1252 and UTF-16 a file is in.
DEFAULT_ENCODING = "auto"
MAX_DOCUMENT_BYTES = 64 * 2**20
#: The most characters held at once. It leaves room to find where an oversized document ends.
MAX_READ = 4 * MAX_DOCUMENT_BYTES

# What Excel and Notepad write. Given more to choose from, a detector misreads short files.
_ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")
_SAMPLE_LINES = 100
_ESCAPE = "surrogateescape"
_UNDECODED = re.compile("[\udc80-\udcff]")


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
    text = "".join(decode_lines(io.BufferedReader(io.BytesIO(read_bytes(path))), path, encoding))
    if is_undecoded(text):
        raise wrong_encoding(path)
    return io.StringIO(text, newline).read()


def decode_lines(file: io.BufferedReader, where: StrPath, encoding: str) -> Iterator[str]:
    """Stream the lines of ``file``, with their own line ends and no BOM.

    Bytes that do not fit the encoding spoil only their own line: see ``is_undecoded``.
    """
    if encoding != DEFAULT_ENCODING:
        lines = _lines(file, where, encoding)
    elif b"\0" in (opening := file.peek()):  # The line ends of UTF-16 are not those of ASCII.
        lines = _lines(file, where, _detect(opening))
    else:
        lines = _redecoded(_lines(file, where, "ascii"))
    yield from (line.removeprefix("\ufeff") for line in islice(lines, 1))
    yield from lines


def _lines(file: io.BufferedReader, where: StrPath, encoding: str) -> Iterator[str]:
    try:
        with io.TextIOWrapper(file, encoding, _ESCAPE, newline="") as text:
            while line := text.readline(MAX_READ):
                yield line
                while len(line) == MAX_READ and line[-1] not in "\r\n":
                    line = text.readline(MAX_READ)  # The rest of a line too large to be used.
    except UnicodeError as error:
        raise wrong_encoding(where) from error
    except LookupError as error:
        cause = f"{encoding!r} is not a text encoding"
        raise InputError(where, cause, "Give `encoding=` a name such as cp1252") from error


def _redecoded(lines: Iterator[str]) -> Iterator[str]:
    """Lines read as ASCII, in the encoding shown by the first that are not, however late."""
    for line in lines:
        if line.isascii():
            yield line
            continue
        rest = (each.encode("ascii", _ESCAPE) for each in chain([line], lines))
        sample = list(islice(rest, _SAMPLE_LINES))
        # Line by line, or one character cut in half would make a UTF-8 file pass for Windows-1252.
        votes = Counter(_detect(each) for each in sample if not each.isascii())
        encoding = max(sorted(votes), key=votes.__getitem__)  # A tie goes to UTF-8.
        yield from (each.decode(encoding, _ESCAPE) for each in chain(sample, rest))


def _detect(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    return (found or "utf-8").lower().removesuffix("-sig")


def is_undecoded(text: str) -> bool:
    """Whether text from ``decode_lines`` holds bytes that are not of its encoding."""
    return not text.isascii() and _UNDECODED.search(text) is not None


def wrong_encoding(where: StrPath) -> InputError:
    next_step = "If it is text, name its encoding with `encoding=`, such as cp1250"
    return InputError(where, "not text in the expected encoding", next_step)


def unreadable(where: StrPath, error: OSError) -> InputError:
    cause = f"cannot be read ({error.strerror})"
    return InputError(where, cause, "Check the path and its permissions")


def too_large(where: StrPath, limit: int = MAX_DOCUMENT_BYTES) -> InputError:
    cause = f"larger than the limit of {limit // 2**20} MB for one document"
    return InputError(where, cause, "Split it into smaller documents")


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
