"""Sentences as an encoder's subword ids, packed into the contexts that it reads at once."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from tokenizers import Tokenizer

Words = Sequence[str]

# Keeps the longest window within the 512 positions of BERT-style encoders.
_MAX_PIECES_PER_WORD = 6
_STRETCHED = re.compile(r"([a-z])\1{2,}", re.IGNORECASE)
_NAME_FILLER = re.compile(r"\b(?:FACE|WITH|AND|OF|SIGN|SYMBOL|MARK|HEAVY|BLACK|WHITE)\b")


class SubwordTokenizer:
    """Turns words into an encoder's subword ids."""

    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._filler = self._split("*")
        self._pieces = lru_cache(maxsize=1 << 16)(self._pieces_of)

    def __call__(self, sentences: Sequence[Words]) -> tuple[list[int], list[list[int]]]:
        """The ids of a context, and the position among them of each sentence's nodes.

        Each sentence has its own opening and closing token, which are its first two nodes.
        """
        ids: list[int] = []
        nodes = []
        for words in sentences:
            opening, firsts = len(ids), []
            ids.append(self._opening)
            for word in words:
                firsts.append(len(ids))
                ids += self._pieces(word[:64])
            nodes.append([opening, len(ids), *firsts])
            ids.append(self._closing)
        return ids, nodes

    def length(self, words: Words) -> int:
        return 2 + sum(len(self._pieces(word[:64])) for word in words)

    def contexts(self, sentences: Sequence[Words], max_pieces: int) -> list[slice]:
        """Runs of sentences of about equal length, each within the limit or a single sentence."""
        lengths = list(map(self.length, sentences))
        starts, size, goal, remaining = [], 0, 0.0, sum(lengths)
        for index, length in enumerate(lengths):
            if size + length > max_pieces or size + length / 2 > goal:
                starts.append(index)
                size, goal = 0, remaining / math.ceil(remaining / max(max_pieces, 1))
            size, remaining = size + length, remaining - length
        return [slice(*ends) for ends in pairwise([*starts, len(lengths)])]

    def _pieces_of(self, word: str) -> list[int]:
        spellings = [word]
        if word[0] >= "\u2600" and unicodedata.category(word[0]) == "So":
            # No vocabulary tells emoji apart, but it knows the words of their names.
            spellings = [f"^ {_NAME_FILLER.sub('', unicodedata.name(word[0], '')).lower()}"]
        elif _STRETCHED.search(word) and len(word) > 4:  # not "III" or "www"
            spellings = [_STRETCHED.sub(run, word) for run in (r"\1\1", r"\1")]
        return min(map(self._split, spellings), key=len)[:_MAX_PIECES_PER_WORD] or self._filler

    def _split(self, word: str) -> list[int]:
        # Byte-level vocabularies mark the start of a word with a space; the others ignore it.
        text = f" {word}".encode(errors="replace").decode()  # a lone surrogate is not text
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids
