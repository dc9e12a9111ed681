"""What the encoder's mention heads say: each mention's likely antecedents, and its owners."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Mention
from best_sentiment.encoder.runtime import Encoder, Floats, renumbered
from best_sentiment.entities.mention_table import Ints, MentionPairs, MentionTable
from best_sentiment.entities.mention_vectors import MentionVectors

#: Mentions, each with the probability that a link leads to it.
Choices = list[tuple[Mention, float]]

#: A less likely link is not made: a wrong name is worse than a pronoun.
LIKELY = 0.5

_POSSIBLE_OWNER = 0.1
_NEGLIGIBLE = 0.02
_ROWS_A_CALL = 64


class Links(NamedTuple):
    """For each mention head, the choices of those of one document's rows that have any."""

    table: MentionTable
    antecedents: Mapping[int, Choices]
    owners: Mapping[int, Choices]


class _ChoicesByRow(Mapping[int, Choices]):
    """Kept in columns, which take a fifth of the memory of lists. Rows are added in order."""

    def __init__(self) -> None:
        self._rows, self._probabilities = array("i"), array("f")
        self._mentions: list[Mention] = []

    def add(self, row: int, mention: Mention, probability: float) -> None:
        self._rows.append(row)
        self._mentions.append(mention)
        self._probabilities.append(probability)

    def __getitem__(self, row: int) -> Choices:
        own = slice(bisect_left(self._rows, row), bisect_right(self._rows, row))
        if own.start == own.stop:
            raise KeyError(row)
        return list(zip(self._mentions[own], self._probabilities[own], strict=True))

    def __iter__(self) -> Iterator[int]:
        return (row for row, _ in groupby(self._rows))

    def __len__(self) -> int:
        return len(set(self._rows))


def score_links(
    documents: Sequence[Sequence[AnnotatedSentence]],
    vectors: MentionVectors,
    encoder: Encoder,
    *,
    all_owners: bool = False,
) -> list[Links]:
    """Each document's links, which do not depend on the other documents.

    Args:
        all_owners: Whether to seek owners even in the sentences that can have no cue.
    """
    table = MentionTable(*documents)
    count = len(table.anchors)
    seeks_owners = np.array([all_owners or each.may_have_cue for each in table.sentences])
    choices = {head: [_ChoicesByRow() for _ in documents] for head in encoder.spec.mention_heads}

    def vectors_of(rows: Ints) -> Floats:
        return vectors.at(table.sentence[rows], table.node[rows])

    for start in range(0, count, _ROWS_A_CALL):
        rows = np.arange(start, min(start + _ROWS_A_CALL, count))
        pairs = table.pairs(rows, seeks_owners[table.sentence[rows]])
        for head, with_no_link in link_probabilities(encoder, pairs, vectors_of).items():
            probabilities = with_no_link[:, 1:]
            likely = np.nonzero(probabilities > _NEGLIGIBLE)
            own, others = start + likely[0], pairs.candidates[:, 1:][likely]
            found = (x.tolist() for x in (table.document[own], own, others, probabilities[likely]))
            for document, row, other, probability in zip(*found, strict=True):
                if anchor := table.anchors[other]:
                    choices[head][document].add(row, anchor.mention, probability)
    return [Links(table, *own) for own in zip(choices["antecedent"], choices["owner"], strict=True)]


def link_probabilities(
    encoder: Encoder, pairs: MentionPairs, vectors_of: Callable[[Ints], Floats]
) -> dict[str, Floats]:
    """Each mention head's probability for each candidate, given the vectors of table rows."""
    heads = encoder.spec.mention_heads
    used, flat = renumbered(pairs.flat())
    scores = np.zeros((*pairs.candidates.shape, len(heads)), np.float32)
    scores[pairs.is_scored] = encoder.score_mentions(vectors_of(used), flat, pairs.features)
    probabilities = {}
    for index, head in enumerate(heads):
        own = np.where(pairs.allowed[head], scores[..., index], -np.inf)
        odds = np.exp(own - own.max(1, keepdims=True))
        probabilities[head] = odds / odds.sum(1, keepdims=True)
    return probabilities


def likeliest(choices: Choices, entity_of: Callable[[Mention], str]) -> tuple[Mention, float]:
    """The likeliest entity's likeliest mention, and the probability of any of its mentions."""
    if len(choices) == 1:
        return choices[0]
    totals: dict[str, float] = defaultdict(float)
    entities = [entity_of(mention) for mention, _ in choices]
    for entity, (_, probability) in zip(entities, choices, strict=True):
        totals[entity] += probability
    best = max(range(len(choices)), key=lambda at: (totals[entities[at]], choices[at][1]))
    return choices[best][0], totals[entities[best]]


def given_not(choices: Choices, is_ruled_out: Callable[[Mention], bool]) -> Choices:
    """The other choices, with their probabilities given that none of these is right."""
    kept = [(mention, probability) for mention, probability in choices if not is_ruled_out(mention)]
    remaining = 1 - sum(x for _, x in choices) + sum(x for _, x in kept)
    return [(mention, probability / remaining) for mention, probability in kept]


def attach_holders_and_owners(document: Document, links: Links) -> None:
    """Fill in each sentence's ``implicit_holder`` and ``owners``, once the entities are settled."""
    settled = {mention.id: mention for mention in document.mentions or ()}
    table = links.table

    def best(choices: Choices) -> tuple[Mention, float]:
        mention, probability = likeliest(choices, lambda each: settled[each.id].referent)
        return settled[mention.id], probability

    for row in links.antecedents:
        if table.anchors[row] is None and (holder := best(links.antecedents[row]))[1] > LIKELY:
            table.sentences[table.sentence[row]].implicit_holder = holder[0]
    for row, choices in links.owners.items():
        if (owner := best(choices))[1] > _POSSIBLE_OWNER:
            table.sentences[table.sentence[row]].owners[table.node.item(row)] = owner
