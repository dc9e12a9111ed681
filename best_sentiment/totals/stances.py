"""Whether one document is positive, negative or neutral toward each target. It counts once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from best_sentiment.document import Label
from best_sentiment.formats.results import context_of, weight_of
from best_sentiment.totals.filters import Selection
from best_sentiment.totals.index import IndexedDocument
from best_sentiment.totals.pairs import Pair
from best_sentiment.totals.portrayals import Portrayed


class Stance(NamedTuple):
    """What a document says of a target, as far as it passes the filters."""

    target: str
    portrayed: Portrayed
    pairs: list[Pair]

    @property
    def label(self) -> Label:
        """The portrayal's, and failing that the polarity of most of the pairs."""
        balance = sum(1 if x.sentiment["polarity"] == "pos" else -1 for x in self.pairs)
        return self.portrayed.label or ("pos" if balance > 0 else "neg" if balance else "neutral")

    @property
    def names(self) -> set[str]:
        """What the document calls the target."""
        names = {entity["name"] for entity in self.portrayed.entities}
        return names | {pair.sentiment["target_name"] for pair in self.pairs}

    def example(self) -> tuple[float, str] | None:
        """A sentence that shows a positive or negative label, after the confidence in it."""
        if self.portrayed.label:
            sentence = self.portrayed.sentence
            return (self.portrayed.confidence, sentence["text"]) if sentence else None
        agreeing = (x.sentiment for x in self.pairs if x.sentiment["polarity"] == self.label)
        best = max(agreeing, key=weight_of, default=None)
        return (best["confidence"], context_of(best)["text"]) if best else None


def stances_of(document: IndexedDocument, selection: Selection) -> Iterator[Stance]:
    pairs: dict[str, list[Pair]] = defaultdict(list)
    for pair in selection.pairs_of(document):
        pairs[pair.target].append(pair)
    if selection.filters.source:  # A portrayal is the whole text's, and no one holder's.
        yield from (Stance(target, Portrayed(None), own) for target, own in pairs.items())
        return
    mentioned = {pair.target: Portrayed(None) for pair in document.pairs} | document.portrayals
    for target, portrayed in mentioned.items():
        if portrayed.confidence < selection.filters.min_confidence:
            portrayed = Portrayed("neutral", entities=portrayed.entities)
        if selection.has_target(target):
            yield Stance(target, portrayed, pairs[target])
