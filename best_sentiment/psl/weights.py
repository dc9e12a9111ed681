"""Fitting rule weights to any measure, by coordinate search."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from best_sentiment.psl.rules import MAX_WEIGHT, Program

# One pass over the rules for each. Together they keep a weight within 16 times its first value,
# which limits both overfitting and the solver's steps.
_FACTORS = (4.0, 2.0, 2.0)


def fit_weights(
    program: Program,
    score: Callable[[Program], float],
    *,
    max_trials: int = 150,
    min_gain: float = 0.0,
) -> Program:
    """The program with the weights that scored highest. Rules that share a name move together.

    Args:
        score: The measure to raise, such as F on held-out sentences.
        max_trials: The most calls of ``score``.
        min_gain: A change is kept only if it raises the score by more than this.
    """
    best, trials = score(program), 1
    names = dict.fromkeys(rule.name for rule in program.rules if rule.weight)
    for factor in _FACTORS:
        for name in names:
            for change in (1 / factor, factor):
                if trials >= max_trials:
                    return program
                candidate = _scaled(program, name, change)
                result, trials = score(candidate), trials + 1
                if result > best + min_gain:
                    program, best = candidate, result
                    break
    return program


def _scaled(program: Program, name: str, factor: float) -> Program:
    rules = tuple(
        replace(rule, weight=min(rule.weight * factor, MAX_WEIGHT)) if rule.name == name else rule
        for rule in program.rules
    )
    return replace(program, rules=rules)
