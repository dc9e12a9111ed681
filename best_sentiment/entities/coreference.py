"""Telling which of the mentions found in plain text stand for the same entity."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Mention, Passage
from best_sentiment.entities.names import group_names, name_of
from best_sentiment.entities.naming import with_entities
from best_sentiment.entities.pronouns import resolve_pronouns


def link_mentions(
    document: Document,
    sentences: Sequence[AnnotatedSentence],
    authors: Iterable[Mention],
    *,
    pronouns: bool = True,
) -> Document:
    """The document with its mentions and entities. The sentences get the same mentions.

    Args:
        authors: The mentions of the passages' writers, which stand outside the sentences.
        pronouns: Whether to resolve he, she, it and they, besides merging the variants of names.
    """
    authors, prose = list(authors), document.prose()
    found = [anchor.mention for sentence in sentences for anchor in sentence.own_anchors]
    names = {each.id: name_of(each, prose) for each in (*authors, *found) if each.form == "NAM"}
    groups = group_names(names.values())
    # Two user names are two people, however alike.
    first_referents = {groups[names[each.id]]: each.referent for each in reversed(authors)}
    referents = {
        each.id: first_referents.setdefault(groups[names[each.id]], each.referent)
        for each in found
        if each.id in names
    }
    writer_names = _link_writers(document, sentences, referents)
    if pronouns:
        resolve_pronouns(document, sentences, names, referents)

    mentions = {each.id: each for each in (*authors, *found)}
    for key, referent in referents.items():
        mentions[key] = replace(mentions[key], referent=referent)
    for sentence in sentences:
        # A mention in a window's margin is as its own window read it, if that found it too.
        sentence.anchors = [
            anchor._replace(mention=mention)
            for anchor in sentence.anchors
            if (mention := mentions.get(anchor.mention.id))
        ]
    return with_entities(replace(document, mentions=tuple(mentions.values())), writer_names)


def _link_writers(
    document: Document, sentences: Sequence[AnnotatedSentence], referents: dict[str, str]
) -> dict[str, str]:
    """Link each "I" and "me" outside quotation marks to its writer; name those with no mention."""
    writers: dict[Passage | None, str] = {}
    names = {}
    for sentence in sentences:
        for mention, _, head in sentence.own_anchors:
            if sentence.pronoun(head) != "i" or sentence.is_quoted(head):
                continue
            if sentence.author:
                referents[mention.id] = sentence.author.referent
            else:
                own_passage = sentence.passage if sentence.passage.quoted else None
                referents[mention.id] = writers.setdefault(own_passage, mention.referent)
                names[referents[mention.id]] = document.writer_name(sentence.passage)
    return names
