"""Finding the chain of rule applications that best supports an inferred pair."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from best_sentiment.document import POLARITIES
from best_sentiment.psl.evidence import Pair, Scene
from best_sentiment.psl.grounding import Grounding
from best_sentiment.psl.plans import slots
from best_sentiment.psl.programs import NEG_LEANING, NEG_PAIR, OPINION, POS_LEANING
from best_sentiment.psl.rules import Clause, Program, Rule
from best_sentiment.psl.solver import Floats


class Step(NamedTuple):
    """One application of a rule.

    Attributes:
        nodes: The node that each of the rule's terms stands for; for an opinion, its cue.
        pair: What it concludes.
        strength: The least truth of a rule's body on the way to this pair.
    """

    rule: Rule
    nodes: Mapping[str, int]
    pair: Pair
    strength: float


class _Applications(NamedTuple):
    """The ground rules that push a pair up. A block's are ``starts[block]:starts[block + 1]``."""

    starts: list[int]
    ground_rule: list[int]
    support: list[float]
    conclusion: list[int]
    premises: list[list[int]]


class Derivations:
    """The strongest chains of a solved batch, worked out for a block when it is first asked for."""

    def __init__(
        self, program: Program, scenes: Sequence[Scene], grounding: Grounding, truth: Floats
    ) -> None:
        self._program, self._scenes = program, scenes
        self._grounding, self._truth = grounding, truth
        self._chains: dict[int, dict[Pair, tuple[Step, ...]]] = {}

    def chain(self, block: int, pair: Pair) -> tuple[Step, ...]:
        if block not in self._chains:
            self._chains[block] = self._search(block)
        return self._chains[block].get(pair, ())

    @cached_property
    def _applications(self) -> _Applications:
        grounding = self._grounding
        conditions, conclusions = grounding.conditions, grounding.conclusions
        # The appended value is what an absent atom, numbered -1, reads.
        predicate = grounding.atoms.predicate
        is_pair = np.append(predicate <= NEG_PAIR, False)
        is_leaning = np.append(np.isin(predicate, (POS_LEANING, NEG_LEANING)), False)
        distance = grounding.hinges.distance(self._truth[grounding.unknown])
        from_leaning = is_leaning[conditions].any(axis=1, keepdims=True)
        row, column = np.nonzero(is_pair[conclusions] & ~from_leaning)
        support = distance[row] + self._truth[conclusions[row, column]]
        row, column, support = row[support > 0], column[support > 0], support[support > 0]
        premises: list[list[int]] = [[] for _ in range(len(row))]
        owner, position = np.nonzero(is_pair[conditions[row]])
        for each, atom in zip(
            owner.tolist(), conditions[row[owner], position].tolist(), strict=True
        ):
            premises[each].append(atom)
        starts = grounding.hinges.block[row].searchsorted(np.arange(len(self._scenes) + 1))
        return _Applications(
            starts.tolist(),
            row.tolist(),
            support.tolist(),
            conclusions[row, column].tolist(),
            premises,
        )

    def _search(self, block: int) -> dict[Pair, tuple[Step, ...]]:
        """Best-first search. A chain is as strong as its weakest step; the shorter wins ties."""
        starts, ground_rule, support, conclusion, premises = self._applications
        queue, waiting = [], defaultdict(list)
        for each in range(starts[block], starts[block + 1]):
            if not premises[each]:
                queue.append((-support[each], 0, each))
            for premise in premises[each]:
                waiting[premise].append(each)
        heapq.heapify(queue)
        chains: dict[int, tuple[Step, ...]] = {}
        while queue:
            weakness, _, each = heapq.heappop(queue)
            atom = conclusion[each]
            if atom in chains:
                continue
            earlier = {step.pair: step for premise in premises[each] for step in chains[premise]}
            step = self._step(block, ground_rule[each], atom, -weakness)
            chains[atom] = (*earlier.values(), step)
            for later in waiting[atom]:
                if conclusion[later] not in chains and all(p in chains for p in premises[later]):
                    heapq.heappush(queue, (max(weakness, -support[later]), len(earlier) + 1, later))
        return {chain[-1].pair: chain for chain in chains.values()}

    def _step(self, block: int, ground_rule: int, atom: int, strength: float) -> Step:
        grounding = self._grounding
        rule = self._program.rules[grounding.rule[ground_rule]]
        terms, opinions = _terms(rule.clause)
        nodes = dict(zip(terms, grounding.bindings[ground_rule].tolist(), strict=False))
        for term in opinions:
            nodes[term] = self._scenes[block].opinions[nodes[term]].cue
        holder, target = grounding.atoms.arguments[atom].tolist()
        pair = holder, target, POLARITIES[grounding.atoms.predicate[atom]]
        return Step(rule, nodes, pair, strength)


@lru_cache(maxsize=256)
def _terms(clause: Clause) -> tuple[list[str], list[str]]:
    """A clause's terms by slot, and those among them that stand for opinions."""
    return slots(clause), [term for term, kind in clause.kinds.items() if kind == OPINION]
