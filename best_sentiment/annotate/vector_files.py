"""Files of word vectors: GloVe and word2vec text (zipped too), word2vec binary and gensim's."""

from __future__ import annotations

import io
import zipfile
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from best_sentiment.errors import InputError

WordVectors = tuple[list[str], NDArray[np.float32]]

_GENSIM_SUFFIXES = {".kv", ".model", ".gensim", ".wordvectors"}
_NEXT_STEP = "Name GloVe or word2vec text, a word2vec .bin, or a gensim .kv or .model"


def fetch_glove() -> Path:
    """GloVe 840B.300d, downloaded from the Hugging Face hub unless it is there already."""
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download("stanfordnlp/glove", "glove.840B.300d.zip"))
    except OSError as error:
        raise InputError(
            "stanfordnlp/glove",
            f"cannot be fetched from huggingface.co ({type(error).__name__})",
            "Download GloVe yourself and give --vectors the file",
        ) from error


def read_word_vectors(path: Path) -> WordVectors:
    """The words and their vectors. The file's suffix says which format it has."""
    from gensim.models import KeyedVectors
    from gensim.utils import open as open_compressed

    try:
        if path.suffix in _GENSIM_SUFFIXES:
            loaded = KeyedVectors.load(str(path))
            keyed = getattr(loaded, "wv", loaded)
        elif path.name.endswith((".bin", ".bin.gz")):
            keyed = KeyedVectors.load_word2vec_format(path, binary=True)
        else:
            with (
                _only_member(path) if path.suffix == ".zip" else open_compressed(path, "rb") as file
            ):
                return _read_text(io.TextIOWrapper(file, "utf-8-sig", newline="\n"))
    except Exception as error:  # unpickling a damaged file can raise anything
        raise InputError(path, f"cannot be read as word vectors ({error})", _NEXT_STEP) from error
    return list(keyed.index_to_key), keyed.vectors.astype(np.float32)


def _only_member(path: Path) -> IO[bytes]:
    archive = zipfile.ZipFile(path)
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
    if len(names) != 1:
        raise ValueError(f"it holds {len(names)} files; unpack the one you want")
    return archive.open(names[0])


def _read_text(lines: Iterable[str]) -> WordVectors:
    """Gensim's own reader stops at the tokens with spaces in them that GloVe 840B has."""
    words, numbers, size = [], array("f"), 0
    for number, line in enumerate(map(str.rstrip, lines), 1):
        if number == 1 and line.count(" ") == 1 and line.replace(" ", "").isdigit():
            size = int(line.split()[1])  # word2vec's header
        elif line:
            size = size or line.count(" ")
            word, *values = line.rsplit(" ", size)
            if not values or len(values) != size:
                raise ValueError(f"line {number} is not a word and {size or 'its'} numbers")
            words.append(word)
            numbers.frombytes(np.array(values, np.float32).tobytes())
    if not words:
        raise ValueError("it is empty")
    return words, np.frombuffer(numbers, np.float32).reshape(-1, size)
