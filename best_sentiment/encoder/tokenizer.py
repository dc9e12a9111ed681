"""Words as an encoder's subword ids."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from tokenizers import Tokenizer

# Keeps the longest window within the 512 positions of BERT-style encoders.
_MAX_PIECES_PER_WORD = 6


class SubwordTokenizer:
    """Turns words into an encoder's subword ids."""

    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._filler = self._split("*")
        self._of_word = lru_cache(maxsize=1 << 16)(self._split)

    def __call__(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The ids of a sentence, and the position among them of each node."""
        ids, firsts = [self._opening], []
        for word in words:
            firsts.append(len(ids))
            ids += self._of_word(word[:64]) or self._filler
        return [*ids, self._closing], [0, len(ids), *firsts]

    def _split(self, word: str) -> list[int]:
        # Byte-level vocabularies mark the start of a word with a space; the others ignore it.
        text = f" {word}".encode(errors="replace").decode()  # a lone surrogate is not text
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids[:_MAX_PIECES_PER_WORD]
