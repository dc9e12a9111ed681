"""A document's mentions as arrays, and the pairs of them that the encoder's mention heads score.

Each mention has a bounded number of candidates, so the work grows linearly with the document.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.encoder.spec import UNNAMED
from best_sentiment.text.pronouns import DEMONSTRATIVES, FIRST_PERSON

Ints = NDArray[np.int64]

_ARTICLES = frozenset(("the", "a", "an", *DEMONSTRATIVES))
_LINKS = frozenset(("of", "for", "and"))
_BEFORE, _AFTER, _FAR_NAMES, _VERBS = 32, 12, 14, 4
_MENTION_DISTANCES = np.array([-7, -4, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 64, 128])
_SENTENCE_DISTANCES = np.array([-1, 0, 1, 2, 3, 4, 6, 10])
#: The values of each feature of a pair. Saved encoders have an embedding for each, in this order.
FEATURE_SIZES = (len(_MENTION_DISTANCES) + 1, 4 * (len(_SENTENCE_DISTANCES) + 1), 24, 144, 6)


class Rank(IntEnum):
    """Mentions are resolved in this order, so that a pronoun never bridges two names."""

    VERB = 0
    NAME = 1
    NOUN = 2
    PRONOUN = 3
    QUOTED_SELF = 4
    IMPLICIT_HOLDER = 5


class Row(NamedTuple):
    """A mention, or with no anchor the holder whom a sentence does not mention."""

    sentence: int
    anchor: Anchor | None

    @property
    def node(self) -> int:
        return self.anchor.node if self.anchor else UNNAMED


class MentionPairs(NamedTuple):
    """For some rows of a table, their candidates. The first of each is the row itself: no link.

    Attributes:
        allowed: For each mention head, which candidates it may choose.
        features: The embedding indices of each pair that ``is_scored``.
    """

    candidates: Ints
    allowed: dict[str, NDArray[np.bool_]]
    is_scored: NDArray[np.bool_]
    features: Ints

    def flat(self) -> Ints:
        """The row and the candidate of each scored pair."""
        rows = np.broadcast_to(self.candidates[:, :1], self.candidates.shape)
        return np.stack([rows[self.is_scored], self.candidates[self.is_scored]], 1)


class MentionTable:
    """Every mention but the writer's own "I" and "we", in the order of the text."""

    def __init__(self, sentences: Sequence[AnnotatedSentence]) -> None:
        self.rows: list[Row] = []
        cells, ids = array("q"), {"": 0}
        latest: dict[str, int] = {}
        label = previous_label = -1
        for number, sentence in enumerate(sentences):
            words = [word.lower() for word in sentence.words]
            for anchor in (*sorted(sentence.own_anchors, key=lambda each: each.head), None):
                if (rank := _rank(sentence, anchor)) is None:
                    continue
                if anchor and sentence.is_label(anchor):
                    label, previous_label = len(self.rows), label
                keys = _keys(words, anchor) if anchor else ("",) * 5
                cells.extend(
                    (
                        *(number, rank, label, previous_label, latest.get(keys[0], -1)),
                        *(ids.setdefault(key, len(ids)) for key in keys),
                        *(anchor.mention.span if anchor else (0, 0)),
                        sentence.is_quoted(anchor.head) if anchor else bool(sentence.speech()),
                        anchor is not None and sentence.words[anchor.head][0].isupper(),
                    )
                )
                if rank in (Rank.NAME, Rank.NOUN):
                    latest[keys[0]] = len(self.rows)
                self.rows.append(Row(number, anchor))
        table = np.asarray(cells).reshape(-1, 14).T
        self._sentence, self.rank, self._label, self._previous_label, self._same_head = table[:5]
        self._head, self._phrase, self._modifier, self._title, self._initials = table[5:10]
        self._start, self._end, self._quoted, self._capital = table[10:]
        is_entity = (self.rank != Rank.VERB) & (self.rank != Rank.IMPLICIT_HOLDER)
        self._entities, self._names, self._verbs = (
            np.flatnonzero(each)
            for each in (is_entity, self.rank == Rank.NAME, self.rank == Rank.VERB)
        )

    def pairs(self, rows: Ints) -> MentionPairs:
        """The candidates of these rows."""
        before = _neighbours(self._entities, rows, -_BEFORE)
        candidates = np.column_stack(
            [
                rows,
                before,
                _neighbours(self._entities, rows + 1, _AFTER),
                _neighbours(self._names, before[:, 0], -_FAR_NAMES),
                _neighbours(self._verbs, rows, -_VERBS),
                *(each[rows] for each in (self._same_head, self._label, self._previous_label)),
            ]
        )
        own = rows[:, None]
        exists = (candidates >= 0) & (candidates != own)
        # Names and nouns are resolved together.
        own_rank, rank = (self.rank[x].clip(min=Rank.NOUN) for x in (own, candidates))
        is_verb = self.rank[candidates] == Rank.VERB
        precedes = (rank < own_rank) | ((rank == own_rank) & (candidates < own))
        allowed = {
            "antecedent": exists
            & (self.rank[own] != Rank.VERB)
            & np.where(is_verb, self.rank[own] == Rank.PRONOUN, precedes),
            "owner": exists & ~is_verb & (self.rank[own] <= Rank.PRONOUN),
        }
        for mask in allowed.values():
            mask[:, 0] = True
        is_scored = allowed["antecedent"] | allowed["owner"]
        pairs = MentionPairs(candidates, allowed, is_scored, np.empty(0, np.int64))
        return pairs._replace(features=self._features(*pairs.flat().T))

    def _features(self, own: Ints, other: Ints) -> Ints:
        def same(ours: Ints, theirs: Ints) -> NDArray[np.bool_]:
            found: NDArray[np.bool_] = (ours[own] == theirs[other]) & (ours[own] > 0)
            return found

        head, modifier, title, initials = self._head, self._modifier, self._title, self._initials
        both_modified = (modifier[own] > 0) & (modifier[other] > 0)
        wording = np.select(
            [
                own == other,
                same(self._phrase, self._phrase),
                same(head, head) & both_modified & ~same(modifier, modifier),
                same(head, head),
                same(head, initials) | same(initials, head),
                same(head, modifier) | same(modifier, head) | same(head, title) | same(title, head),
                same(modifier, modifier),
            ],
            range(1, 8),
        )
        overlaps = (self._start[own] < self._end[other]) & (self._start[other] < self._end[own])
        nesting = overlaps * (1 + (self._start[own] <= self._start[other]))
        turn = np.select(
            [
                other == self._label[own],
                other == self._previous_label[own],
                other == self._label[other],
                self._label[own] < 0,
                self._label[own] == self._label[other],
            ],
            range(1, 6),
        )
        sentences = _SENTENCE_DISTANCES.searchsorted(
            self._sentence[own] - self._sentence[other], "right"
        )
        form = 2 * self.rank + self._capital
        features = (
            _MENTION_DISTANCES.searchsorted(own - other, "right"),
            4 * sentences + 2 * self._quoted[own] + self._quoted[other],
            3 * wording + nesting,
            12 * form[own] + form[other],
            turn,
        )
        stacked: Ints = np.stack(features, 1) + np.cumsum([0, *FEATURE_SIZES[:-1]])
        return stacked


