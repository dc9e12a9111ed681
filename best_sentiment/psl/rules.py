"""Weighted logical rules, read from and written in PSL's own syntax."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from best_sentiment.errors import InputError

MAX_WEIGHT = 1e6
MAX_LITERALS = 12

_COMMENT = re.compile(r"(?://|#)(?P<remark>.*)|/\*(?s:.*?)(?:\*/|(?P<unclosed>\Z))")
_WEIGHT = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_ARROW = re.compile(r"(->|>>|<-|<<)")
_TERM = r"""(?:[A-Za-z]\w*|'\w*'|"\w*")"""
_ATOM = re.compile(rf"([A-Za-z]\w*)\s*\(\s*({_TERM}(?:\s*,\s*{_TERM})*)\s*\)")
_COMPARISON = re.compile(rf"({_TERM})\s*(!=|~=|-|==?)\s*({_TERM})")
_EXAMPLE = "Write one rule a line, such as 1.0: A(X) & !B(X, Y) & (X != Y) -> C(Y) ^2"


class Predicate(NamedTuple):
    """A relation whose atoms are either all observed or all inferred.

    Attributes:
        kinds: What each argument stands for. A variable keeps to one kind within a rule.
    """

    name: str
    kinds: tuple[str, ...]
    inferred: bool = False


class Atom(NamedTuple):
    """A predicate of variables (``X``) and constants (``'0'``)."""

    predicate: Predicate
    terms: tuple[str, ...]


class Comparison(NamedTuple):
    """The demand that two terms be equal, or that they differ."""

    left: str
    right: str
    equal: bool


class Clause(NamedTuple):
    """If all conditions and comparisons hold, then one of the conclusions does.

    A negated atom counts on the other side of the arrow, so a prior has one condition only.
    """

    conditions: tuple[Atom, ...]
    conclusions: tuple[Atom, ...]
    comparisons: tuple[Comparison, ...]

    @property
    def kinds(self) -> dict[str, str]:
        """Each term of the atoms with its kind, in order of appearance."""
        return {
            term: kind
            for atom in self.conditions + self.conclusions
            for term, kind in zip(atom.terms, atom.predicate.kinds, strict=True)
        }


@dataclass(frozen=True, slots=True)
class Rule:
    """A clause and the cost of breaking it.

    Attributes:
        name: The comment that ends its line, or else ``line N``.
        text: The clause as it was written.
        where: Its file and line.
    """

    name: str
    weight: float
    squared: bool
    clause: Clause
    text: str
    where: str

    def __str__(self) -> str:
        return f"{self.weight!r}: {self.text}{' ^2' if self.squared else ''}  // {self.name}"


@dataclass(frozen=True, slots=True)
class Program:
    """Rules, and the predicates that they may use."""

    predicates: tuple[Predicate, ...]
    rules: tuple[Rule, ...]


def parse_program(
    text: str,
    predicates: tuple[Predicate, ...],
    constants: Mapping[int, str],
    where: str = "rules",
) -> Program:
    """Read one rule a line. ``constants`` gives the kind of each constant that rules may name."""
    names: dict[int, str] = {}
    line, position = 1, 0

    def strip_comment(comment: re.Match[str]) -> str:
        nonlocal line, position
        line += text.count("\n", position, comment.start())
        position = comment.start()
        if comment["unclosed"] is not None:
            raise InputError(f"{where}, line {line}", "this comment never ends", "End it with */")
        names[line] = " ".join((comment["remark"] or "").split())
        return "\n" * comment[0].count("\n") or " "

    rules = tuple(
        _RuleParser(predicates, constants, f"{where}, line {number}").rule(
            source.strip(), names.get(number) or f"line {number}"
        )
        for number, source in enumerate(_COMMENT.sub(strip_comment, text).split("\n"), 1)
        if source.strip()
    )
    if not rules:
        raise InputError(where, "holds no rules", _EXAMPLE)
    return Program(predicates, rules)


def format_program(program: Program) -> str:
    """Rule text that reads back as the same rules, names and weights."""
    return "".join(f"{rule}\n" for rule in program.rules)


def is_constant(term: str) -> bool:
    return term.startswith("'")


class _RuleParser:
    def __init__(
        self, predicates: tuple[Predicate, ...], constants: Mapping[int, str], where: str
    ) -> None:
        self._predicates = {predicate.name.upper(): predicate for predicate in predicates}
        self._kinds = {f"'{value}'": kind for value, kind in constants.items()}
        self._where = where
        self._conditions: list[Atom] = []
        self._conclusions: list[Atom] = []
        self._comparisons: list[Comparison] = []

    def rule(self, source: str, name: str) -> Rule:
        weight, colon, rest = (part.strip() for part in source.partition(":"))
        if not colon and source.endswith("."):
            raise self._error("hard constraints are not supported", "Give the rule a large weight")
        if not colon or not _WEIGHT.fullmatch(weight):
            raise self._error("the rule does not start with a weight and a colon")
        if not 0 <= float(weight) <= MAX_WEIGHT:
            raise self._error("the weight is out of range", f"Use one from 0 to {MAX_WEIGHT:.0f}")
        text, caret, exponent = (part.strip() for part in rest.partition("^"))
        if caret and exponent not in ("1", "2"):
            raise self._error("only ^1 or ^2 can end a rule")
        return Rule(name, float(weight), exponent == "2", self._clause(text), text, self._where)

    def _clause(self, text: str) -> Clause:
        match _ARROW.split(text):
            case [body, "->" | ">>", head] | [head, "<-" | "<<", body]:
                self._side(body, in_body=True)
                self._side(head, in_body=False)
            case [head]:
                self._side(head, in_body=False)
            case _:
                raise self._error("the rule has more than one arrow")
        clause = Clause(tuple(self._conditions), tuple(self._conclusions), tuple(self._comparisons))
        self._check(clause)
        return clause

    def _side(self, text: str, *, in_body: bool) -> None:
        if ("|" if in_body else "&") in text:
            raise self._error(
                "a body can only join atoms with &, and a head only with |",
                "Split the rule into several",
            )
        # A side has one operator, so its grouping only needs to balance.
        if text.count("(") != text.count(")"):
            raise self._error("the parentheses do not match")
        for literal in re.split(r"&&?|\|\|?", text):
            self._literal(literal.strip(), in_body=in_body)

    def _literal(self, text: str, *, in_body: bool) -> None:
        core = text.lstrip("!~( \t")
        prefix = text.removesuffix(core)
        found = _ATOM.match(core) or _COMPARISON.match(core)
        if not found or core[found.end() :].strip(") \t"):
            if re.search(r"[+*=<>]", text):
                raise self._error("arithmetic rules are not supported")
            raise self._error(f"cannot read {text[:60]!r} as an atom")
        if prefix.lstrip("( \t").count("(") > core[found.end() :].count(")"):
            raise self._error("a group of atoms cannot be negated", "Negate each atom")
        is_condition = in_body == ((prefix.count("!") + prefix.count("~")) % 2 == 0)
        if found.re is _COMPARISON:
            equal = found[2].startswith("=") == is_condition
            self._comparisons.append(Comparison(self._term(found[1]), self._term(found[3]), equal))
        else:
            atom = self._atom(found[1], tuple(map(self._term, found[2].split(","))))
            (self._conditions if is_condition else self._conclusions).append(atom)

    def _term(self, text: str) -> str:
        term = text.strip().replace('"', "'")
        if is_constant(term) and term not in self._kinds:
            known = "".join(f" or {other}" for other in self._kinds if is_constant(other))
            raise self._error(f"unknown constant {term}", f"Use a variable{known}")
        return term

    def _atom(self, name: str, terms: tuple[str, ...]) -> Atom:
        predicate = self._predicates.get(name.upper())
        if predicate is None:
            known = ", ".join(other.name for other in self._predicates.values())
            raise self._error(f"unknown predicate {name}", f"Use one of {known}")
        usage = f"{predicate.name}({', '.join(predicate.kinds)})"
        if len(terms) != len(predicate.kinds):
            raise self._error(
                f"wrong number of arguments for {name}: {len(terms)}", f"Write {usage}"
            )
        for term, kind in zip(terms, predicate.kinds, strict=True):
            if self._kinds.setdefault(term, kind) != kind:
                raise self._error(
                    f"{term} is used both as {self._kinds[term]} and as {kind}",
                    f"Give each its own variable, following {usage}",
                )
        return Atom(predicate, terms)

    def _check(self, clause: Clause) -> None:
        if sum(map(len, clause)) > MAX_LITERALS:
            raise self._error(f"the rule has more than {MAX_LITERALS} parts", "Shorten it")
        bound = {term for atom in clause.conditions for term in atom.terms}
        compared = [term for left, right, _ in clause.comparisons for term in (left, right)]
        for term in (*clause.kinds, *compared):
            if term not in bound and not is_constant(term):
                raise self._error(
                    f"nothing says what {term} ranges over",
                    "Use it in an atom of the body that is not negated",
                )
        if not clause.conditions:
            raise self._error("the rule has no condition")
        if not any(atom.predicate.inferred for atom in clause.conditions + clause.conclusions):
            inferred = ", ".join(p.name for p in self._predicates.values() if p.inferred)
            raise self._error("the rule has nothing to infer", f"Use one of {inferred} in it")

    def _error(self, cause: str, next_step: str = _EXAMPLE) -> InputError:
        return InputError(self._where, cause, next_step)
