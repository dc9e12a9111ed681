"""How each target comes across in one document, under its label across the run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from best_sentiment.document import Label
from best_sentiment.formats.results import Result
from best_sentiment.sentiment.portrayal import pool
from best_sentiment.totals.entities import Profile, is_first_person
from best_sentiment.totals.names import Names

_POOLED: tuple[Label, ...] = ("neutral", "pos", "neg")


class Portrayed(NamedTuple):
    """A target in one document.

    Attributes:
        label: None where the model gave no portrayal.
        sentence: The ``text`` and ``start`` of the words that show a label other than neutral.
        entities: Those that the target stands for; none for one that is mentioned in passing.
    """

    label: Label | None
    confidence: float = 1.0
    sentence: Result | None = None
    entities: Sequence[Result] = ()


def portrayals_of(
    result: Result, profiles: Mapping[str, Profile], names: Names
) -> dict[str, Portrayed]:
    """Whatever a document mentions, but for its writer and for nouns that only modify another."""
    entities: dict[str, list[Result]] = defaultdict(list)
    modifiers = _modifiers(result.get("entities", ()))
    for entity in result.get("entities", ()):
        profile = profiles[entity["name"]]
        is_modifier = all(_span(each) in modifiers for each in entity["mentions"])
        if not is_first_person(entity) and (profile.is_named or not is_modifier):
            entities[names.of_entity(profile)].append(entity)
    in_passing = filter(None, map(names.of_description, result.get("mentioned", ())))
    portrayed = {label: _together(own) for label, own in entities.items()}
    return dict.fromkeys(in_passing, Portrayed("neutral")) | portrayed


def _span(mention: Result) -> tuple[int, int]:
    return mention["start"], mention["end"]


def _modifiers(entities: Sequence[Result]) -> set[tuple[int, int]]:
    """Mentions such as "room" in "room service", which is no view of the room."""
    mentions = [each for entity in entities for each in entity["mentions"]]
    before_head = {
        at
        for each in mentions
        for at in range(each["start"], min(each["head"][0], each["end"]))
        if each["text"][at - each["start"] : at - each["start"] + 1] in " -"
    }
    return {
        _span(each)
        for each in mentions
        if each["end"] in before_head and not each["text"].endswith(("'s", "’s", "'", "’"))
    }


def _together(entities: list[Result]) -> Portrayed:
    """Entities that share a label, such as "sound" and "sound quality", are one target."""
    portrayals = [x["portrayal"] for x in entities if x.get("portrayal") for _ in x["mentions"]]
    if not portrayals:
        return Portrayed(None, entities=entities)
    pooled = pool([[each["probabilities"][label] for label in _POOLED] for each in portrayals])
    label = _POOLED[pooled.index(max(pooled))] if entities[1:] else portrayals[0]["label"]
    surest = max(
        portrayals, key=lambda each: (each["label"] == label, each["probabilities"][label])
    )
    sentence = surest["sentence"] if surest["label"] == label else None
    return Portrayed(label, round(max(pooled), 3), sentence, entities)
