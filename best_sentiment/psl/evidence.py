"""What is known of a sentence before inference, and the atoms that say it.

Nodes are numbered within a sentence: 0 is the writer, 1 an unnamed holder, and words follow.
All scores lie in [0, 1].
"""

from __future__ import annotations

import heapq
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import TypeVar

import numpy as np

from best_sentiment.document import Polarity, Span
from best_sentiment.errors import BestSentimentWarning
from best_sentiment.psl import programs as p
from best_sentiment.psl.grounding import Atoms

#: A holder, a target and a polarity.
Pair = tuple[int, int, Polarity]

#: What one sentence may bring to inference. Beyond these, the strongest evidence is kept.
MAX_OPINIONS, MAX_TARGETS, MAX_EVENTS, MAX_ROLES, MAX_LEANINGS = 16, 32, 24, 4, 64

_T = TypeVar("_T")
_score = itemgetter(1)


@dataclass(frozen=True, slots=True)
class Opinion:
    """A stated attitude.

    Attributes:
        cue: The node that states it. A pair toward this node is a pair toward the opinion.
        targets: The local score of each candidate target.
    """

    cue: int
    polarity: Polarity
    holder: int
    targets: Mapping[int, float]
    polarity_score: float = 1.0
    holder_score: float = 1.0


@dataclass(frozen=True, slots=True)
class Event:
    """Something done by its agents, which is good or bad for its themes."""

    node: int
    agents: Mapping[int, float]
    themes: Mapping[int, float]
    good_for: float
    bad_for: float


@dataclass(frozen=True, slots=True)
class Scene:
    """One sentence's evidence.

    Attributes:
        leanings: A classifier's own probabilities for pairs, with or without a cue.
        owners: The score of each act, plan or remark with the node whose it is.
        listed: Each node with another that stands in one list with it.
    """

    opinions: Sequence[Opinion]
    events: Sequence[Event] = ()
    leanings: Mapping[Pair, float] = field(default_factory=dict)
    owners: Mapping[tuple[int, int], float] = field(default_factory=dict)
    listed: Sequence[tuple[int, int]] = ()


def with_opinion_targets(
    scene: Scene, cue_spans: Sequence[Span], target_spans: Sequence[Span | None]
) -> Scene:
    """PSL2's candidates: an opinion whose span overlaps another's target span is its target.

    The spans are those of the scene's opinions, in order. A new candidate scores as high as the
    opinion's best one, or 1 if it has none.
    """
    opinions = []
    for opinion, target_span in zip(scene.opinions, target_spans, strict=True):
        score = max(opinion.targets.values(), default=1.0)
        added = {
            other.cue: score
            for other, cue_span in zip(scene.opinions, cue_spans, strict=True)
            if target_span and other.cue != opinion.cue and target_span.overlaps(cue_span)
        }
        opinions.append(replace(opinion, targets={**added, **opinion.targets}))
    return replace(scene, opinions=tuple(opinions))


def with_event_targets(scene: Scene) -> Scene:
    """PSL3's candidates: an event goes with its agents, and a +effect event with its themes too.

    A new candidate scores its partner's score times that of the link between them.
    """
    links = []
    for event in scene.events:
        links += [(event.node, agent, score) for agent, score in event.agents.items()]
        links += [(event.node, h, score * event.good_for) for h, score in event.themes.items()]
    links += [(other, one, score) for one, other, score in links]
    opinions = []
    for opinion in scene.opinions:
        added: dict[int, float] = {}
        for one, other, score in links:
            if score and one in opinion.targets:
                added[other] = max(added.get(other, 0.0), opinion.targets[one] * score)
        opinions.append(replace(opinion, targets={**added, **opinion.targets}))
    return replace(scene, opinions=tuple(opinions))


def facts_of(scenes: Sequence[Scene]) -> Atoms:
    """The observed atoms, with a block for each scene and each opinion known by its index."""
    cells: list[float] = []
    for block, scene in enumerate(scenes):
        opinions = list(enumerate(scene.opinions))
        for y, opinion in _strongest(opinions, MAX_OPINIONS, lambda o: _opinion_strength(o[1])):
            polarity = p.POS if opinion.polarity == "pos" else p.NEG
            cells += (block, polarity, y, 0, opinion.polarity_score)
            cells += (block, p.CUE, y, opinion.cue, 1.0)
            cells += (block, p.SOURCE, y, opinion.holder, opinion.holder_score)
            for target, score in _strongest(opinion.targets.items(), MAX_TARGETS, _score):
                cells += (block, p.CANDIDATE, y, target, score)
        for event in _strongest(scene.events, MAX_EVENTS, _event_strength):
            cells += (block, p.GOOD_FOR, event.node, 0, event.good_for)
            cells += (block, p.BAD_FOR, event.node, 0, event.bad_for)
            for role, fillers in (p.AGENT, event.agents), (p.THEME, event.themes):
                for filler, score in _strongest(fillers.items(), MAX_ROLES, _score):
                    cells += (block, role, event.node, filler, score)
        for (holder, target, sign), score in _strongest(
            scene.leanings.items(), MAX_LEANINGS, _score
        ):
            cells += (
                block,
                p.POS_LEANING if sign == "pos" else p.NEG_LEANING,
                holder,
                target,
                score,
            )
            cells += (block, p.JUDGED, holder, target, 1.0)
        for (owned, owner), score in _strongest(scene.owners.items(), MAX_TARGETS, _score):
            cells += (block, p.OWNER, owned, owner, score)
        for one, other in scene.listed[:MAX_TARGETS]:
            cells += (block, p.LISTED, one, other, 1.0)
    table = np.array(cells, np.float64).reshape(-1, 5)
    if np.isnan(table).any():
        raise ValueError("A score in a scene is NaN")
    whole = table[:, :4].astype(np.int64)
    return Atoms(whole[:, 0], whole[:, 1], whole[:, 2:], table[:, 4].clip(0, 1))


def _strongest(items: Collection[_T], most: int, strength: Callable[[_T], float]) -> Collection[_T]:
    if len(items) <= most:
        return items
    warnings.warn(
        "A sentence has more opinions, events or mentions than inference takes; "
        "the strongest were kept. Split very long sentences to have all of them used.",
        BestSentimentWarning,
        stacklevel=1,
    )
    return heapq.nlargest(most, items, key=strength)


def _opinion_strength(opinion: Opinion) -> float:
    return opinion.polarity_score + opinion.holder_score + max(opinion.targets.values(), default=0)


def _event_strength(event: Event) -> float:
    roles = max(event.agents.values(), default=0) + max(event.themes.values(), default=0)
    return roles + max(event.good_for, event.bad_for)
