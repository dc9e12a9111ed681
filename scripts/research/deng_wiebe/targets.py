"""An opinion's eTarget candidates, and the features that score them (Section 4.2)."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Literal

import numpy as np

from best_sentiment.encoder.runtime import Encoder, Encoding
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL, POLARITY_CLASSES
from research.deng_wiebe.opinions import SpanOpinion
from research.deng_wiebe.parse import Parse

Selection = Literal["ET1", "ET2", "ET3"]

# Log-probabilities are cut off here and divided by it, to lie in the range of the other features.
_LOG_FLOOR = -10.0


def candidates(found: SpanOpinion, parse: Parse, selection: Selection) -> list[int]:
    """The mentions that may be the opinion's eTargets. Its holder is never one."""
    cue = found.opinion.cue
    if selection == "ET1":
        chosen = set(parse.mentions)
    elif selection == "ET2":
        chosen = set(found.span).union(*found.target_spans.values())
    else:
        heads = {cue, *found.target_spans}
        parents = {parse.parents[head] for head in heads}
        chosen = heads.union(parents, *map(parse.children, {cue, *parents}))
    # Name matching links only names, so adding them all covers coreferent mentions too.
    chosen.update(parse.names())
    return [node for node in parse.mentions if node in chosen and node != found.opinion.holder]


def target_features(
    found: SpanOpinion, parse: Parse, encoder: Encoder, encoding: Encoding
) -> Iterator[dict[str, float]]:
    """A row for each of the ET1 candidates: the paper's syntax, and the encoder's scores."""
    if found.main_target is None:  # nor is there any candidate
        return
    cue, holder = found.opinion.cue, found.opinion.holder
    polarity = POLARITY_CLASSES[found.opinion.polarity]
    nodes = candidates(found, parse, "ET1")
    _, log_probabilities = encoder.encode_pairs(
        [encoding], np.array([(holder, x) for x in nodes], np.int64)
    )
    pair = {head: np.exp(scores) for head, scores in log_probabilities.items()}
    is_cue = 1 - encoding.classes("cue")[cue, NEUTRAL]
    for row, node in enumerate(nodes):
        link = encoding.links("target")[cue, node]
        probabilities = {
            "cue": is_cue,
            "holder": 1 / encoding.links("holder")[cue].sum(),
            "target": link,
            "cue and target": is_cue * link,
            "mention": encoding.classes("mention")[node, 1],
            "portrayal": encoding.classes("portrayal")[node, polarity],
            "frame": pair["frame"][row, polarity],
            "neutral frame": pair["frame"][row, NEUTRAL],
            "directed": pair["directed"][row, polarity],
            "stated": pair["stated"][row, 1],
        }
        features = _syntax(found, parse, node, found.main_target)
        for name, probability in probabilities.items():
            features[name] = float(probability)
            features[f"log {name}"] = math.log(max(probability, math.exp(_LOG_FLOOR))) / _LOG_FLOOR
        yield features


def _syntax(found: SpanOpinion, parse: Parse, node: int, main_target: int) -> dict[str, float]:
    opinion = found.opinion
    return {
        "in opinion span": node in found.span,
        "in target span": any(node in span for span in found.target_spans.values()),
        "heads target span": node in found.target_spans,
        f"tag {parse.tags[node]}": 1.0,
        f"held by {min(opinion.holder, FIRST_WORD)} {opinion.polarity}": 1.0,
        **parse.path_features("to opinion", node, opinion.cue),
        **parse.path_features("to target", node, main_target),
    }
