"""Span opinions from the encoder, which stands in for S1, S2 and S3, scored as in Section 4.2."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from best_sentiment.document import Polarity
from best_sentiment.encoder.runtime import Encoding, Floats
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, NEUTRAL, POSITIVE, WRITER
from best_sentiment.psl.evidence import Opinion
from research.deng_wiebe.parse import Parse
from research.deng_wiebe.subjectivity import Subjectivity

# Low, as the paper takes the union of three systems. The eTarget SVM sees the probability.
_POSSIBLE_CUE = 0.1
_CLEAR_POLARITY, _CLEAR_HOLDER = 0.75, 0.5
_LIKELY_TARGET, _MAX_TARGET_SPANS = 0.3, 3


@dataclass(frozen=True, slots=True)
class SpanOpinion:
    """An opinion with no eTargets yet, and its spans as ranges of nodes.

    Attributes:
        target_spans: By their heads, the likeliest first. Empty where the sentence mentions
            nothing but the holder.
    """

    opinion: Opinion
    span: range
    target_spans: dict[int, range]

    @property
    def main_target(self) -> int | None:
        return next(iter(self.target_spans), None)


def find_opinions(encoding: Encoding, parse: Parse, lexicon: Subjectivity) -> list[SpanOpinion]:
    """An opinion for each run of cue words that lean one way and point at one holder."""
    probabilities = encoding.classes("cue")
    is_cue = (1 - probabilities[:, NEUTRAL]).tolist()
    leans_positive = (probabilities[:, POSITIVE] > probabilities[:, NEGATIVE]).tolist()
    holders = encoding.links("holder").argmax(1).tolist()

    def run_of(node: int) -> tuple[bool, int] | None:
        return (leans_positive[node], holders[node]) if is_cue[node] > _POSSIBLE_CUE else None

    opinions = []
    for run, group in groupby(range(FIRST_WORD, len(is_cue)), run_of):
        if run is None:
            continue
        nodes = list(group)
        span, cue = range(nodes[0], nodes[-1] + 1), max(nodes, key=is_cue.__getitem__)
        polarity, score = _polarity(probabilities[cue], [parse.words[x] for x in span], lexicon)
        holder, holder_score = _source(encoding.links("holder")[cue], parse, cue)
        opinion = Opinion(cue, polarity, holder, {}, score, holder_score)
        opinions.append(SpanOpinion(opinion, span, _target_spans(encoding, parse, cue, holder)))
    return opinions


def _polarity(
    probabilities: Floats, words: list[str], lexicon: Subjectivity
) -> tuple[Polarity, float]:
    positive, negative = float(probabilities[POSITIVE]), float(probabilities[NEGATIVE])
    if max(positive, negative) >= _CLEAR_POLARITY * (positive + negative):
        return "pos" if positive > negative else "neg", 1.0
    signs = [lexicon[word] for word in words if word in lexicon]
    # The paper does not say how a tie in the lexicon is broken.
    balance = sum(signs) or positive - negative
    return "pos" if balance > 0 else "neg", len(signs) / len(words)


def _source(links: Floats, parse: Parse, cue: int) -> tuple[int, float]:
    best = int(links.argmax())
    is_clear = links[best] >= _CLEAR_HOLDER * links.sum()
    if best < FIRST_WORD or (is_clear and best in parse.mentions):
        return best, 1.0
    names = [(len(parse.path(cue, name)), name) for name in parse.names() if name != cue]
    steps, holder = min(names, default=(1, WRITER))
    return holder, 1 / steps


def _target_spans(encoding: Encoding, parse: Parse, cue: int, holder: int) -> dict[int, range]:
    links = encoding.links("target")[cue].tolist()
    heads = sorted((x for x in parse.mentions if x != holder), key=lambda node: -links[node])
    return {
        head: _phrase(encoding, parse, head)
        for head in heads[:_MAX_TARGET_SPANS]
        if links[head] >= _LIKELY_TARGET * links[heads[0]]
    }


def _phrase(encoding: Encoding, parse: Parse, head: int) -> range:
    if parse.is_verb(head):  # the encoder learns the ends of noun phrases only
        return parse.extent(head)
    first, last = (int(encoding.links(end)[head].argmax()) for end in ("start", "end"))
    return range(first if FIRST_WORD <= first < head else head, max(last, head) + 1)
