"""Events that are good or bad for someone, with their agents and themes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

from best_sentiment.annotate.parse import Parse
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
# These lead to whom a good or bad thing befalls: "an insult to", "a burden on".
_TO_THEME = frozenset(("to", "on", "upon", "for", "at", "toward", "towards", "against"))
# These say what any act is, whatever its own word: "a vote against".
_PREPOSITION_EFFECTS = {"against": (0.0, 1.0), "for": (1.0, 0.0)}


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


def find_events(sentence: AnnotatedSentence, parse: Parse, effects: EffectLexicon) -> list[Event]:
    """The sentence's events, with their roles. One that is negated or fails has no agent.

    Its effect needs no flipping here, since the classifier flips the attitude: who is glad that
    "they did not kill the bill" is against the killing, and so for the bill.
    """
    encoding = sentence.encoding
    assert encoding is not None
    events, prepositions = [], [x for x in _PREPOSITION_EFFECTS if x in parse.words]
    parts = zip(
        parse.words[FIRST_WORD:], sentence.tags, sentence.opinion_words.tolist(), strict=True
    )
    for node, (word, tag, opinion) in enumerate(parts, FIRST_WORD):
        # Failing the effect lexicon, a word of praise or blame is good or bad for its theme.
        is_event = tag[0] == "V" or (tag[0] in "NJ" and any(opinion))
        effect = effects.get((word, tag[0]), Effect(*opinion) if is_event else None)
        sides = [x for x in prepositions if parse.objects(node, (x,))]
        if not (effect or sides):
            continue
        agents, themes = (_fillers(encoding, role, node) for role in ("agent", "theme"))
        good, bad, on_subject = effect or Effect(0, 0)
        if sides and (sides[0] == "against" or not (good or bad)):
            themes = dict.fromkeys(parse.objects(node, sides[:1]), 1.0)
            good, bad = _PREPOSITION_EFFECTS[sides[0]]
        elif on_subject and not themes:
            agents, themes = {}, agents
            good, bad = float(on_subject > 0), float(on_subject < 0)
        elif not themes:
            themes = dict.fromkeys(parse.objects(node, _TO_THEME), 1.0)
        if _is_negated(parse, node):
            agents = {}
        if agents or themes:
            events.append(Event(node, agents, dict(islice(themes.items(), MAX_ROLES)), good, bad))
    return events[:MAX_EVENTS]


def _fillers(encoding: Encoding, role: str, node: int) -> dict[int, float]:
    scores = encoding.links(role)[node].tolist()
    fillers = [
        (filler, score)
        for filler, score in enumerate(scores)
        if score > _LIKELY_ROLE and filler >= FIRST_WORD and filler != node
    ]
    return dict(fillers[:MAX_ROLES])


def _is_negated(parse: Parse, node: int) -> bool:
    parents, parent = parse.parents, parse.parents[node]
    failed = FIRST_WORD <= parent < node and parse.words[parent] in _FAILURES
    negations = sum(
        (word in _NEGATORS or word.endswith("n't"))
        and (parents[other] == node or (failed and parents[other] == parent))
        for other, word in enumerate(parse.words[:node])
    )
    return (negations + failed) % 2 == 1
