"""The measures of Section 5.1, and the thresholds that serve them best."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from best_sentiment.document import POLARITIES, Polarity
from best_sentiment.formats.mpqa import MpqaDocument
from best_sentiment.scoring.counts import Counts
from best_sentiment.scoring.pairs import count_pairs
from research.deng_wiebe.gold import GoldSentence, GoldTargets
from research.deng_wiebe.systems import Outcome

Judged = Sequence[tuple[GoldSentence, Outcome]]


class Thresholds(NamedTuple):
    """The scores that an eTarget and a pair must exceed."""

    target: float
    pair: float


@dataclass(slots=True)
class Tally:
    """One system's results over the test folds.

    Attributes:
        ranks: Where each opinion's most important eTarget came, from 1; None if it was missed.
    """

    ranks: list[int | None] = field(default_factory=list)
    targets: list[Counts] = field(default_factory=list)
    pairs: dict[Polarity, list[Counts]] = field(default_factory=lambda: {"pos": [], "neg": []})
    true_negatives: dict[Polarity, float] = field(default_factory=lambda: {"pos": 0, "neg": 0})

    def add(self, document: MpqaDocument, judged: Judged, thresholds: Thresholds) -> None:
        """Count the outcomes in all of one document's sentences."""
        for gold, scores in _matched_opinions(judged):
            chosen = {node for node, score in scores.items() if score > thresholds.target}
            hits = min(len(chosen & gold.nodes), gold.total)
            self.targets.append(Counts(hits, len(chosen) - hits, gold.total - hits))
            if gold.heads is not None:
                ranking = enumerate(sorted(scores, key=lambda node: (-scores[node], node)), 1)
                self.ranks.append(next((at for at, x in ranking if x in gold.heads), None))
        predicted, rejected = [], []
        for each, outcome in judged:
            true = {pair for pair, truth in outcome.pairs.items() if truth > thresholds.pair}
            predicted += [each.sentence.sentiment(pair) for pair in true]
            rejected += [each.sentence.sentiment(pair) for pair in outcome.candidates - true]
        counts, of_all = (count_pairs(document, x) for x in (predicted, predicted + rejected))
        for polarity in POLARITIES:
            self.pairs[polarity].append(counts[polarity])
            self.true_negatives[polarity] += of_all[polarity].fp - counts[polarity].fp

    def precision_at(self, n: int) -> float:
        return sum(rank is not None and rank <= n for rank in self.ranks) / (len(self.ranks) or 1)

    def accuracy(self, polarity: Polarity) -> float:
        counts, true_negatives = self.pairs[polarity], self.true_negatives[polarity]
        right = sum(each.tp for each in counts) + true_negatives
        return right / (sum(map(sum, counts)) + true_negatives or 1)


def tuned_thresholds(judged: Judged, gold_pairs: int) -> Thresholds:
    """Those with the best F on these outcomes; for pairs, over both polarities together."""
    opinions = list(_matched_opinions(judged))
    targets = ((x, node in gold.nodes) for gold, each in opinions for node, x in each.items())
    pairs = ((x, gold.has(pair)) for gold, each in judged for pair, x in each.pairs.items())
    return Thresholds(
        best_threshold(targets, sum(gold.total for gold, _ in opinions)),
        best_threshold(pairs, gold_pairs),
    )


def best_threshold(scored: Iterable[tuple[float, bool]], gold: int) -> float:
    """The score above which F is highest, given whether each is right and how many should be."""
    ranked = sorted(scored, reverse=True)
    best_f, best, hits = 0.0, 0.0, 0
    for taken, (score, is_right) in enumerate(ranked, 1):
        hits += is_right
        following = ranked[taken][0] if taken < len(ranked) else 0.0
        if following < score and (f := 2 * hits / (taken + gold)) > best_f:
            best_f, best = f, (score + following) / 2
    return best


def _matched_opinions(judged: Judged) -> Iterator[tuple[GoldTargets, Mapping[int, float]]]:
    for sentence, outcome in judged:
        for gold, scores in zip(sentence.targets, outcome.targets, strict=True):
            if gold:
                yield gold, scores
