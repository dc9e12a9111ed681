"""Static word vectors: converted once into a cache, then memory-mapped."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from best_sentiment.annotate.vector_files import fetch_glove, read_word_vectors
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, make_folder, write_atomically


class StaticVectors:
    """A table of word vectors in the cache, known by a fingerprint of its contents."""

    def __init__(self, fingerprint: str) -> None:
        self.fingerprint = fingerprint
        # Sorted hashes stand in for a dictionary, which takes seconds to build for 2M words.
        self._keys, self._rows, self._vectors = (
            np.asarray(np.load(_cached(fingerprint, part), mmap_mode="r"))
            for part in ("keys.npy", "rows.npy", "vectors.npy")
        )
        self.width: int = self._vectors.shape[1]
        self._row = lru_cache(maxsize=1 << 17)(self._find_row)

    @classmethod
    def open(cls, source: StrPath) -> StaticVectors:
        """Open a GloVe, word2vec or gensim file; ``glove`` fetches GloVe 840B.300d."""
        path = fetch_glove() if source == "glove" else Path(source)
        if not path.is_file():
            raise InputError(path, "is not a file", "Give `vectors=` a file, glove or encoder")
        stamp = f"{path.resolve()} {path.stat().st_size} {path.stat().st_mtime_ns}"
        pointer = _cached(hashlib.sha256(stamp.encode()).hexdigest()[:32], "fingerprint")
        if not (pointer.exists() and is_cached(pointer.read_text())):
            fingerprint = _convert(path)
            with write_atomically(pointer) as file:
                file.write(fingerprint.encode())
        return cls(pointer.read_text())

    def __call__(self, words: Sequence[str]) -> NDArray[np.float32]:
        """A row for each word, in its own case or else in lower case; zeros if it is unknown."""
        vectors: NDArray[np.float32] = self._vectors[[self._row(word) for word in words]]
        return vectors

    def __reduce__(self) -> tuple[object, ...]:
        return StaticVectors, (self.fingerprint,)

    def _find_row(self, word: str) -> int:
        for key in map(np.uint64, map(_key, (word, word.lower()))):
            place = self._keys.searchsorted(key)
            if place < len(self._keys) and self._keys[place] == key:
                return int(self._rows[place])
        return -1


def is_cached(fingerprint: str) -> bool:
    return _cached(fingerprint, "vectors.npy").exists()


def _convert(path: Path) -> str:
    words, vectors = read_word_vectors(path)
    vectors = np.concatenate([vectors, np.zeros_like(vectors[:1])])  # for unknown words
    keys = np.fromiter(map(_key, words), np.uint64, len(words))
    digest = hashlib.sha256(keys.data)
    digest.update(vectors.data)
    fingerprint, rows = digest.hexdigest()[:32], keys.argsort(kind="stable")
    make_folder(_cached(fingerprint, "").parent)
    parts: dict[str, NDArray[np.generic]] = {"keys": keys[rows], "rows": rows, "vectors": vectors}
    for part, array in parts.items():
        with write_atomically(_cached(fingerprint, f"{part}.npy")) as file:
            np.save(file, array)
    return fingerprint


def _cached(stem: str, part: str) -> Path:
    return user_cache_path("best_sentiment") / f"{stem}.{part}"


def _key(word: str) -> int:
    return int.from_bytes(hashlib.blake2b(word.encode(errors="replace"), digest_size=8).digest())
