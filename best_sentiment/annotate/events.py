"""Events that are good or bad for someone, with their agents and themes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.encoder.runtime import Encoding
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.package_data import RESOURCES
from best_sentiment.psl.evidence import MAX_EVENTS, MAX_ROLES, Event

_NEGATORS = frozenset(("not", "never", "no", "without", "cannot", "nor", "nobody"))
# What these govern did not happen: "failed to stop".
_FAILURES = frozenset(
    ("fail", "fails", "failed", "failing", "failure", "unable", "refuse", "refuses", "refused")
)
_LIKELY_ROLE = 0.3


class Effect(NamedTuple):
    """The shares of a word's senses that are good and bad for its theme.

    ``on_subject`` is +1 or -1 for a verb like "thrive" or "die", which affects its subject when it
    has no object.
    """

    good: float
    bad: float
    on_subject: int = 0


#: Effects by a word's lower-case form and the first letter of its tag.
EffectLexicon = Mapping[tuple[str, str], Effect]


@cache
def shipped_effects() -> EffectLexicon:
    text = (RESOURCES / "lexicons" / "effects.tsv").read_text("utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    return {
        (form, part[0].upper()): Effect(float(good), float(bad), "-0+".index(subject) - 1)
        for forms, part, good, bad, subject in rows
        if part in ("verb", "noun")
        for form in forms.split()
    }


def find_events(sentence: AnnotatedSentence, effects: EffectLexicon) -> list[Event]:
    """The sentence's events, with their roles. One that is negated or fails has no agent.

    Its effect needs no flipping here, since the classifier flips the attitude: who is glad that
    "they did not kill the bill" is against the killing, and so for the bill.
    """
    encoding, words = sentence.encoding, [word.lower() for word in sentence.words]
    assert encoding is not None
    events = []
    parts = zip(words, sentence.tags, sentence.opinion_words.tolist(), strict=True)
    for node, (word, tag, opinion) in enumerate(parts, FIRST_WORD):
        # Failing the effect lexicon, a word of praise or blame is good or bad for its theme.
        is_event = tag[0] == "V" or (tag[0] == "N" and any(opinion))
        if not (effect := effects.get((word, tag[0]), Effect(*opinion) if is_event else None)):
            continue
        agents, themes = (_fillers(encoding, role, node) for role in ("agent", "theme"))
        good, bad = effect.good, effect.bad
        if effect.on_subject and not themes:
            agents, themes = {}, agents
            good, bad = float(effect.on_subject > 0), float(effect.on_subject < 0)
        if _is_negated(encoding, words, node):
            agents = {}
        if agents or themes:
            events.append(Event(node, agents, themes, good, bad))
    return events[:MAX_EVENTS]


def _fillers(encoding: Encoding, role: str, node: int) -> dict[int, float]:
    scores = encoding.links(role)[node].tolist()
    fillers = [
        (filler, score)
        for filler, score in enumerate(scores)
        if score > _LIKELY_ROLE and filler >= FIRST_WORD and filler != node
    ]
    return dict(fillers[:MAX_ROLES])


def _is_negated(encoding: Encoding, words: list[str], node: int) -> bool:
    parents = encoding.links("parent").argmax(1).tolist()
    parent = parents[node]
    failed = FIRST_WORD <= parent < node and words[parent - FIRST_WORD] in _FAILURES
    negations = sum(
        (word in _NEGATORS or word.endswith("n't"))
        and (parents[other] == node or (failed and parents[other] == parent))
        for other, word in enumerate(words[: node - FIRST_WORD], FIRST_WORD)
    )
    return (negations + failed) % 2 == 1
