"""Universal Dependencies treebanks (CoNLL-U)."""

from __future__ import annotations

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import conllu
from conllu.exceptions import ParseException

from best_sentiment.document import Span


@dataclass(frozen=True, slots=True)
class TreeWord:
    """A word of a tree. Heads are indices into the sentence; the root's is -1."""

    span: Span
    lemma: str
    universal_tag: str
    penn_tag: str
    head: int
    relation: str
    enhanced: tuple[tuple[int, str], ...]


def read_treebank(path: Path) -> Iterator[tuple[str, list[TreeWord]]]:
    """Each sentence of a gzipped CoNLL-U file: its text, with whitespace folded, and its words."""
    with gzip.open(path, "rt", encoding="utf-8-sig") as file:
        try:
            yield from map(tree_of, conllu.parse_incr(file))
        except (ParseException, KeyError, TypeError) as error:
            raise ValueError(f"{path} is not CoNLL-U with texts and trees") from error


def tree_of(tokens: conllu.TokenList) -> tuple[str, list[TreeWord]]:
    text = " ".join(tokens.metadata["text"].split())
    words, end = [], 0
    for token in tokens:
        if not isinstance(token["id"], int):  # a multiword token or an elided word
            continue
        start = text.index(token["form"], end)
        end = start + len(token["form"])
        edges = token["deps"] or ()
        words.append(
            TreeWord(
                Span(start, end),
                token["lemma"],
                token["upos"],
                token["xpos"] or "_",
                token["head"] - 1,
                token["deprel"],
                tuple((to - 1, label) for label, to in edges if isinstance(to, int)),
            )
        )
    return text, words
