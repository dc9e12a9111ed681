"""Minimising sums of linear and squared hinges over a box, for many independent blocks at once.

The method is accelerated projected gradient descent with adaptive restarts (O'Donoghue and
Candès, 2015). Linear hinges are smoothed by the method of multipliers, which is exact in the limit.
Steps, momentum and stopping belong to each block, and every sum runs in the block's own order,
so a block's result is the same to the last bit in any batch.
"""

from __future__ import annotations

import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.errors import BestSentimentWarning

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

#: A block stops once its duality gap proves its objective to be this close to the least.
TOLERANCE = 1e-4
MAX_STEPS = 5000
# Small weights tighten the tolerance, or they would not count at all.
_TOLERANCE_PER_WEIGHT = 1e-3
_STEPS_PER_CHECK = 10
# The curvature, per unit of weight, that rounds the corner of a linear hinge. It grows with each
# move of the multipliers, which would otherwise crawl where two corners nearly meet.
_FIRST_SHARPNESS, _SHARPENING, _MOST_SHARPNESS = 4.0, 1.5, 1000.0


class Hinges(NamedTuple):
    """The objective ``sum(weight * max(0, offset + A @ x) ** (2 if squared else 1))``.

    Attributes:
        block, weight, squared, offset: One value for each hinge. Weights are positive.
        row, column, coefficient: The entries of ``A``, none of which joins two blocks.
        variable_block: The block of each variable.
    """

    block: Ints
    weight: Floats
    squared: Flags
    offset: Floats
    row: Ints
    column: Ints
    coefficient: Floats
    variable_block: Ints

    def distance(self, x: Floats) -> Floats:
        return self.offset + _sums(self.row, self.coefficient * x[self.column], len(self.offset))

    def gradient(self, force: Floats) -> Floats:
        return _sums(self.column, self.coefficient * force[self.row], len(self.variable_block))

    def objective(self, x: Floats) -> float:
        return float(self.weight @ np.maximum(self.distance(x), 0) ** (1 + self.squared))

    def only(self, blocks: Flags) -> Hinges:
        """The part that lies in the flagged blocks, which keep their numbers."""
        hinges, variables = blocks[self.block], blocks[self.variable_block]
        entries = hinges[self.row]
        return Hinges(
            self.block[hinges],
            self.weight[hinges],
            self.squared[hinges],
            self.offset[hinges],
            (hinges.cumsum() - 1)[self.row[entries]],
            (variables.cumsum() - 1)[self.column[entries]],
            self.coefficient[entries],
            self.variable_block[variables],
        )


def minimise(hinges: Hinges, ceiling: Floats) -> Floats:
    """The values from 0 to ``ceiling`` with the least objective. Warns if ``MAX_STEPS`` run out."""
    result = ceiling.copy()
    if not len(ceiling):
        return result
    descent = _Descent(hinges, ceiling)
    running = np.ones(descent.blocks, np.bool_)
    tolerance = np.full(descent.blocks, TOLERANCE)
    np.minimum.at(tolerance, hinges.block, _TOLERANCE_PER_WEIGHT * hinges.weight)
    for _ in range(MAX_STEPS // _STEPS_PER_CHECK):
        for _ in range(_STEPS_PER_CHECK):
            descent.step()
        live = running[descent.hinges.variable_block]
        result[descent.variables[live]] = descent.x[live]
        running &= descent.check() > tolerance
        if not running.any():
            return result
        # Finished blocks ride along, unread, until dropping them is worth the copying.
        if running[descent.hinges.variable_block].mean() < 0.6:
            descent.keep(running)
    warnings.warn(
        f"PSL inference stopped after {MAX_STEPS:,} steps, so some truth values are approximate. "
        "Rule weights that are closer together converge sooner.",
        BestSentimentWarning,
        stacklevel=2,
    )
    return result


class _Descent:
    def __init__(self, hinges: Hinges, ceiling: Floats) -> None:
        self.blocks = 1 + int(max(hinges.block.max(initial=0), hinges.variable_block.max()))
        self.variables = np.arange(len(ceiling))
        self.x = self._ahead = self._ceiling = ceiling
        self._age = np.zeros(self.blocks)
        self._sharpness = np.full(self.blocks, _FIRST_SHARPNESS)
        self._multiplier = np.zeros(len(hinges.block))
        self._adopt(hinges)

    def _adopt(self, hinges: Hinges) -> None:
        self.hinges = hinges
        self._stiffness = hinges.weight * np.where(hinges.squared, 2, self._sharpness[hinges.block])
        self._most_force = np.where(hinges.squared, np.inf, hinges.weight)
        # The absolute row sums of the Hessian bound its curvature, variable by variable.
        size = np.abs(hinges.coefficient)
        load = self._stiffness * _sums(hinges.row, size, len(hinges.block))
        curvature = _sums(hinges.column, size * load[hinges.row], len(self.x))
        self._curvature = np.maximum(curvature, np.finfo(np.float64).tiny)

    def keep(self, blocks: Flags) -> None:
        kept = blocks[self.hinges.variable_block]
        self.variables, self.x, self._ahead = self.variables[kept], self.x[kept], self._ahead[kept]
        self._ceiling = self._ceiling[kept]
        self._multiplier = self._multiplier[blocks[self.hinges.block]]
        self._adopt(self.hinges.only(blocks))

    def step(self) -> None:
        hinges, block = self.hinges, self.hinges.variable_block
        gradient = hinges.gradient(self._force(hinges.distance(self._ahead)))
        x = np.minimum(np.maximum(self._ahead - gradient / self._curvature, 0.0), self._ceiling)
        move = x - self.x
        downhill = _sums(block, (x - self._ahead) * self._curvature * move, self.blocks) >= 0
        self._age = (self._age + 1) * downhill
        self.x, self._ahead = x, x + (self._age / (self._age + 3))[block] * move

    def check(self) -> Floats:
        """Each block's duality gap. Where smoothing causes most of it, the multipliers move."""
        hinges = self.hinges
        distance = hinges.distance(self.x)
        force = self._force(distance)
        gradient = hinges.gradient(force)
        corner = np.where(gradient < 0, self._ceiling, 0)
        descent_gap = _sums(hinges.variable_block, gradient * (self.x - corner), self.blocks)
        if hinges.squared.all():
            return descent_gap
        excess = hinges.weight * np.maximum(distance, 0) - force * distance
        smoothing_gap = _sums(hinges.block, np.where(hinges.squared, 0, excess), self.blocks)
        settled = descent_gap < smoothing_gap
        if settled.any():
            moving = settled[hinges.block] & ~hinges.squared
            self._multiplier = np.where(moving, force, self._multiplier)
            self._sharpness[settled] = (self._sharpness[settled] * _SHARPENING).clip(
                max=_MOST_SHARPNESS
            )
            self._adopt(hinges)
        return descent_gap + smoothing_gap

    def _force(self, distance: Floats) -> Floats:
        """The slope of each hinge, once smoothed."""
        force = self._multiplier + self._stiffness * distance
        return np.minimum(np.maximum(force, 0.0, out=force), self._most_force, out=force)


def _sums(group: Ints, values: Floats, groups: int) -> Floats:
    # bincount adds in the order given, unlike sum and reduceat; with no values it returns integers.
    return np.bincount(group, values, groups).astype(np.float64, copy=False)
