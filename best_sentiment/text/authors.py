"""Who wrote which part of a document, and which parts are quoted from someone else."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace

from best_sentiment.document import Document, Mention, Span


def author_mentions(document: Document) -> dict[Span, Mention]:
    """Map each ``Passage.author`` to the entity mention that fits it best, where it has one.

    Names are matched by overlap, post by post: ERE now and then trims or doubles an author's
    mention, and one user name can be two entities.
    """
    names = sorted({passage.author for passage in document.passages if passage.author})
    best: dict[Span, Mention] = {}
    for mention in document.mentions or ():
        index = bisect_right(names, mention.span.start, key=lambda name: name.end)
        if mention.kind == "entity" and index < len(names) and names[index].overlaps(mention.span):
            name = names[index]
            if name not in best or _misfit(mention.span, name) < _misfit(best[name].span, name):
                best[name] = mention
    return best


def in_quotes(document: Document, span: Span) -> bool:
    """Whether ``span`` lies in a quoted post, or in the name of that post's writer."""
    passage = document.next_passage(span)
    if passage is None or not passage.quoted:
        return False
    return any(part and part.overlaps(span) for part in (passage.span, passage.author))


def without_quoted_sentiments(document: Document) -> Document:
    """The document, less the sentiments whose target is in quotes."""
    if document.sentiments is None:
        return document
    kept = (pair for pair in document.sentiments if not in_quotes(document, pair.target.span))
    return replace(document, sentiments=tuple(kept))


def _misfit(span: Span, name: Span) -> int:
    return abs(span.start - name.start) + abs(span.end - name.end)
