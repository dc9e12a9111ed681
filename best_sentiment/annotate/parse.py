"""What the encoder's unlabelled parse tells of a sentence's nodes, read off its function words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.encoder.spec import FIRST_WORD

_PREPOSITION_TAGS = ("IN", "TO")


class Parse:
    """Each node's parent, as in Universal Dependencies: a preposition hangs from its noun."""

    def __init__(self, sentence: AnnotatedSentence) -> None:
        assert sentence.encoding
        self.words = ["", "", *(word.lower() for word in sentence.words)]
        self.parents: list[int] = sentence.encoding.links("parent").argmax(1).tolist()
        self._tags = ["", "", *sentence.tags]
        self._mentions = {x.node for x in sentence.anchors if x.mention.kind == "entity"}
        self._children: dict[int, list[int]] = defaultdict(list)
        for node, parent in enumerate(self.parents[FIRST_WORD:], FIRST_WORD):
            self._children[parent].append(node)

    def objects(self, node: int, prepositions: Collection[str]) -> list[int]:
        """The mentions that one of these prepositions ties to a node: "a blow to the union"."""
        return [x for x in self._later_mentions(node) if self._preposition(x) in prepositions]

    def modifiers(self, node: int) -> list[int]:
        """The mentions that stand before a noun as its possessor or part of its name."""
        if node not in self._mentions:
            return []
        return [x for x in self._children[node] if x < node and x in self._mentions]

    def conjuncts(self, node: int) -> list[int]:
        """The later items of the list that a mention opens: "injustice, fear and racism"."""
        later = self._later_mentions(node) if node in self._mentions else []
        joined = [x for x in later if {"and", "or"} & {self.words[y] for y in self._children[x]}]
        return [x for x in later if x in joined or (joined and not self._preposition(x))]

    def _later_mentions(self, node: int) -> list[int]:
        return [x for x in self._children[node] if x > node and x in self._mentions]

    def _preposition(self, node: int) -> str | None:
        found = (x for x in self._children[node] if x < node and self._tags[x] in _PREPOSITION_TAGS)
        return next((self.words[x] for x in found), None)
