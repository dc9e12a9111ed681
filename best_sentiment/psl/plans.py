"""A program's rules as padded tables, so that one array operation serves every rule at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from best_sentiment.psl.rules import Atom, Clause, Program, is_constant

UNBOUND = -1
#: The predicate that pads a table of atoms.
NOTHING = -1
#: Pads an atom's terms. Slot 0 of every rule holds it, and every fact is padded with its value.
_ZERO = "'0'"


def slots(clause: Clause) -> list[str]:
    """The terms of a clause, in the order in which a row of bindings holds their values."""
    compared = (term for left, right, _ in clause.comparisons for term in (left, right))
    return list(dict.fromkeys((_ZERO, *clause.kinds, *compared)))


class AtomTable:
    """Rows of atoms, each row from one clause.

    Attributes:
        predicate: By row and atom, the predicate's index or ``NOTHING``.
        slot: By row, atom and argument, the slot that holds its value.
    """

    def __init__(self, program: Program, rows: Sequence[tuple[Clause, Sequence[Atom]]]) -> None:
        width = max((len(atoms) for _, atoms in rows), default=0)
        arity = max(len(predicate.kinds) for predicate in program.predicates)
        self.predicate = np.full((len(rows), width), NOTHING)
        self.slot = np.zeros((len(rows), width, arity), np.int64)
        for row, (clause, atoms) in enumerate(rows):
            terms = slots(clause)
            for column, atom in enumerate(atoms):
                self.predicate[row, column] = program.predicates.index(atom.predicate)
                self.slot[row, column, : len(atom.terms)] = [terms.index(t) for t in atom.terms]


class Plans:
    """Orders in which to join rules' conditions, each set off by an atom of its first condition.

    Attributes:
        rule: The rule of each plan. Plans are sorted by the predicate that sets them off.
        first, count: By predicate, the run of plans that it sets off.
        lookup: By plan and step, an argument that is already bound, or the arity if none is.
    """

    def __init__(self, program: Program, starts: Sequence[tuple[int, Atom]]) -> None:
        starts = sorted(starts, key=lambda start: program.predicates.index(start[1].predicate))
        clauses = [program.rules[rule].clause for rule, _ in starts]
        orders = [_order(c, atom) for c, (_, atom) in zip(clauses, starts, strict=True)]
        self.rule = np.array([rule for rule, _ in starts], np.int64)
        self.steps = AtomTable(program, list(zip(clauses, orders, strict=True)))
        self.count = np.bincount(
            self.steps.predicate[:, :1].ravel(), minlength=len(program.predicates)
        )
        self.first = self.count.cumsum() - self.count
        self.lookup = np.full_like(self.steps.predicate, self.steps.slot.shape[2])
        for plan, order in enumerate(orders):
            for step, atom in enumerate(order):
                if bound := _bound_arguments(atom, order[:step]):
                    self.lookup[plan, step] = bound[0]


class Tables:
    """All that grounding needs to know of a program. Rules of weight 0 get no plans.

    Attributes:
        bindings: By rule and slot, a constant's value or ``UNBOUND``.
        comparisons: By rule and comparison: two slots, and whether they must be equal.
        every_rule: One plan for each rule.
        consequences: For each rule that infers atoms, a plan from each inferred condition.
    """

    def __init__(self, program: Program) -> None:
        clauses = [rule.clause for rule in program.rules]
        self.inferred = np.array([predicate.inferred for predicate in program.predicates])
        self.weight = np.array([rule.weight for rule in program.rules])
        self.squared = np.array([rule.squared for rule in program.rules])
        self.conditions = AtomTable(program, [(c, c.conditions) for c in clauses])
        self.conclusions = AtomTable(program, [(c, c.conclusions) for c in clauses])
        self.bindings = np.full((len(clauses), max(len(slots(c)) for c in clauses)), UNBOUND)
        most = max(len(clause.comparisons) for clause in clauses)
        self.comparisons = np.tile([0, 0, 1], (len(clauses), most, 1))
        for rule, clause in enumerate(clauses):
            terms = slots(clause)
            for slot, term in enumerate(terms):
                if is_constant(term):
                    self.bindings[rule, slot] = int(term.strip("'"))
            for column, (left, right, equal) in enumerate(clause.comparisons):
                self.comparisons[rule, column] = terms.index(left), terms.index(right), equal
        active = [(rule, clause) for rule, clause in enumerate(clauses) if self.weight[rule]]
        self.every_rule = Plans(program, [(rule, c.conditions[0]) for rule, c in active])
        self.consequences = Plans(
            program,
            [
                (rule, atom)
                for rule, clause in active
                if any(conclusion.predicate.inferred for conclusion in clause.conclusions)
                for atom in clause.conditions
                if atom.predicate.inferred
            ],
        )


@lru_cache(maxsize=8)
def tables_of(program: Program) -> Tables:
    return Tables(program)


def _order(clause: Clause, start: Atom) -> list[Atom]:
    """The conditions from ``start`` on, with those that can multiply the rows least first."""
    order, rest = [start], list(clause.conditions)
    rest.remove(start)

    def growth(atom: Atom) -> tuple[bool, int]:
        bound = len(_bound_arguments(atom, order))
        return not bound, len(atom.terms) - bound

    while rest:
        order.append(min(rest, key=growth))
        rest.remove(order[-1])
    return order


def _bound_arguments(atom: Atom, earlier: Sequence[Atom]) -> list[int]:
    known = {term for other in earlier for term in other.terms}
    return [i for i, term in enumerate(atom.terms) if term in known or is_constant(term)]
