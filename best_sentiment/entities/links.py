"""What the encoder's mention heads say: each mention's likely antecedents, and its owners."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Mention
from best_sentiment.encoder.runtime import Encoder, Floats, Halves
from best_sentiment.entities.mention_table import MentionPairs, MentionTable

#: Mentions, each with the probability that a link leads to it.
Choices = list[tuple[Mention, float]]

#: A less likely link is not made: a wrong name is worse than a pronoun.
LIKELY = 0.5

_POSSIBLE_OWNER = 0.1
_NEGLIGIBLE = 0.02
_ROWS_A_CALL = 64


class Links(NamedTuple):
    """The choices of those rows of a table that have any, for each mention head."""

    table: MentionTable
    antecedents: dict[int, Choices]
    owners: dict[int, Choices]


def score_links(sentences: Sequence[AnnotatedSentence], encoder: Encoder) -> Links:
    table = MentionTable(sentences)
    rows = table.rows
    choices: dict[str, dict[int, Choices]] = defaultdict(lambda: defaultdict(list))

    def vector_of(row: int) -> Halves:
        kept = sentences[rows[row].sentence].mention_vectors
        assert kept
        return kept.at(rows[row].node)

    for start in range(0, len(rows), _ROWS_A_CALL):
        pairs = table.pairs(np.arange(start, min(start + _ROWS_A_CALL, len(rows))))
        for head, with_no_link in link_probabilities(encoder, pairs, vector_of).items():
            probabilities = with_no_link[:, 1:]
            likely = np.nonzero(probabilities > _NEGLIGIBLE)
            found = (start + likely[0], pairs.candidates[:, 1:][likely], probabilities[likely])
            for row, other, probability in zip(*(x.tolist() for x in found), strict=True):
                if anchor := rows[other].anchor:
                    choices[head][row].append((anchor.mention, probability))
    return Links(table, choices["antecedent"], choices["owner"])


def link_probabilities(
    encoder: Encoder, pairs: MentionPairs, vector_of: Callable[[int], Halves]
) -> dict[str, Floats]:
    """Each mention head's probability for each candidate, given the vector of each table row."""
    heads = encoder.spec.mention_heads
    used, flat = np.unique(pairs.flat(), return_inverse=True)
    vectors = np.array(list(map(vector_of, used.tolist())), np.float32)
    scores = np.zeros((*pairs.candidates.shape, len(heads)), np.float32)
    scores[pairs.is_scored] = encoder.score_mentions(vectors, flat.reshape(-1, 2), pairs.features)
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


def attach_holders_and_owners(
    document: Document, sentences: Sequence[AnnotatedSentence], links: Links
) -> None:
    """Fill in each sentence's ``implicit_holder`` and ``owners``, once the entities are settled."""
    settled = {mention.id: mention for mention in document.mentions or ()}

    def best(choices: Choices) -> tuple[Mention, float]:
        mention, probability = likeliest(choices, lambda each: settled[each.id].referent)
        return settled[mention.id], probability

    for number, choices in links.antecedents.items():
        row = links.table.rows[number]
        if row.anchor is None and (holder := best(choices))[1] > LIKELY:
            sentences[row.sentence].implicit_holder = holder[0]
    for number, choices in links.owners.items():
        row = links.table.rows[number]
        if (owner := best(choices))[1] > _POSSIBLE_OWNER:
            sentences[row.sentence].owners[row.node] = owner
