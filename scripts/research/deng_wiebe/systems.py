"""The two baselines and the PSL models: from local scores to the truth of eTargets and pairs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from best_sentiment.psl.evidence import Pair, Scene, with_event_targets, with_opinion_targets
from best_sentiment.psl.inference import infer
from best_sentiment.psl.programs import load_program
from research.deng_wiebe.sentences import ParsedSentence
from research.deng_wiebe.svm import BOUNDARY
from research.deng_wiebe.targets import Selection, candidates

#: For each of a sentence's opinions, a score for each node.
TargetScores = Sequence[Mapping[int, float]]


class System(NamedTuple):
    """A row of the paper's tables.

    Attributes:
        program: The name of a PSL program; a baseline has none.
        threshold: The score that an eTarget or a pair must exceed. None has it tuned.
    """

    selection: Selection
    program: str | None = None
    threshold: float | None = None


ALL_NP_VP, SVM = System("ET1", threshold=-1.0), System("ET3", threshold=BOUNDARY)
PSL1, PSL2, PSL3 = (System("ET3", program) for program in ("psl1", "psl2", "psl3"))


class Outcome(NamedTuple):
    """A system's scores in one sentence. Only mentions are targets.

    Attributes:
        candidates: The pairs that the opinions would make with all their eTarget candidates.
    """

    targets: TargetScores
    pairs: Mapping[Pair, float]
    candidates: frozenset[Pair]


def outcomes_of(
    system: System, scored: Sequence[tuple[ParsedSentence, TargetScores]]
) -> list[Outcome]:
    """The outcome in each sentence, given the SVM's scores for its ET1 candidates."""
    scenes = [scene_of(system, sentence, scores) for sentence, scores in scored]
    results: list[tuple[TargetScores, Mapping[Pair, float]]]
    if system.program:
        results = [(x.targets, x.pairs) for x in infer(scenes, load_program(system.program))]
    else:
        results = [([x.targets for x in scene.opinions], _stated(scene)) for scene in scenes]
    outcomes = []
    for (sentence, _), scene, (targets, pairs) in zip(scored, scenes, results, strict=True):
        mentions = sentence.mentions
        # The paper's own decision lets a pair have both polarities.
        decided = _with_one_polarity(pairs) if system.threshold is None else pairs
        outcomes.append(
            Outcome(
                [{node: x for node, x in each.items() if node in mentions} for each in targets],
                {pair: truth for pair, truth in decided.items() if pair[1] in mentions},
                frozenset(pair for pair in _stated(scene) if pair[1] in mentions),
            )
        )
    return outcomes


def scene_of(system: System, sentence: ParsedSentence, scores: TargetScores) -> Scene:
    """The system's atoms, with the eTarget candidates that PSL2 and PSL3 add."""
    found = sentence.opinions
    scene = Scene(
        [
            replace(
                each.opinion,
                targets={x: score[x] for x in candidates(each, sentence.parse, system.selection)},
            )
            for each, score in zip(found, scores, strict=True)
        ]
    )
    if system.program in ("psl2", "psl3"):
        scene = with_opinion_targets(
            scene,
            [sentence.span_of(each.span) for each in found],
            [
                None if x.main_target is None else sentence.span_of(x.target_spans[x.main_target])
                for x in found
            ],
        )
    if system.program == "psl3":
        scene = with_event_targets(replace(scene, events=sentence.events))
    # An added candidate takes the SVM's score too, if it is a mention and so has one.
    opinions = [
        replace(
            opinion,
            targets={x: own.get(x, s) for x, s in opinion.targets.items() if x != opinion.holder},
        )
        for opinion, own in zip(scene.opinions, scores, strict=True)
    ]
    return replace(scene, opinions=opinions)


def _stated(scene: Scene) -> dict[Pair, float]:
    pairs: dict[Pair, float] = {}
    for opinion in scene.opinions:
        for target, score in opinion.targets.items():
            pair = opinion.holder, target, opinion.polarity
            pairs[pair] = max(score, pairs.get(pair, 0.0))
    return pairs


def _with_one_polarity(pairs: Mapping[Pair, float]) -> dict[Pair, float]:
    return {
        (holder, target, sign): truth
        for (holder, target, sign), truth in pairs.items()
        if truth > pairs.get((holder, target, "neg" if sign == "pos" else "pos"), 0.0)
    }
