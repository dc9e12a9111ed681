"""Telling which mentions found in plain text stand for the same entity, and what to call it."""

from __future__ import annotations

from dataclasses import replace

from best_sentiment.document import Document, Mention
from best_sentiment.entities.names import bare_phrase, group_names, name_of
from best_sentiment.entities.pronouns import resolve_pronouns


def link_mentions(document: Document, *, pronouns: bool = True) -> Document:
    """The document with one referent for the mentions of each entity, in its sentiments too.

    Args:
        pronouns: Whether to resolve he, she, it and they, besides merging the variants of names.
    """
    mentions = document.mentions or ()
    entities = [mention for mention in mentions if mention.kind == "entity"]
    names = {mention.id: name_of(mention) for mention in entities if mention.form == "NAM"}
    groups = group_names(names.values())
    authors = {passage.author for passage in document.passages}
    first_referents: dict[tuple[str, ...], str] = {}
    referents = {}
    for mention in entities:
        if name := names.get(mention.id):
            first = first_referents.setdefault(groups[name], mention.referent)
            # Two user names are two people, however alike.
            referents[mention.id] = mention.referent if mention.span in authors else first
    if pronouns:
        prose = [mention for mention in entities if mention.span not in authors]
        resolve_pronouns(document, sorted(prose, key=lambda each: each.head), names, referents)
    moved = {
        mention.id: replace(mention, referent=referents[mention.id])
        for mention in entities
        if referents.get(mention.id, mention.referent) != mention.referent
    }
    if not moved:
        return document
    sentiments = document.sentiments and tuple(
        replace(
            each,
            source=each.source and moved.get(each.source.id, each.source),
            target=moved.get(each.target.id, each.target),
        )
        if each.target.id in moved or (each.source and each.source.id in moved)
        else each
        for each in document.sentiments
    )
    linked = tuple(moved.get(mention.id, mention) for mention in mentions)
    return replace(document, mentions=linked, sentiments=sentiments)


def entity_names(document: Document) -> dict[str, str]:
    """What to call each entity: its fullest name, else its first noun phrase, else a pronoun."""
    best: dict[str, tuple[tuple[int, int, bool], str]] = {}
    for mention in document.mentions or ():
        if mention.kind == "entity":
            named = _ranked_name(mention)
            if mention.referent not in best or named[0] > best[mention.referent][0]:
                best[mention.referent] = named
    return {referent: name for referent, (_, name) in best.items()}


def _ranked_name(mention: Mention) -> tuple[tuple[int, int, bool], str]:
    if mention.form == "NAM":
        name = name_of(mention)
        return (
            2,
            len(name.key),
            name.text not in (name.text.upper(), name.text.lower()),
        ), name.text
    return (int(mention.form != "PRO"), 0, False), bare_phrase(mention.text)
