"""The predicates of sentiment rules, and the programs that come with the package."""

from __future__ import annotations

import os
from functools import cache

from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, read_bytes
from best_sentiment.package_data import RESOURCES
from best_sentiment.psl.rules import Predicate, Program, parse_program

NODE, OPINION = "node", "opinion"

PREDICATES = (
    Predicate("PosPair", (NODE, NODE), inferred=True),
    Predicate("NegPair", (NODE, NODE), inferred=True),
    Predicate("ETarget", (OPINION, NODE), inferred=True),
    Predicate("Pos", (OPINION,)),
    Predicate("Neg", (OPINION,)),
    Predicate("Cue", (OPINION, NODE)),
    Predicate("Source", (OPINION, NODE)),
    Predicate("Candidate", (OPINION, NODE)),
    Predicate("GoodFor", (NODE,)),
    Predicate("BadFor", (NODE,)),
    Predicate("Agent", (NODE, NODE)),
    Predicate("Theme", (NODE, NODE)),
    Predicate("PosLeaning", (NODE, NODE)),
    Predicate("NegLeaning", (NODE, NODE)),
    Predicate("Judged", (NODE, NODE)),
    Predicate("Owner", (NODE, NODE)),
    Predicate("Listed", (NODE, NODE)),
)
POS_PAIR, NEG_PAIR, E_TARGET, POS, NEG, CUE, SOURCE, CANDIDATE = range(8)
GOOD_FOR, BAD_FOR, AGENT, THEME, POS_LEANING, NEG_LEANING, JUDGED = range(8, 15)
OWNER, LISTED = range(15, len(PREDICATES))

# The writer and the unnamed holder are the only nodes that every sentence has.
_CONSTANTS = {0: NODE, 1: NODE}
_PARTS = {
    "psl1": ("evidence", "aggregation"),
    "psl2": ("evidence", "aggregation", "opinions"),
    "psl3": ("evidence", "aggregation", "opinions", "effects"),
    "default": ("default",),
}


def load_program(source: StrPath = "default") -> Program:
    """The program named ``default``, ``psl1``, ``psl2`` or ``psl3``, or the one in a rule file."""
    if isinstance(source, str) and source in _PARTS:
        return _packaged(source)
    try:
        lines = read_bytes(source).decode("utf-8-sig").splitlines()
    except UnicodeError as error:
        raise InputError(source, "not UTF-8 text", "Save the rules as UTF-8") from error
    return read_program("\n".join(lines), os.fspath(source))


def read_program(text: str, where: str) -> Program:
    """The program in some rule text over these predicates. Errors name ``where`` and the line."""
    return parse_program(text, PREDICATES, _CONSTANTS, where)


@cache
def _packaged(name: str) -> Program:
    folder = RESOURCES / "rules"
    text = "".join((folder / f"{part}.psl").read_text("utf-8") for part in _PARTS[name])
    return read_program(text, name)
