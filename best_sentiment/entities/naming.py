"""Gathering a document's mentions into entities, each with a name and a type."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from best_sentiment.document import Document, Entity, Mention
from best_sentiment.entities.names import name_of
from best_sentiment.entities.phrases import bare_phrase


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
        name, best = _best_name(mentions, prose)
        entities.append(
            Entity(referent, known_names.get(referent, name), best.type or "OTHER", tuple(mentions))
        )
    return replace(document, entities=tuple(entities))


def _best_name(mentions: Sequence[Mention], prose: str) -> tuple[str, Mention]:
    """The fullest name, else the first noun phrase, else a pronoun; and the mention that has it."""
    if named := [(name_of(each, prose), each) for each in mentions if each.form == "NAM"]:
        name, best = max(named, key=lambda each: (len(each[0].key), _is_mixed_case(each[0].text)))
        return name.text.strip() or best.text, best
    best = next((each for each in mentions if each.form != "PRO"), mentions[0])
    return bare_phrase(best.span.of(prose)) or best.text, best


def _is_mixed_case(text: str) -> bool:
    return text not in (text.upper(), text.lower())
