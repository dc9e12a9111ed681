"""What MPQA's annotation says of the opinions and pairs found in a sentence."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from best_sentiment.document import Span
from best_sentiment.formats.mpqa import MpqaDocument, STarget
from best_sentiment.psl.evidence import Pair
from best_sentiment.scoring.pairs import count_pairs
from research.deng_wiebe.sentences import ParsedSentence


class GoldTargets(NamedTuple):
    """The eTargets of the gold opinions that a found opinion overlaps.

    Attributes:
        total: How many there are, whether or not a mention stands on them.
        nodes: The mentions that do.
        heads: Those that head a target span, or None if no span has an eTarget.
    """

    total: int
    nodes: frozenset[int]
    heads: frozenset[int] | None


class GoldSentence:
    """A sentence beside its annotation.

    Attributes:
        targets: For each found opinion; None where it overlaps no gold opinion.
    """

    def __init__(self, sentence: ParsedSentence, document: MpqaDocument) -> None:
        self.sentence, self._document = sentence, document
        self.targets = [self._targets(sentence.span_of(each.span)) for each in sentence.opinions]
        whole = sentence.sentence.span
        self._paired = self._nodes(x.target for x in document.pairs if whole.overlaps(x.target))
        self._head_scores: dict[Pair, bool] = {}

    def has(self, pair: Pair) -> bool:
        """Whether it is a gold pair."""
        if pair[1] in self._paired and pair not in self._head_scores:
            counts = count_pairs(self._document, [self.sentence.sentiment(pair)])
            self._head_scores[pair] = counts[pair[2]].tp > 0
        return self._head_scores.get(pair, False)

    def _targets(self, cue: Span) -> GoldTargets | None:
        opinions = [opinion for opinion in self._document.opinions if opinion.cue.overlaps(cue)]
        if not opinions:
            return None
        spans = {target.span for opinion in opinions for target in opinion.etargets}
        heads = [self._head(x) for opinion in opinions for x in opinion.stargets if x.etargets]
        return GoldTargets(len(spans), self._nodes(spans), self._nodes(heads) if heads else None)

    def _head(self, starget: STarget) -> Span:
        """MPQA marks no head, so it is the span's eTarget that is highest in the parse."""
        parse = self.sentence.parse

        def depth(span: Span) -> int:
            return min(map(parse.depth, self._nodes([span])), default=len(parse.words))

        return min(sorted(target.span for target in starget.etargets), key=depth)

    def _nodes(self, spans: Iterable[Span]) -> frozenset[int]:
        mentions = self.sentence.mentions.items()
        return frozenset(node for span in spans for node, x in mentions if x.head.overlaps(span))
