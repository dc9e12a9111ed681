"""Putting a derivation into words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from best_sentiment.psl.derivations import Step
from best_sentiment.psl.programs import load_program

_WORDING = {
    "1.1": "{Y} is positive toward {T}",
    "1.2": "{Y} is negative toward {T}",
    "2.1": "glad of {C}, an attitude of {H}",
    "2.2": "glad of {C}, which is positive toward {T}",
    "2.3": "glad of {C}, which is negative toward {T}",
    "2.4": "unhappy with {C}, an attitude of {H}",
    "2.5": "unhappy with {C}, which is positive toward {T}",
    "2.6": "unhappy with {C}, which is negative toward {T}",
    "3.1": "glad of {X}, the doing of {A}",
    "3.2": "glad of {X}, which benefits {H}",
    "3.3": "glad of {X}, which harms {H}",
    "3.4": "unhappy with {X}, the doing of {A}",
    "3.5": "unhappy with {X}, which benefits {H}",
    "3.6": "unhappy with {X}, which harms {H}",
    "3.7": "in favour of {A}, the agent of {X}",
    "3.8": "in favour of {H}, which {X} benefits",
    "3.9": "in favour of {H}, which {X} harms",
    "3.10": "against {A}, the agent of {X}",
    "3.11": "against {H}, which {X} benefits",
    "3.12": "against {H}, which {X} harms",
}
# A variable or a constant, but not a predicate.
_TERM = re.compile(r"""['"]\w*['"]|\b[A-Za-z]\w*\b(?!\s*\()""")


def in_words(chain: Sequence[Step], labels: Sequence[str] | Mapping[int, str]) -> tuple[str, ...]:
    """One line for each step, given each node's label. A user's own rule is shown ground."""
    return tuple(
        _template(step.rule.text).format_map(_Quoted(step.nodes, labels))
        + f": rule {step.rule.name}"
        for step in chain
    )


class _Quoted:
    def __init__(self, nodes: Mapping[str, int], labels: Sequence[str] | Mapping[int, str]) -> None:
        self._nodes, self._labels = nodes, labels

    def __getitem__(self, term: str) -> str:
        return f"'{self._labels[self._nodes[term]]}'"


@lru_cache(maxsize=256)
def _template(text: str) -> str:
    # Matched by text, because a user's rule may borrow a name and mean something else.
    for rule in load_program("psl3").rules:
        if rule.text == text and rule.name in _WORDING:
            return _WORDING[rule.name]
    return _TERM.sub(lambda term: "{" + term[0].replace('"', "'") + "}", text)
