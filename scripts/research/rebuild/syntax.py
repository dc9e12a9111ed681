"""What a dependency tree says about tags, phrases, agents and themes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from best_sentiment.text.tags import TAGS
from research.corpora.treebank import TreeWord

_NOMINALS = {"NOUN", "PROPN", "PRON"}
_NAME_PARTS = {"flat", "goeswith"}
_NOT_HEADS = _NAME_PARTS | {"compound", "fixed", "expl", "nmod:desc", "amod", "case", "discourse"}
_MODIFIERS = _NAME_PARTS | {"det", "amod", "compound", "nummod", "nmod:poss", "nmod:desc"}
_AGENTS = {"nsubj", "nsubj:xsubj", "obl:agent"}
_THEMES = {"obj", "nsubj:pass", "nsubj:pass:xsubj", "advcl:from"}
_NOUN_AGENTS = {"nmod:by", "nmod:poss"}
_NOUN_THEMES = {"nmod:of", "nmod:on", "nmod:against", "nmod:to"}


def tag_of(word: TreeWord) -> str:
    """The word's tag, as one of ``TAGS``."""
    if word.universal_tag == "PUNCT":
        return "."
    if word.universal_tag == "AUX" and word.penn_tag != "MD":
        return "AUX"
    return word.penn_tag if word.penn_tag in TAGS else "X"


class Tree:
    """A dependency tree in which a name is headed by its last word, as opinion frames have it."""

    def __init__(self, words: list[TreeWord]) -> None:
        self.words = words
        self._children = defaultdict(list)
        for index, word in enumerate(words):
            self._children[word.head].append(index)

    def head_word(self, index: int) -> int:
        """The word that stands for the phrase which UD heads at ``index``."""
        return max([index, *self._dependents(index, _NAME_PARTS)])

    def mentions(self) -> Iterator[int]:
        """The UD heads of the entities and events."""
        for index, word in enumerate(self.words):
            is_argument = word.relation in ("nsubj", "obj", "nsubj:pass")
            can_head = word.universal_tag in _NOMINALS | {"VERB"} or is_argument
            if can_head and word.relation not in _NOT_HEADS and not word.penn_tag.startswith("W"):
                yield index

    def phrase(self, index: int) -> tuple[int, int]:
        """The first and last words of a noun's phrase: its modifiers and its "of" complement."""
        parts = [self._extent(child) for child in self._dependents(index, _MODIFIERS)]
        first = min([index, *(start for start, _ in parts)])
        last = max([index, *(end for _, end in parts)])
        for child in self._dependents(index, {"nmod"}):
            if (index, "nmod:of") in self.words[child].enhanced and child > last:
                last = self.phrase(child)[1]
        return first, last

    def roles(self, index: int) -> tuple[list[int], list[int]]:
        """The agents and the themes of a verb or a noun."""
        word = self.words[index]
        if word.universal_tag != "VERB":
            return self._arguments(index, _NOUN_AGENTS), self._arguments(index, _NOUN_THEMES)
        agents, themes = self._arguments(index, _AGENTS), self._arguments(index, _THEMES)
        if word.relation == "acl":  # "the bridge destroyed by rebels"
            (themes if word.penn_tag == "VBN" else agents).append(word.head)
        return agents, themes or self._arguments(index, {"xcomp"})

    def _dependents(self, index: int, relations: set[str]) -> list[int]:
        return [child for child in self._children[index] if self.words[child].relation in relations]

    def _arguments(self, index: int, relations: set[str]) -> list[int]:
        return [
            argument
            for argument, word in enumerate(self.words)
            if any(head == index and relation in relations for head, relation in word.enhanced)
        ]

    def _extent(self, index: int) -> tuple[int, int]:
        parts = [(index, index), *map(self._extent, self._children[index])]
        return min(start for start, _ in parts), max(end for _, end in parts)
