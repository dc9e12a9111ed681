"""Telling which of the mentions found in plain text stand for the same entity."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.document import Document, Mention, Passage
from best_sentiment.entities.clusters import Clusters
from best_sentiment.entities.links import Links
from best_sentiment.entities.names import Name, group_names, name_of
from best_sentiment.entities.naming import with_entities
from best_sentiment.entities.pronouns import resolve_pronouns
from best_sentiment.entities.writers import found_authors


def link_mentions(
    document: Document,
    sentences: Sequence[AnnotatedSentence],
    links: Links | None,
    *,
    pronouns: bool = True,
) -> Document:
    """The document with its mentions and entities. The sentences get the same mentions.

    Args:
        links: The encoder's. Where it has no mention heads, rules on names and pronouns stand in.
        pronouns: Whether to resolve pronouns, besides merging names and descriptions.
    """
    authors, prose = list(found_authors(document).values()), document.prose()
    found = [anchor.mention for sentence in sentences for anchor in sentence.own_anchors]
    names = {each: name_of(each, prose) for each in (*authors, *found) if each.form == "NAM"}
    known_names = {}
    if links:
        clusters = Clusters(names, authors)
        clusters.follow(links, pronouns=pronouns)
        referents = {x.id: to for x in found if (to := clusters.referent(x)) != x.referent}
        known_names = clusters.phrases
    else:
        referents = _link_names(names, authors)
        if pronouns:
            resolve_pronouns(document, sentences, {x.id: y for x, y in names.items()}, referents)
    known_names |= _link_writers(document, sentences, referents)

    mentions = {each.id: each for each in (*authors, *found)}
    for key, referent in referents.items():
        if referent != mentions[key].referent:
            mentions[key] = replace(mentions[key], referent=referent)
    for sentence in sentences:
        # A mention in a window's margin is as its own window read it, if that found it too.
        sentence.anchors = [
            anchor if mention is anchor.mention else Anchor(mention, anchor.words, anchor.head)
            for anchor in sentence.anchors
            if (mention := mentions.get(anchor.mention.id))
        ]
    return with_entities(replace(document, mentions=tuple(mentions.values())), known_names)


def _link_names(names: Mapping[Mention, Name], authors: Sequence[Mention]) -> dict[str, str]:
    """The referent of each name, by its spelling. Two user names are two people, however alike."""
    groups, writers = group_names(names.values()), set(authors)
    first = {groups[names[author]]: author.referent for author in reversed(authors)}
    return {
        mention.id: first.setdefault(groups[name], mention.referent)
        for mention, name in names.items()
        if mention not in writers
    }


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
