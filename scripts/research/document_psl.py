"""PSL over a whole document: a holder tends to keep one stance toward an entity."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from best_sentiment import Document, Model, Sentiment
from best_sentiment.document import POLARITIES
from best_sentiment.psl.grounding import Atoms, ground
from best_sentiment.psl.rules import Predicate, parse_program
from best_sentiment.sentiment.predictions import SentenceResult

_PREDICATES = (
    Predicate("Holds", ("pair",), inferred=True),
    Predicate("Stance", ("stance",), inferred=True),
    Predicate("Leaning", ("pair",)),
    Predicate("Shows", ("pair", "stance")),
    Predicate("Belies", ("pair", "stance")),
)
_HOLDS, _, _LEANING, _SHOWS, _BELIES = range(len(_PREDICATES))
_RULES = """
4.0: Leaning(P) -> Holds(P) ^2
4.0: Holds(P) -> Leaning(P) ^2
0.1: !Stance(S) ^2
2.0: Holds(P) & Shows(P, S) -> Stance(S) ^2
1.0: Stance(S) & Shows(P, S) -> Holds(P) ^2
1.0: Stance(S) & Belies(P, S) -> !Holds(P) ^2
"""
_FAINT = 0.02


def without_and_with_stances(model: Model, text: str) -> tuple[list[Sentiment], list[Sentiment]]:
    """The classifier's pairs, and as many of the truest candidates, so that nothing is tuned."""
    results: list[SentenceResult] = []
    classifier = replace(model, implications=None)
    (document,) = classifier.outcomes([text], lambda _, result: results.append(result))
    assert isinstance(document, Document)
    return list(document.sentiments or ()), _truest(results)


def _truest(results: list[SentenceResult]) -> list[Sentiment]:
    pairs = [pair for result in results for pair in _leanings(result)]
    if not pairs:
        return []
    grounding = ground(parse_program(_RULES, _PREDICATES, {}), _facts(pairs))
    is_pair, truth = grounding.atoms.predicate == _HOLDS, np.zeros(len(pairs))
    truth[grounding.atoms.arguments[is_pair, 0]] = grounding.solve()[is_pair]
    count = sum(len(result.predictions) for result in results)
    return [pairs[at] for at in np.argsort(-truth, kind="stable")[:count]]


def _leanings(result: SentenceResult) -> Iterator[Sentiment]:
    positive, negative = result.scores.positive, result.scores.negative
    for index, strength in enumerate(np.maximum(positive, negative).tolist()):
        if strength > _FAINT:
            holder, target = result.candidates.pair(index)
            polarity = POLARITIES[int(positive[index] <= negative[index])]
            yield Sentiment(holder.mention, target.mention, polarity, strength, holder.kind)


def _facts(pairs: list[Sentiment]) -> Atoms:
    stances: dict[object, int] = {}
    rows = []
    for number, pair in enumerate(pairs):
        rows.append((_LEANING, number, 0, pair.confidence))
        for polarity in POLARITIES:
            key = pair.source_referent or pair.source_kind, pair.target_referent, polarity
            predicate = _SHOWS if polarity == pair.polarity else _BELIES
            rows.append((predicate, number, stances.setdefault(key, len(stances)), 1.0))
    table = np.array(rows)
    whole = table[:, :3].astype(np.int64)
    return Atoms(np.zeros(len(rows), np.int64), whole[:, 0], whole[:, 1:], table[:, 3])
