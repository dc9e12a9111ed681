"""Grounding a program on a batch of independent blocks of facts.

Forward chaining gives each inferred atom a *ceiling*: the most that any rule can ask of it.
Lowering every atom to its ceiling never raises the objective, so an atom whose ceiling is 0,
and a ground rule that holds even with its conditions at their ceilings, are left out.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from best_sentiment.errors import InputError
from best_sentiment.psl.plans import NOTHING, UNBOUND, AtomTable, Plans, tables_of
from best_sentiment.psl.rules import Program
from best_sentiment.psl.solver import Flags, Floats, Hinges, Ints, minimise

#: The most rows that one step of a join may produce.
MAX_JOIN_ROWS = 500_000
ABSENT = -1
_ROUNDING = 1e-9


class TooManyGroundingsError(InputError):
    """A join outgrew ``MAX_JOIN_ROWS``. A smaller batch may fit."""


class Atoms(NamedTuple):
    """Ground atoms, one a row.

    Attributes:
        predicate: An index into the program's predicates.
        arguments: Small integers from 0 up, padded with 0 to the greatest arity.
    """

    block: Ints
    predicate: Ints
    arguments: Ints
    truth: Floats


@dataclass(frozen=True, slots=True)
class Grounding:
    """Atoms and ground rules, both sorted by block and in an order that no other block affects.

    Attributes:
        atoms: The facts, and the inferred atoms with their ceilings as truth.
        unknown: The inferred atoms, as the hinges number them.
        rule: For each ground rule, an index into the program's rules.
        bindings: The values of each ground rule's terms, in the order of ``plans.slots``.
        conditions, conclusions: Each ground rule's atoms, or ``ABSENT``.
    """

    atoms: Atoms
    unknown: Ints
    rule: Ints
    bindings: Ints
    conditions: Ints
    conclusions: Ints
    hinges: Hinges

    def solve(self) -> Floats:
        """The truth of every atom in the most probable state."""
        truth = self.atoms.truth.copy()
        truth[self.unknown] = minimise(self.hinges, ceiling=truth[self.unknown])
        return truth


def ground(program: Program, facts: Atoms) -> Grounding:
    """Ground the rules on the facts. An unlisted fact is false; of repeats, the truest counts."""
    grounder = _Grounder(program, facts)
    grounder.chain_forward()
    return grounder.grounding()


class _Matches(NamedTuple):
    """Bindings of rules, with the most by which each could be violated."""

    rule: Ints
    block: Ints
    bindings: Ints
    room: Floats

    def take(self, rows: Ints) -> _Matches:
        return _Matches(
            self.rule[rows], self.block[rows], self.bindings.take(rows, axis=0), self.room[rows]
        )


class _Grounder:
    def __init__(self, program: Program, facts: Atoms) -> None:
        self._program, self._tables = program, tables_of(program)
        self._arity = facts.arguments.shape[1]
        self._radix = 1 + int(max(facts.arguments.max(initial=0), self._tables.bindings.max()))
        blocks = 1 + int(facts.block.max(initial=0))
        self._shape = (blocks, len(program.predicates), *[self._radix] * self._arity)
        keys = np.ravel_multi_index((facts.block, facts.predicate, *facts.arguments.T), self._shape)
        self._keys, self._truth = np.empty(0, np.int64), np.empty(0)
        self._raise_to(keys[facts.truth > 0], facts.truth[facts.truth > 0])

    def chain_forward(self) -> None:
        plans, changed = self._tables.every_rule, np.arange(len(self._keys))
        conclusions = self._tables.conclusions
        while len(changed):
            matches, keys, atoms = self._violable(self._join(plans, changed))
            predicate = conclusions.predicate[matches.rule]
            room = np.broadcast_to(matches.room[:, None], keys.shape)
            raised = (predicate != NOTHING) & self._tables.inferred[predicate]
            raised &= room > np.where(atoms == ABSENT, 0, self._truth[atoms]) + _ROUNDING
            plans, changed = self._tables.consequences, self._raise_to(keys[raised], room[raised])

    def grounding(self) -> Grounding:
        tables = self._tables
        matches, _, conclusions = self._violable(
            self._join(tables.every_rule, np.arange(len(self._keys)))
        )
        conditions = self._find(self._keys_of(tables.conditions, matches))
        # A rule that concludes one of its own conditions always holds.
        circular = (conditions[:, :, None] == conclusions[:, None]) & (conclusions >= 0)[:, None]
        kept = np.flatnonzero(~circular.any(axis=(1, 2)))
        kept = kept[matches.block[kept].argsort(kind="stable")]
        matches, conditions, conclusions = matches.take(kept), conditions[kept], conclusions[kept]

        # Distance to satisfaction: 1 - sum(1 - condition) - sum(conclusion).
        literals = np.hstack([conditions, conclusions])
        row, column = np.nonzero(literals != ABSENT)
        atom, sign = literals[row, column], np.where(column < conditions.shape[1], 1.0, -1.0)
        inferred = tables.inferred[self._atoms.predicate]
        free = inferred[atom]
        constant = np.where(free, 0, sign * self._truth[atom]) - (sign > 0)
        hinges = Hinges(
            block=matches.block,
            weight=tables.weight[matches.rule],
            squared=tables.squared[matches.rule],
            offset=np.ones(len(kept)) + np.bincount(row, constant, len(kept)),
            row=row[free],
            column=(inferred.cumsum() - 1)[atom[free]],
            coefficient=sign[free],
            variable_block=self._atoms.block[inferred],
        )
        unknown = np.flatnonzero(inferred)
        return Grounding(
            self._atoms, unknown, matches.rule, matches.bindings, conditions, conclusions, hinges
        )

    def _raise_to(self, keys: Ints, truth: Floats) -> Ints:
        """Add atoms or raise their truth, and return their new positions."""
        if len(self._keys) and not len(keys):
            return keys
        known, known_truth = self._keys, self._truth
        merged = np.sort(np.concatenate([known, keys]))
        self._keys = merged[np.diff(merged, prepend=-1) > 0]
        self._truth = np.zeros(len(self._keys))
        positions = self._keys.searchsorted(keys)
        np.maximum.at(self._truth, positions, truth)
        changed = np.flatnonzero(self._truth)
        kept = self._keys.searchsorted(known)
        self._truth[kept] = np.maximum(self._truth[kept], known_truth)
        self._index()
        return changed

    def _index(self) -> None:
        """List each atom under each of its arguments, and once under none."""
        block, predicate, *arguments = np.unravel_index(self._keys, self._shape)
        self._atoms = Atoms(block, predicate, np.stack(arguments, axis=1), self._truth)
        entries = np.concatenate(
            [
                self._entry(block, predicate, position, value)
                for position, value in enumerate([*arguments, np.zeros_like(block)])
            ]
        )
        order = entries.argsort(kind="stable")
        self._entries, self._entry_atom = entries[order], order % max(len(block), 1)

    def _entry(self, block: Ints, predicate: Ints, position: Ints | int, value: Ints) -> Ints:
        blocks, predicates = self._shape[:2]
        entry: Ints = ((position * blocks + block) * predicates + predicate) * self._radix + value
        return entry

    def _join(self, plans: Plans, triggers: Ints) -> _Matches:
        """Every binding of a plan whose first condition is a trigger and whose body can be true."""
        predicate = self._atoms.predicate[triggers]
        source, plan = _runs(plans.first[predicate], plans.count[predicate])
        atom, rule = triggers[source], plans.rule[plan]
        bindings = self._tables.bindings.take(rule, axis=0)
        rows = _Matches(rule, self._atoms.block[atom], bindings, np.ones(len(atom)))
        finished, steps = [], plans.steps.predicate.shape[1]
        for step in range(1, steps):
            viable = self._unify(rows, plans.steps.slot[:, step - 1].take(plan, axis=0), atom)
            done = plans.steps.predicate[plan, step] == NOTHING
            finished.append(rows.take(np.flatnonzero(viable & done)))
            going = np.flatnonzero(viable & ~done)
            source, atom = self._candidates(plans, step, plan[going], rows, going)
            rows, plan = rows.take(going[source]), plan[going[source]]
        if len(plan):
            viable = self._unify(rows, plans.steps.slot[:, -1].take(plan, axis=0), atom)
            rows = rows.take(np.flatnonzero(viable))
        return _Matches(*map(np.concatenate, zip(*finished, rows, strict=True)))

    def _candidates(
        self, plans: Plans, step: int, plan: Ints, rows: _Matches, going: Ints
    ) -> tuple[Ints, Ints]:
        """Pairs of a row among ``going`` and an atom that agrees with it on one argument."""
        position = plans.lookup[plan, step]
        bound = position < self._arity
        slot = plans.steps.slot[plan, step, position * bound] * bound
        predicate = plans.steps.predicate[plan, step]
        wanted = self._entry(rows.block[going], predicate, position, rows.bindings[going, slot])
        first = self._entries.searchsorted(wanted)
        count = self._entries.searchsorted(wanted, side="right") - first
        if count.sum() > MAX_JOIN_ROWS:
            worst = self._program.rules[np.bincount(plans.rule[plan], count).argmax()]
            raise TooManyGroundingsError(
                worst.where,
                f"grounding takes more than {MAX_JOIN_ROWS:,} rows, and this rule takes most",
                "Let the atoms of its body share more variables",
            )
        source, entry = _runs(first, count)
        return source, self._entry_atom[entry]

    def _unify(self, rows: _Matches, slots: Ints, atom: Ints) -> Flags:
        """Bind each row to its atom in place, and tell which rows are still viable."""
        rows.room[:] -= 1 - self._truth[atom]
        viable = rows.room > _ROUNDING
        cells = rows.bindings.reshape(-1)
        starts = np.arange(0, cells.size, rows.bindings.shape[1])
        for slot, argument in zip(slots.T, self._atoms.arguments.T, strict=True):
            cell, value = starts + slot, argument[atom]
            before = cells[cell]
            viable &= (before == UNBOUND) | (before == value)
            cells[cell] = value
        return viable

    def _violable(self, matches: _Matches) -> tuple[_Matches, Ints, Ints]:
        """Matches that no comparison or fact satisfies, with their conclusions' keys and atoms."""
        keys = self._keys_of(self._tables.conclusions, matches)
        atoms = self._find(keys)
        inferred = self._tables.inferred[self._atoms.predicate]
        observed = np.append(np.where(inferred, 0, self._truth), 0)  # ABSENT reads the last.
        for column in atoms.T:
            matches.room[:] -= observed[column]
        violable = matches.room > _ROUNDING
        for comparison in self._tables.comparisons.swapaxes(0, 1):
            left, right, equal = comparison.take(matches.rule, axis=0).T
            violable &= (_values(matches, left) == _values(matches, right)) == equal
        kept = np.flatnonzero(violable)
        return matches.take(kept), keys.take(kept, axis=0), atoms.take(kept, axis=0)

    def _keys_of(self, table: AtomTable, matches: _Matches) -> Ints:
        predicate = table.predicate.take(matches.rule, axis=0).T
        keys = matches.block * self._shape[1] + predicate
        for slot in table.slot.take(matches.rule, axis=0).T:
            keys = keys * self._radix + _values(matches, slot)
        return np.where(predicate == NOTHING, ABSENT, keys).T

    def _find(self, keys: Ints) -> Ints:
        position = self._keys.searchsorted(keys)
        return np.where(np.append(self._keys, ABSENT - 1)[position] == keys, position, ABSENT)


def _values(matches: _Matches, slot: Ints) -> Ints:
    """Each match's value in its own slot, which the last axis of ``slot`` gives."""
    bindings = matches.bindings
    return bindings.take(np.arange(0, bindings.size, bindings.shape[1]) + slot)


def _runs(first: Ints, count: Ints) -> tuple[Ints, Ints]:
    """The members of the ranges ``[first, first + count)``, each after the index of its range."""
    source = np.arange(len(count)).repeat(count)
    return source, np.arange(len(source)) + (first - count.cumsum() + count)[source]
