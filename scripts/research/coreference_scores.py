"""Scoring entities against labelled ones. A mention is known by its head word."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from best_sentiment.document import Document, Entity, Span
from best_sentiment.scoring.counts import Counts, Score
from research.corpora.coreference import GapRow
from research.corpora.documents import LabelledDocument


def gap_counts(row: GapRow, document: Document) -> Counts:
    """A pronoun stands for a name if its entity has a mention headed within that name."""
    heads = [
        mention.head
        for entity in document.entities
        if any(each.head.overlaps(row.pronoun) for each in entity.mentions)
        for mention in entity.mentions
    ]
    outcomes = Counter((any(map(name.overlaps, heads)), truth) for name, truth in row.names.items())
    return Counts(outcomes[True, True], outcomes[True, False], outcomes[False, True])


def b_cubed(pairs: Iterable[tuple[LabelledDocument, Document]]) -> Score:
    """B-cubed over the entities that are mentioned more than once, on each side."""
    precisions, recalls = [], []
    for labelled, document in pairs:
        gold = [{span.end for span in each.mentions} for each in labelled.entities]
        found = [{x.head.end for x in each.mentions} for each in document.entities]
        gold, found = ([x for x in clusters if len(x) > 1] for clusters in (gold, found))
        precisions += _overlaps(found, gold)
        recalls += _overlaps(gold, found)
    precision, recall = (sum(each) / max(len(each), 1) for each in (precisions, recalls))
    return Score(precision, recall, 2 * precision * recall / (precision + recall or 1))


def type_outcomes(labelled: LabelledDocument, document: Document) -> list[bool]:
    """Whether each found mention that has a labelled type belongs to an entity of that type."""
    entities: dict[Span, Entity] = {
        x.head: each for each in document.entities for x in each.mentions
    }
    return [
        entities[span].type == gold.type
        for gold in labelled.entities
        for span in gold.mentions
        if gold.type and span in entities
    ]


def _overlaps(clusters: Sequence[set[int]], others: Sequence[set[int]]) -> list[float]:
    """For each mention, the share of its cluster that is in its cluster on the other side too."""
    other_of = {mention: cluster for cluster in others for mention in cluster}
    return [len(x & other_of.get(mention, set())) / len(x) for x in clusters for mention in x]
