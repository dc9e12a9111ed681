"""Grounding and solving, against exhaustive grounding and SciPy's SLSQP."""

import itertools
import random

import numpy as np
import pytest
from scipy.optimize import LinearConstraint, minimize

from best_sentiment.errors import BestSentimentWarning
from best_sentiment.psl import solver
from best_sentiment.psl.grounding import Atoms, ground
from best_sentiment.psl.rules import Predicate, parse_program

PREDICATES = (
    Predicate("P", ("n",), inferred=True),
    Predicate("Q", ("n", "n"), inferred=True),
    Predicate("A", ("n",)),
    Predicate("B", ("n", "n")),
)
DOMAIN = range(3)
UNKNOWNS = [("P", x) for x in DOMAIN] + [("Q", x, y) for x in DOMAIN for y in DOMAIN]
EXPONENTS = {"linear": [""], "squared": ["^2"], "mixed": ["", "^2"]}


def random_program(rng, exponents):
    def atom(terms):
        predicate = rng.choice(PREDICATES)
        return f"{predicate.name}({', '.join(rng.choice(terms) for _ in predicate.kinds)})"

    clauses = ["A(X) -> P(X)", "B(X, Y) -> Q(X, Y)", "!P(X)", "!Q(X, Y)"]
    for _ in range(4):
        body = [atom(["X", "Y", "Z", "'0'"]) for _ in range(rng.randint(0, 2))]
        body.insert(rng.randint(0, len(body)), rng.choice(["P(X)", "Q(X, Y)", "Q(Y, X)"]))
        terms = [term for term in ("X", "Y", "Z", "'0'") if term in "".join(body)]
        if rng.random() < 0.4:
            body.append(f"({rng.choice(terms)} {rng.choice(['!=', '=='])} {rng.choice(terms)})")
        head = [rng.choice(["", "", "!"]) + atom(terms) for _ in range(rng.randint(1, 2))]
        clauses.append(f"{' & '.join(body)} -> {' | '.join(head)}")
    weights = [rng.uniform(0.05, 0.5) if c[0] == "!" else rng.uniform(0.2, 5) for c in clauses]
    lines = [f"{w}: {c} {rng.choice(exponents)}" for w, c in zip(weights, clauses, strict=True)]
    return parse_program("\n".join(lines), PREDICATES, {0: "n"})


def random_facts(rng):
    atoms = [("A", x) for x in DOMAIN] + [("B", x, y) for x in DOMAIN for y in DOMAIN]
    return {atom: rng.choice([1.0, rng.random()]) for atom in atoms if rng.random() < 0.6}


def solve(program, blocks):
    rows = [
        (block, "PQAB".index(name), (*arguments, 0)[:2], truth)
        for block, facts in enumerate(blocks)
        for (name, *arguments), truth in facts.items()
    ]
    grounding = ground(program, Atoms(*map(np.array, zip(*rows, strict=True))))
    truth, results = grounding.solve(), [{} for _ in blocks]
    for atom in grounding.unknown:
        block, index, arguments, _ = (column[atom] for column in grounding.atoms)
        name, kinds, _ = PREDICATES[index]
        results[block][name, *arguments[: len(kinds)]] = truth[atom]
    return results


def every_hinge(program, facts):
    for rule in program.rules:
        conditions, conclusions, comparisons = rule.clause
        variables = [term for term in rule.clause.kinds if term != "'0'"]
        for values in itertools.product(DOMAIN, repeat=len(variables)):
            value = {"'0'": 0, **dict(zip(variables, values, strict=True))}
            if any((value[a] == value[b]) != equal for a, b, equal in comparisons):
                continue
            row, offset = np.zeros(len(UNKNOWNS)), 1 - len(conditions)
            for sign, atoms in (1, conditions), (-1, conclusions):
                for predicate, terms in atoms:
                    atom = (predicate.name, *(value[term] for term in terms))
                    if predicate.inferred:
                        row[UNKNOWNS.index(atom)] += sign
                    else:
                        offset += sign * facts.get(atom, 0)
            if offset + row.clip(0).sum() > 0:
                yield row, offset, rule.weight, 1 + rule.squared


def least_objective(matrix, offset, weight, power):
    """With a slack for each hinge, the problem is smooth and has linear constraints."""
    n, constraints = len(UNKNOWNS), np.hstack([-matrix, np.eye(len(offset))])
    results = [
        minimize(
            lambda z: weight @ z[n:] ** power,
            np.r_[np.full(n, start), (matrix.sum(axis=1) * start + offset).clip(0) + 1],
            jac=lambda z: np.r_[np.zeros(n), weight * power * z[n:] ** (power - 1)],
            bounds=[(0, 1)] * n + [(0, None)] * len(offset),
            constraints=LinearConstraint(constraints, lb=offset),
            method="SLSQP",
            options={"ftol": 1e-10, "maxiter": 500},
        )
        for start in (0.25, 0.75)  # SLSQP now and then stalls short of the optimum.
    ]
    return min(result.fun for result in results)


@pytest.mark.parametrize("kind", EXPONENTS)
@pytest.mark.parametrize("seed", range(12))
def test_the_objective_matches_an_independent_solver(kind, seed):
    rng = random.Random(seed)
    program, facts = random_program(rng, EXPONENTS[kind]), random_facts(rng)
    matrix, offset, weight, power = map(np.array, zip(*every_hinge(program, facts), strict=True))
    (truth,) = solve(program, [facts])
    x = np.array([truth.get(atom, 0.0) for atom in UNKNOWNS])
    objective = weight @ (matrix @ x + offset).clip(0) ** power
    assert objective == pytest.approx(least_objective(matrix, offset, weight, power), abs=1e-4)


@pytest.mark.parametrize("kind", EXPONENTS)
def test_a_block_has_the_same_bits_in_any_batch(kind):
    rng = random.Random(1)
    program, blocks = random_program(rng, EXPONENTS[kind]), [random_facts(rng) for _ in range(12)]
    alone = [solve(program, [facts])[0] for facts in blocks]
    assert solve(program, blocks) == alone
    assert solve(program, blocks[::-1]) == alone[::-1]


def test_only_atoms_that_a_rule_can_raise_are_unknowns():
    rules = "1: A(X) -> P(X)\n1: P(X) & B(X, Y) -> P(Y)\n0: B(X, Y) -> Q(X, Y)"
    facts = {("A", 0): 0.75, ("B", 0, 1): 0.5, ("B", 1, 2): 0.75, ("B", 3, 4): 1.0}
    assert solve(parse_program(rules, PREDICATES, {}), [facts]) == [
        {("P", 0): 0.75, ("P", 1): 0.25}
    ]


def test_running_out_of_steps_is_a_warning(monkeypatch):
    monkeypatch.setattr(solver, "MAX_STEPS", 10)
    rng = random.Random(0)
    with pytest.warns(BestSentimentWarning, match="approximate"):
        solve(random_program(rng, [""]), [random_facts(rng)])
