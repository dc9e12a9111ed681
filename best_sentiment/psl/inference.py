"""Inferring the pairs that a batch of sentences states and implies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from best_sentiment.document import POLARITIES
from best_sentiment.psl.derivations import Derivations, Step
from best_sentiment.psl.evidence import Pair, Scene, facts_of
from best_sentiment.psl.grounding import TooManyGroundingsError, ground
from best_sentiment.psl.programs import E_TARGET
from best_sentiment.psl.rules import Program

#: A truth value up to this is the solver's noise, and counts as 0.
NOISE = 1e-3
# Larger batches are no faster, as their arrays outgrow the processor's cache.
_MAX_BATCH = 512


@dataclass(frozen=True, slots=True)
class Conclusions:
    """What follows from one scene. Whatever is not listed has truth 0.

    Attributes:
        pairs: The truth of each pair. A holder and a target may have both polarities.
        targets: For each of the scene's opinions, the truth of its targets.
    """

    pairs: Mapping[Pair, float]
    targets: tuple[Mapping[int, float], ...]
    _derivations: Derivations = field(repr=False, compare=False)
    _block: int = field(repr=False, compare=False)

    def derivation(self, pair: Pair) -> tuple[Step, ...]:
        """The strongest chain of rule applications from a stated opinion to the pair.

        It is empty if the pair is false, or if nothing but leanings supports it.
        """
        return self._derivations.chain(self._block, pair) if pair in self.pairs else ()


def infer(scenes: Sequence[Scene], program: Program) -> list[Conclusions]:
    """The conclusions from each scene, which do not depend on the other scenes."""
    if len(scenes) <= _MAX_BATCH:
        try:
            return _infer_together(scenes, program)
        except TooManyGroundingsError:
            if len(scenes) == 1:
                raise
    half = len(scenes) // 2
    return infer(scenes[:half], program) + infer(scenes[half:], program)


def _infer_together(scenes: Sequence[Scene], program: Program) -> list[Conclusions]:
    grounding = ground(program, facts_of(scenes))
    truth = grounding.solve()
    true = grounding.unknown[truth[grounding.unknown] > NOISE]
    atoms = grounding.atoms
    rows = np.vstack([atoms.block[true], atoms.predicate[true], atoms.arguments[true].T]).tolist()
    pairs: list[dict[Pair, float]] = [{} for _ in scenes]
    targets: list[list[dict[int, float]]] = [[{} for _ in scene.opinions] for scene in scenes]
    for block, predicate, first, target, value in zip(*rows, truth[true].tolist(), strict=True):
        if predicate == E_TARGET:
            if target != scenes[block].opinions[first].holder:
                targets[block][first][target] = value
        elif target != first:
            pairs[block][first, target, POLARITIES[predicate]] = value
    derivations = Derivations(program, scenes, grounding, truth)
    return [
        Conclusions(pairs[block], tuple(targets[block]), derivations, block)
        for block in range(len(scenes))
    ]