def _rank(sentence: AnnotatedSentence, anchor: Anchor | None) -> Rank | None:
    if anchor is None:
        return Rank.IMPLICIT_HOLDER
    if anchor.mention.kind != "entity":
        return Rank.VERB
    pronoun = sentence.pronoun(anchor.head)
    if pronoun in FIRST_PERSON:
        return Rank.QUOTED_SELF if sentence.is_quoted(anchor.head) else None
    if pronoun or sentence.words[anchor.head].lower() in DEMONSTRATIVES:
        return Rank.PRONOUN
    return Rank.NAME if anchor.mention.form == "NAM" else Rank.NOUN


def _keys(words: Sequence[str], anchor: Anchor) -> tuple[str, ...]:
    """A mention's head, its phrase, the two words before its head and its initials."""
    start = anchor.words.start
    phrase = [word for word in words[start : anchor.words.stop] if word not in _ARTICLES]
    title, modifier = ["", "", *(x for x in words[start : anchor.head] if x not in _ARTICLES)][-2:]
    initials = "".join(word[0] for word in phrase if word.isalpha() and word not in _LINKS)
    head = words[anchor.head].replace(".", "")
    return head, " ".join(phrase), modifier, title, initials if len(initials) > 1 else ""


def _neighbours(rows: Ints, origins: Ints, count: int) -> Ints:
    """So many of ``rows`` from each origin on, or before it if negative; -1 where there is none."""
    places = rows.searchsorted(origins)[:, None] + np.arange(min(count, 0), max(count, 0))
    return np.append(rows, -1)[np.where((places >= 0) & (places < len(rows)), places, -1)]
