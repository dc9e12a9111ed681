"""+/-effect events, with agents and themes scored by two SVMs (Section 4.4)."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator
from operator import itemgetter

from best_sentiment.annotate.events import Effect, EffectLexicon
from best_sentiment.encoder.spec import FIRST_WORD, NO_LINK
from best_sentiment.psl.evidence import MAX_ROLES, Event
from research.corpora.treebank import TreeWord
from research.deng_wiebe.parse import Parse
from research.deng_wiebe.svm import Svm, matrix_of
from research.rebuild.syntax import Tree, tag_of

_ROLES = ("agent", "theme")
# Reaches the last word of a name that is the subject of a governing verb.
_MAX_STEPS = 3
_COST = 0.1
_FUNCTION_TAGS = frozenset(("IN", "TO", "POS", "AUX"))


class EventFinder:
    """Learns roles from a treebank's subjects and objects, for the words of an effect lexicon."""

    def __init__(
        self, effects: EffectLexicon, treebank: Iterable[tuple[str, list[TreeWord]]]
    ) -> None:
        self._effects = effects
        rows = []
        labels: dict[str, list[bool]] = {role: [] for role in _ROLES}
        for text, words in treebank:
            tree = Tree(words)
            parse = _parse_of(text, tree)
            for event, _, nouns in self._candidates(parse):
                rows += [_features(parse, event, noun) for noun in nouns]
                for role, fillers in zip(_ROLES, tree.roles(event - FIRST_WORD), strict=True):
                    heads = {FIRST_WORD + tree.head_word(filler) for filler in fillers}
                    labels[role] += [noun in heads for noun in nouns]
        matrix = matrix_of(rows)
        self._svms = [Svm(role, matrix, labels[role], _COST) for role in _ROLES]

    def __call__(self, parse: Parse) -> list[Event]:
        candidates = list(self._candidates(parse))
        matrix = matrix_of(
            [_features(parse, x, noun) for x, _, near in candidates for noun in near]
        )
        scores = [iter(svm.scores(matrix)) for svm in self._svms]
        events = []
        for node, effect, nouns in candidates:
            agents, themes = (_best({noun: next(each) for noun in nouns}) for each in scores)
            events.append(Event(node, agents, themes, effect.good, effect.bad))
        return events

    def _candidates(self, parse: Parse) -> Iterator[tuple[int, Effect, list[int]]]:
        """Each event, with the nouns near it in the parse."""
        nouns = [node for node in parse.mentions if not parse.is_verb(node)]
        for event in parse.mentions:
            effect = self._effects.get((parse.words[event], parse.tags[event][0]))
            if effect and (effect.good or effect.bad):
                yield (
                    event,
                    effect,
                    [x for x in nouns if 0 < len(parse.path(event, x)) <= _MAX_STEPS],
                )


def _parse_of(text: str, tree: Tree) -> Parse:
    return Parse(
        [word.span.of(text) for word in tree.words],
        [tag_of(word) for word in tree.words],
        [NO_LINK if word.head < 0 else FIRST_WORD + word.head for word in tree.words],
        {FIRST_WORD + tree.head_word(index) for index in tree.mentions()},
    )


def _features(parse: Parse, event: int, noun: int) -> dict[str, float]:
    side = "before" if noun < event else "after"
    shape = " ".join([side, *(step.split()[0] for step in parse.path(event, noun))])
    # With no relation labels, function words tell a passive from an active, and "by" from "of".
    form = f"{parse.tags[event]} {_function_words(parse, event)}"
    marker = _function_words(parse, noun)
    names = (
        f"shape {shape} {marker}",
        f"shape and tag {shape} {marker} {parse.tags[event]}",
        f"shape and form {shape} {marker} {form}",
        f"distance {side} {min(abs(noun - event), 6)}",
        f"event {side} {parse.words[event]}",
        f"noun {parse.words[noun]}",
        f"event bigram {side} {parse.words[event - 1]} {parse.tags[event]}",
        f"noun bigram {side} {parse.words[noun - 1]} {parse.tags[noun]}",
    )
    return dict.fromkeys(names, 1.0) | parse.path_features(side, event, noun)


def _function_words(parse: Parse, node: int) -> list[str]:
    return [parse.words[x] for x in parse.children(node) if parse.tags[x] in _FUNCTION_TAGS]


def _best(scores: dict[int, float]) -> dict[int, float]:
    best = heapq.nlargest(MAX_ROLES, scores.items(), key=itemgetter(1))
    return {noun: score for noun, score in best if score}
