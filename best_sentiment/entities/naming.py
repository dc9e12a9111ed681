"""Gathering a document's mentions into entities, each with a name and a type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import mode

from best_sentiment.document import Document, Entity, Mention
from best_sentiment.entities.names import Name, is_title, name_of
from best_sentiment.entities.phrases import bare_phrase

_POSSESSIVES = ("his", "her", "its", "their")


def with_entities(document: Document, known_names: Mapping[str, str] | None = None) -> Document:
    """The document with an entity for each referent of its entity mentions.

    Args:
        known_names: The names, by referent, of entities whose mentions do not give one.
    """
    groups: dict[str, list[Mention]] = defaultdict(list)
    for mention in document.mentions or ():
        if mention.kind == "entity":
            groups[mention.referent].append(mention)
    prose, known_names = document.prose(), known_names or {}
    entities = []
    for referent, mentions in groups.items():
        name, kind = _best_name(mentions, prose), _commonest_type(mentions)
        entities.append(Entity(referent, known_names.get(referent, name), kind, tuple(mentions)))
    possessors = {x.span.start: each for each in entities for x in each.mentions if x.form == "PRO"}
    return replace(document, entities=tuple(_with_possessor(x, possessors) for x in entities))


def _with_possessor(entity: Entity, possessors: Mapping[int, Entity]) -> Entity:
    """The entity as "Helen Park's plan" in place of "her plan", given pronouns by their starts."""
    pronoun, _, rest = entity.name.partition(" ")
    if not rest or pronoun.lower() not in _POSSESSIVES:
        return entity
    possessor = possessors.get(_first_description(entity.mentions).span.start)
    if not (possessor and possessor.is_named):
        return entity
    mark = "'" if possessor.name.endswith("s") and pronoun.lower() == "their" else "'s"
    return replace(entity, name=f"{possessor.name}{mark} {rest}")


def _best_name(mentions: Sequence[Mention], prose: str) -> str:
    """The fullest name, else the first noun phrase, else a pronoun."""
    if named := [(name_of(each, prose), each) for each in mentions if each.form == "NAM"]:
        name, best = max(named, key=lambda each: _fullness(each[0]))
        return name.text.strip() or best.text
    best = _first_description(mentions)
    return bare_phrase(best.span.of(prose)) or best.text


def _first_description(mentions: Sequence[Mention]) -> Mention:
    return next((each for each in mentions if each.form != "PRO"), mentions[0])


def _commonest_type(mentions: Sequence[Mention]) -> str:
    """Its names tell an entity's type best."""
    telling = [each for each in mentions if each.form == "NAM"] or mentions
    return (telling[0].type if len(telling) == 1 else mode(x.type for x in telling)) or "OTHER"


def _fullness(name: Name) -> tuple[bool, int, bool, int]:
    """Of two full names, the longer is more often one that has run into its description."""
    is_mixed_case = name.text not in (name.text.upper(), name.text.lower())
    brevity = 0 if name.is_thing else -len(name.key)
    return not all(map(is_title, name.key)), min(len(name.key), 2), is_mixed_case, brevity
