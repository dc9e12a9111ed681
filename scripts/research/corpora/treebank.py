"""Universal Dependencies treebanks (CoNLL-U)."""

from __future__ import annotations

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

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
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        lines = block.split("\n")
        text = next(line for line in lines if line.startswith("# text = "))
        text = " ".join(text.removeprefix("# text = ").split())
        words, end = [], 0
        for number, form, lemma, universal, penn, _, head, relation, enhanced, _ in (
            line.split("\t") for line in lines if not line.startswith("#")
        ):
            if not number.isdigit():  # a multiword token or an elided word
                continue
            start = text.index(form, end)
            end = start + len(form)
            edges = (edge.split(":", 1) for edge in enhanced.split("|"))
            words.append(
                TreeWord(
                    Span(start, end),
                    lemma,
                    universal,
                    penn,
                    int(head) - 1,
                    relation,
                    tuple((int(to) - 1, label) for to, label in edges if to.isdigit()),
                )
            )
        yield text, words
