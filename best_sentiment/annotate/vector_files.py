"""Files of word vectors: GloVe and word2vec text (zipped too), word2vec binary and gensim's."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import zipfile
from array import array
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from best_sentiment.errors import InputError

WordVectors = tuple[list[str], NDArray[np.float32]]

_BINARY_SUFFIXES = (".bin", ".bin.gz")
_GENSIM_SUFFIXES = (*_BINARY_SUFFIXES, ".kv", ".model", ".gensim", ".wordvectors")
_NEXT_STEP = "Name GloVe or word2vec text, a word2vec .bin, or a gensim .kv or .model"


def fetch_glove() -> Path:
    """GloVe 840B.300d, downloaded from the Hugging Face hub unless it is there already."""
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download("stanfordnlp/glove", "glove.840B.300d.zip"))
    # A broken transfer raises whatever the client's transport does: requests, httpx, httpx2 or
    # hf_xet, by its version. Their errors have no other base class in common.
    except Exception as error:
        raise InputError(
            "stanfordnlp/glove",
            f"cannot be fetched from huggingface.co ({type(error).__name__})",
            "Try again, or download GloVe yourself and name the file with `vectors=`",
        ) from error


def read_word_vectors(path: Path) -> WordVectors:
    """The words and their vectors. The file's suffix says which format it has."""
    needs_gensim = path.name.lower().endswith(_GENSIM_SUFFIXES)
    if needs_gensim and not find_spec("gensim"):
        raise InputError(
            path,
            "needs gensim, which is installed with this package only up to Python 3.13",
            "Use such a Python, or name the vectors as GloVe or word2vec text",
        )
    try:
        if needs_gensim:
            return _read_with_gensim(path)
        with _OPENERS.get(path.suffix.lower(), partial(open, mode="rb"))(path) as file:
            return _read_text(io.TextIOWrapper(file, "utf-8-sig", newline="\n"))
    except Exception as error:  # unpickling a damaged file can raise anything
        raise InputError(path, f"cannot be read as word vectors ({error})", _NEXT_STEP) from error


def _read_with_gensim(path: Path) -> WordVectors:
    from gensim.models import KeyedVectors

    if path.name.lower().endswith(_BINARY_SUFFIXES):
        keyed = KeyedVectors.load_word2vec_format(path, binary=True)
    else:
        loaded = KeyedVectors.load(str(path))
        keyed = getattr(loaded, "wv", loaded)
    return list(keyed.index_to_key), keyed.vectors.astype(np.float32)


def _only_member(path: Path) -> IO[bytes]:
    archive = zipfile.ZipFile(path)
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
    if len(names) != 1:
        raise ValueError(f"it holds {len(names)} files; unpack the one you want")
    return archive.open(names[0])


_OPENERS: dict[str, Callable[[Path], Any]] = {
    ".zip": _only_member,
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}


def _read_text(lines: Iterable[str]) -> WordVectors:
    """Gensim's own reader stops at the tokens with spaces in them that GloVe 840B has."""
    words, numbers, promised, size = [], array("f"), 0, 0
    for number, line in enumerate(map(str.rstrip, lines), 1):
        if number == 1 and line.count(" ") == 1 and line.replace(" ", "").isdigit():
            promised, size = map(int, line.split())  # word2vec's header
        elif line:
            size = size or line.count(" ")
            word, *values = line.rsplit(" ", size)
            if not values or len(values) != size:
                raise ValueError(f"line {number} is not a word and {size or 'its'} numbers")
            words.append(word)
            numbers.frombytes(np.array(values, np.float32).tobytes())
    if not words:
        raise ValueError("it is empty")
    if len(words) < promised:
        raise ValueError(f"it ends after {len(words):,} of its {promised:,} words")
    return words, np.frombuffer(numbers, np.float32).reshape(-1, size)
