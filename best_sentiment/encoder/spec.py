"""What the encoder predicts: the contract between training and inference.

The encoder sees a sentence as *nodes*: the writer, an unnamed holder, then each word.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from tokenizers import Tokenizer

WRITER, UNNAMED, FIRST_WORD = 0, 1, 2
#: A link that points at the writer's node points at nothing, in every layer but ``holder``.
NO_LINK = WRITER
#: Classes of the layers that judge sentiment.
NEUTRAL, POSITIVE, NEGATIVE = 0, 1, 2
POLARITY_CLASSES = {None: NEUTRAL, "pos": POSITIVE, "neg": NEGATIVE}

#: Penn Treebank tags, with auxiliaries told from verbs and all punctuation under one tag.
TAGS = (
    *("X", ".", "AUX", "CC", "CD", "DT", "EX", "IN", "JJ", "JJR", "JJS", "MD", "NN", "NNS", "NNP"),
    *("NNPS", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "TO", "UH", "VB", "VBD"),
    *("VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB"),
)

#: Layers that classify a word, with their numbers of classes. ``portrayal`` and ``aspect`` learn
#: the conventions of the news and the review corpora, so that these do not blur the others.
WORD_HEADS = {"tag": len(TAGS), "mention": 2, "cue": 3, "portrayal": 3, "aspect": 3}
#: Layers that point from a word to a node: its syntactic parent, the ends of its phrase, an
#: event's agent and theme, and a cue's holder and targets.
LINK_HEADS = ("parent", "start", "end", "agent", "theme", "holder", "target")
#: Layers that classify a holder and a target: the attitude, whether a cue states it, and the
#: attitude by the conventions of the directed-sentiment corpus.
PAIR_HEADS = {"frame": 3, "stated": 2, "directed": 3}

# Keeps the longest window within the 512 positions of BERT-style encoders.
_MAX_PIECES_PER_WORD = 6


class Pieces:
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
