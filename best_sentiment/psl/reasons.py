"""Putting a derivation into words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from best_sentiment.psl.derivations import Step
from best_sentiment.psl.programs import load_program

# In the past tense, so that a verb fits a holder of any number.
_WORDING = {
    "1.1": "{Y} puts {S} in favour of {T}",
    "1.2": "{Y} puts {S} against {T}",
    "2.1": "{S} welcomed {C}, a view that {H} held",
    "2.2": "{S} welcomed {C}, a view in favour of {T}",
    "2.3": "{S} welcomed {C}, a view against {T}",
    "2.4": "{S} objected to {C}, a view that {H} held",
    "2.5": "{S} objected to {C}, a view in favour of {T}",
    "2.6": "{S} objected to {C}, a view against {T}",
    "3.1": "{S} welcomed {X}, and {A} did it",
    "3.2": "{S} welcomed {X}, which is good for {H}",
    "3.3": "{S} welcomed {X}, which is bad for {H}",
    "3.4": "{S} objected to {X}, and {A} did it",
    "3.5": "{S} objected to {X}, which is good for {H}",
    "3.6": "{S} objected to {X}, which is bad for {H}",
    "3.7": "{S} favoured {A}, and {X} is their doing",
    "3.8": "{S} favoured {H}, which {X} benefited",
    "3.9": "{S} favoured {H}, which {X} harmed",
    "3.10": "{S} opposed {A}, and {X} is their doing",
    "3.11": "{S} opposed {H}, which {X} benefited",
    "3.12": "{S} opposed {H}, which {X} harmed",
    "4.1": "{S} welcomed {X}, which came from {A}",
    "4.2": "{S} objected to {X}, which came from {A}",
    "4.3": "{S} favoured {X}, and {T} is listed with it",
    "4.4": "{S} opposed {X}, and {T} is listed with it",
}
_HOLDERS = {"writer": "the writer", "unnamed": "someone unnamed"}
# A variable or a constant, but not a predicate.
_TERM = re.compile(r"""['"]\w*['"]|\b[A-Za-z]\w*\b(?!\s*\()""")


def in_words(chain: Sequence[Step], labels: Sequence[str] | Mapping[int, str]) -> tuple[str, ...]:
    """One line for each step, given each node's label. A user's own rule is shown ground."""
    return tuple(
        _template(step.rule.text).format_map(_Quoted(step.nodes, labels))
        + f" (rule {step.rule.name})"
        for step in chain
    )


class _Quoted:
    def __init__(self, nodes: Mapping[str, int], labels: Sequence[str] | Mapping[int, str]) -> None:
        self._nodes, self._labels = nodes, labels

    def __getitem__(self, term: str) -> str:
        label = self._labels[self._nodes[term]]
        return _HOLDERS.get(label, f"'{label}'")


@lru_cache(maxsize=256)
def _template(text: str) -> str:
    # Matched by text, because a user's rule may borrow a name and mean something else.
    for rule in load_program("default").rules:
        if rule.text == text and rule.name in _WORDING:
            return _WORDING[rule.name]
    return _TERM.sub(lambda term: "{" + term[0].replace('"', "'") + "}", text)
