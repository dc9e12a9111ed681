"""A document's mentions as arrays, and the pairs of them that the encoder's mention heads score.

Each mention has a bounded number of candidates, so the work grows linearly with the document.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from itertools import count
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.encoder.spec import UNNAMED
from best_sentiment.text.pronouns import DEMONSTRATIVES, FIRST_PERSON

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

_ARTICLES = frozenset(("the", "a", "an", *DEMONSTRATIVES))
_LINKS = frozenset(("of", "for", "and"))
_BEFORE, _AFTER, _FAR_NAMES, _VERBS = 32, 12, 14, 4
_MENTION_DISTANCES = np.array([-7, -4, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 28, 40, 64, 128])
_SENTENCE_DISTANCES = np.array([-1, 0, 1, 2, 3, 4, 6, 10])
#: The values of each feature of a pair. Saved encoders have an embedding for each, in this order.
FEATURE_SIZES = (len(_MENTION_DISTANCES) + 1, 4 * (len(_SENTENCE_DISTANCES) + 1), 24, 144, 6)
_FEATURE_OFFSETS = np.cumsum([0, *FEATURE_SIZES[:-1]])


class Rank(IntEnum):
    """Mentions are resolved in this order, so that a pronoun never bridges two names."""

    VERB = 0
    NAME = 1
    NOUN = 2
    PRONOUN = 3
    QUOTED_SELF = 4
    IMPLICIT_HOLDER = 5


class MentionPairs(NamedTuple):
    """For some rows of a table, their candidates. The first of each is the row itself: no link.

    Attributes:
        allowed: For each mention head, which candidates it may choose.
        features: The embedding indices of each pair that ``is_scored``.
    """

    candidates: Ints
    allowed: dict[str, Flags]
    is_scored: Flags
    features: Ints

    def flat(self) -> Ints:
        """The row and the candidate of each scored pair."""
        own = self.candidates[:, 0].repeat(self.is_scored.sum(1))
        return np.array([own, self.candidates[self.is_scored]]).T


class _Cells(NamedTuple):
    """The table's columns. Words are numbered, with 0 for none.

    Attributes:
        label, previous_label: The rows of the last two speakers' labels, or -1.
        same_head: The row of the last name or noun with the same head word, or -1.
    """

    document: Ints
    sentence: Ints
    node: Ints
    rank: Ints
    label: Ints
    previous_label: Ints
    same_head: Ints
    head: Ints
    phrase: Ints
    modifier: Ints
    title: Ints
    initials: Ints
    start: Ints
    end: Ints
    is_quoted: Ints
    is_capital: Ints


class MentionTable:
    """Every mention but the writer's own "I" and "we", in the order of the text.

    Short documents may share a table, to share the cost of each array operation. No row then has a
    candidate in another document.

    Attributes:
        anchors: Each row's mention, or None for the holder whom a sentence does not mention.
        sentences: Those of all the documents, as the rows number them.
        document, sentence, node, rank: A value for each row.
    """

    def __init__(self, *documents: Sequence[AnnotatedSentence]) -> None:
        self.anchors: list[Anchor | None] = []
        self.sentences: list[AnnotatedSentence] = []
        cells = array("i")
        for number, sentences in enumerate(documents):
            self._add_document(number, sentences, cells)
        self._table = np.frombuffer(cells, np.intc).reshape(-1, len(_Cells._fields))
        self._cells = _Cells(*self._table.T)
        self.document, self.sentence, self.node, self.rank = self._cells[:4]
        is_entity = (self.rank != Rank.VERB) & (self.rank != Rank.IMPLICIT_HOLDER)
        self._entities, self._names, self._verbs = map(
            _Neighbours, (is_entity, self.rank == Rank.NAME, self.rank == Rank.VERB)
        )

    def _add_document(
        self, document: int, sentences: Sequence[AnnotatedSentence], cells: array[int]
    ) -> None:
        ids: dict[str, int] = defaultdict(count(1).__next__, {"": 0})
        latest: dict[str, int] = {}
        label = previous_label = -1
        for number, sentence in enumerate(sentences, len(self.sentences)):
            words = [word.lower() for word in sentence.words]
            for anchor in (*sorted(sentence.own_anchors, key=attrgetter("head")), None):
                if (rank := _rank(sentence, anchor)) is None:
                    continue
                if anchor and sentence.is_label(anchor):
                    label, previous_label = len(self.anchors), label
                keys = _keys(words, anchor) if anchor else ("",) * 5
                cells.extend(
                    (
                        *(document, number, anchor.node if anchor else UNNAMED, rank),
                        *(label, previous_label, latest.get(keys[0], -1)),
                        *map(ids.__getitem__, keys),
                        *(anchor.mention.span if anchor else (0, 0)),
                        sentence.is_quoted(anchor.head) if anchor else bool(sentence.speech()),
                        anchor is not None and sentence.words[anchor.head][0].isupper(),
                    )
                )
                if rank in (Rank.NAME, Rank.NOUN):
                    latest[keys[0]] = len(self.anchors)
                self.anchors.append(anchor)
        self.sentences += sentences

    def pairs(self, rows: Ints, seeks_owner: Flags | None = None) -> MentionPairs:
        """The candidates of these rows, of which by default all may have an owner."""
        cells, own = self._cells, rows[:, None]
        before = self._entities.before(own, _BEFORE)
        parts = (
            own,
            before,
            self._entities.after(own, _AFTER),
            self._names.before(before[:, :1], _FAR_NAMES),
            self._verbs.before(own, _VERBS),
            *(each[own] for each in (cells.same_head, cells.label, cells.previous_label)),
        )
        candidates = np.concatenate(parts, 1)
        exists = (candidates >= 0) & (candidates != own)
        exists &= self.document[candidates] == self.document[own]
        own_rank, rank = self.rank[own], self.rank[candidates]
        is_verb = rank == Rank.VERB
        # Names and nouns are resolved together.
        own_turn, turn = np.maximum(own_rank, Rank.NOUN), np.maximum(rank, Rank.NOUN)
        precedes = (turn < own_turn) | ((turn == own_turn) & (candidates < own))
        allowed = {
            "antecedent": exists
            & (own_rank != Rank.VERB)
            & np.where(is_verb, own_rank == Rank.PRONOUN, precedes),
            "owner": exists & ~is_verb & (own_rank <= Rank.PRONOUN),
        }
        if seeks_owner is not None:
            allowed["owner"] &= seeks_owner[:, None]
        for mask in allowed.values():
            mask[:, 0] = True
        is_scored = allowed["antecedent"] | allowed["owner"]
        pairs = MentionPairs(candidates, allowed, is_scored, np.empty(0, np.int64))
        return pairs._replace(features=self._features(*pairs.flat().T))

    def _features(self, own: Ints, other: Ints) -> Ints:
        a, b = (_Cells(*self._table.take(rows, 0).T.copy()) for rows in (own, other))
        same_head, same_modifier = _same(a.head, b.head), _same(a.modifier, b.modifier)
        wording = _first_true(
            own == other,
            _same(a.phrase, b.phrase),
            same_head & (a.modifier > 0) & (b.modifier > 0) & ~same_modifier,
            same_head,
            _same(a.head, b.initials) | _same(a.initials, b.head),
            _same(a.head, b.modifier)
            | _same(a.modifier, b.head)
            | _same(a.head, b.title)
            | _same(a.title, b.head),
            same_modifier,
        )
        nesting = ((a.start < b.end) & (b.start < a.end)) * (1 + (a.start <= b.start))
        turn = _first_true(
            other == a.label,
            other == a.previous_label,
            other == b.label,
            a.label < 0,
            a.label == b.label,
        )
        sentences = _SENTENCE_DISTANCES.searchsorted(a.sentence - b.sentence, "right")
        features = (
            _MENTION_DISTANCES.searchsorted(own - other, "right"),
            4 * sentences + 2 * a.is_quoted + b.is_quoted,
            3 * wording + nesting,
            12 * (2 * a.rank + a.is_capital) + 2 * b.rank + b.is_capital,
            turn,
        )
        return np.ascontiguousarray(np.array(features).T + _FEATURE_OFFSETS)


class _Neighbours:
    """Finds the nearest rows of one kind; -1 stands where there are no more."""

    def __init__(self, is_of_kind: Flags) -> None:
        self._rows = is_of_kind.nonzero()[0]
        self._padded = np.concatenate([[-1], self._rows, [-1]])

    def before(self, origins: Ints, most: int) -> Ints:
        return self._at(self._rows.searchsorted(origins) + np.arange(-most, 0))

    def after(self, origins: Ints, most: int) -> Ints:
        return self._at(self._rows.searchsorted(origins, "right") + np.arange(most))

    def _at(self, places: Ints) -> Ints:
        return self._padded.take(places + 1, mode="clip")


def _same(ours: Ints, theirs: Ints) -> Flags:
    same: Flags = (ours == theirs) & (ours > 0)
    return same


def _first_true(*conditions: Flags) -> Ints:
    """The number, from 1, of the first condition that holds; 0 if none does."""
    found = np.zeros(len(conditions[0]), np.int64)
    for number in range(len(conditions), 0, -1):
        np.putmask(found, conditions[number - 1], number)
    return found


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
    start, head = anchor.words.start, words[anchor.head].replace(".", "")
    if len(anchor.words) == 1 and anchor.head == start:
        return head, "" if words[start] in _ARTICLES else words[start], "", "", ""
    phrase = [word for word in words[start : anchor.words.stop] if word not in _ARTICLES]
    title, modifier = ["", "", *(x for x in words[start : anchor.head] if x not in _ARTICLES)][-2:]
    initials = "".join([word[0] for word in phrase if word.isalpha() and word not in _LINKS])
    return head, " ".join(phrase), modifier, title, initials if len(initials) > 1 else ""
