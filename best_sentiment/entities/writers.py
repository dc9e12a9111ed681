"""Mentions for the writers of a document that has no ERE."""

from __future__ import annotations

from best_sentiment.document import Document, Mention, Span
from best_sentiment.entities.names import group_names, parse_name


def found_authors(document: Document) -> dict[Span, Mention]:
    """A mention for each ``Passage.author``.

    Two user names are two people, however alike. The labels of turns stand in the prose, and there
    "Maria Ortiz" and "ORTIZ" are one.
    """
    spans = dict.fromkeys(passage.author for passage in document.passages if passage.author)
    labels = {x: parse_name(x.of(document.text)) for x in spans if document.passage_at(x)}
    groups = group_names(labels.values())
    authors: dict[Span, Mention] = {}
    referents: dict[object, str] = {}
    for span in spans:
        name, key = span.of(document.text), f"a-{span.start}"
        referent = referents.setdefault(groups[labels[span]] if span in labels else name, f"e{key}")
        authors[span] = Mention(key, "entity", referent, span, span, name, "PER", "NAM")
    return authors
