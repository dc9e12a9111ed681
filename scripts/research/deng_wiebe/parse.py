"""An unlabelled dependency parse, and the features of paths through it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from best_sentiment.encoder.spec import FIRST_WORD, NO_LINK


class Parse:
    """A sentence by node, as the encoder numbers them. A root's parent is ``NO_LINK``.

    Predicted parents may form a cycle, which is cut where a climb would meet itself.

    Attributes:
        mentions: The nodes that head an entity or an event: the paper's "nouns and verbs".
    """

    def __init__(
        self,
        words: Sequence[str],
        tags: Sequence[str],
        parents: Sequence[int],
        mentions: Collection[int],
    ) -> None:
        self.words = [""] * FIRST_WORD + [word.lower() for word in words]
        self.tags = ["ROOT"] * FIRST_WORD + list(tags)
        self.parents = [NO_LINK] * FIRST_WORD + list(parents)
        self.mentions = sorted(mentions)
        self._climbs = [self._climb(node) for node in range(len(self.parents))]

    def is_verb(self, node: int) -> bool:
        return self.tags[node].startswith("VB")

    def names(self) -> list[int]:
        return [node for node in self.mentions if self.tags[node].startswith("NNP")]

    def depth(self, node: int) -> int:
        return len(self._climbs[node])

    def children(self, node: int) -> list[int]:
        return [child for child, parent in enumerate(self.parents) if parent == node]

    def extent(self, node: int) -> range:
        """From the first to the last of a node and its descendants."""
        below = [other for other, climb in enumerate(self._climbs) if node in climb]
        return range(below[0], below[-1] + 1)

    def path(self, start: int, end: int) -> list[str]:
        """The direction and the tag of each step from one node to another."""
        up, down = self._climbs[start], self._climbs[end]
        top = next(node for node in up if node in down)
        return [
            *(f"up {self.tags[node]}" for node in up[1 : up.index(top) + 1]),
            *(f"down {self.tags[node]}" for node in reversed(down[: down.index(top)])),
        ]

    def path_features(self, name: str, start: int, end: int) -> dict[str, float]:
        """The length of a path, and the unigrams and bigrams on it."""
        path = self.path(start, end)
        bigrams = map(" ".join, pairwise([self.tags[start], *path, "end"]))
        return {f"{name} {feature}": 1.0 for feature in (len(path), *path, *bigrams)}

    def _climb(self, node: int) -> list[int]:
        climb = [node]
        while node != NO_LINK:
            node = NO_LINK if self.parents[node] in climb else self.parents[node]
            climb.append(node)
        return climb
