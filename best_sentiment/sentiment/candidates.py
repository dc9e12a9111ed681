"""The pairs of a holder and a target that a sentence might hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.document import Document, Genre, Mention, Sentiment, SourceKind
from best_sentiment.encoder.spec import UNNAMED, WRITER
from best_sentiment.sentiment.recipe import Recipe
from best_sentiment.text.authors import author_mentions
from best_sentiment.text.pronouns import FIRST_PERSON

_CLOSEST_SOURCES = 3


class Holder(NamedTuple):
    """Who might hold an attitude: the node that the encoder sees, and whom that node stands for."""

    node: int
    kind: SourceKind
    mention: Mention | None

    @property
    def referent(self) -> str | None:
        return self.mention.referent if self.mention else None


@dataclass(frozen=True, slots=True)
class Candidates:
    """Pairs in one sentence, as indices into its holders and its targets."""

    sentence: AnnotatedSentence
    holders: Sequence[Holder]
    targets: Sequence[Anchor]
    holder_of: NDArray[np.intp]
    target_of: NDArray[np.intp]

    def __len__(self) -> int:
        return len(self.holder_of)

    @property
    def size(self) -> int:
        """What they take of a batch: their pairs, and their sentence's words."""
        return len(self.holder_of) + len(self.sentence.words)

    def pair(self, index: int) -> tuple[Holder, Anchor]:
        return self.holders[self.holder_of[index]], self.targets[self.target_of[index]]

    @classmethod
    def of(cls, sentence: AnnotatedSentence, pairs: Sequence[tuple[Holder, Anchor]]) -> Candidates:
        holders, targets = [holder for holder, _ in pairs], [target for _, target in pairs]
        return cls(sentence, holders, targets, np.arange(len(pairs)), np.arange(len(pairs)))


def find_candidates(sentence: AnnotatedSentence, genre: Genre, recipe: Recipe) -> Candidates:
    """The pairs that a recipe considers in a sentence."""
    if recipe.candidates == "paper":
        return _paper_candidates(sentence, genre, recipe.has_null_source)
    return _all_candidates(sentence, recipe.we_is_speaker)


def _paper_candidates(
    sentence: AnnotatedSentence, genre: Genre, has_null_source: bool
) -> Candidates:
    """Section 3.1 of the Cool Cucumber paper."""
    is_valid = not sentence.passage.quoted and sentence.opinion_words.any()
    targets = _targets(sentence) if is_valid else []
    sources = [
        anchor
        for anchor in sentence.anchors
        if genre == "newswire"
        and anchor.mention.kind == "entity"
        and anchor.mention.type in ("PER", "GROUP", "ORG")
    ]
    holders = [Holder(source.node, "entity", source.mention) for source in sources]
    holders.append(Holder(WRITER, "writer", sentence.author))
    allowed = np.zeros((len(holders), len(targets)), bool)
    if genre == "forum" or has_null_source:
        allowed[-1] = True
    elif sentence.author:
        allowed[-1] = [each.mention.referent != sentence.author.referent for each in targets]
    for column, target in enumerate(targets):
        others = [
            (
                max(source.words.start - target.words.stop, target.words.start - source.words.stop),
                row,
            )
            for row, source in enumerate(sources)
            if source.mention.referent != target.mention.referent
        ]
        for _, row in sorted(others)[:_CLOSEST_SOURCES]:
            allowed[row, column] = True
    return Candidates(sentence, holders, targets, *allowed.nonzero())


def _all_candidates(sentence: AnnotatedSentence, we_is_speaker: bool) -> Candidates:
    """The writer, an unnamed holder and every entity, with every target but themselves."""
    targets = _targets(sentence)
    holders = [
        Holder(WRITER, "writer", sentence.author),
        _held_by(sentence.implicit_holder, UNNAMED),
    ]
    entities = (each for each in sentence.anchors if each.mention.kind == "entity")
    holders += [_holder(sentence, each, we_is_speaker) for each in entities]
    # A quotation may open before the encoder's context does, but is never the writer's own words.
    speech = sentence.speech()
    if speech:
        holders += [_held_by(sentence.speaker, node) for node in (WRITER, UNNAMED)]

    referents = {target.mention.referent: number for number, target in enumerate(targets)}
    own = [referents.get(x.referent or "", -1) if x.kind == "entity" else -1 for x in holders]
    allowed = np.not_equal.outer(own, [referents[each.mention.referent] for each in targets])
    allowed &= np.not_equal.outer([each.node for each in holders], [each.node for each in targets])
    if speech:
        spoken = np.array([any(each.head in words for words in speech) for each in targets], bool)
        allowed[:2] &= ~spoken
        allowed[-2:] &= spoken
    return Candidates(sentence, holders, targets, *allowed.nonzero())


def all_negative(document: Document) -> Document:
    """The paper's baseline (Section 4.2): the author is negative toward every mention."""
    authors = author_mentions(document)
    writers = set(authors.values())

    def author_at(mention: Mention) -> Mention | None:
        if mention in writers:
            return mention
        passage = document.next_passage(mention.span) or next(reversed(document.passages), None)
        return authors.get(passage.author) if passage and passage.author else None

    sentiments = (Sentiment(author_at(x), x, "neg", 1, "writer") for x in document.mentions or ())
    return replace(document, sentiments=tuple(sentiments))


def _targets(sentence: AnnotatedSentence) -> list[Anchor]:
    return [anchor for anchor in sentence.own_anchors if not sentence.is_label(anchor)]


def _holder(sentence: AnnotatedSentence, anchor: Anchor, we_is_speaker: bool) -> Holder:
    if sentence.is_label(anchor):
        return Holder(anchor.node, "writer", sentence.author)
    if sentence.pronoun(anchor.head) in FIRST_PERSON:
        if not sentence.is_quoted(anchor.head):
            return Holder(anchor.node, "writer", sentence.author)
        if sentence.speaker and we_is_speaker:
            return _held_by(sentence.speaker, anchor.node)
    return Holder(anchor.node, "entity", anchor.mention)


def _held_by(mention: Mention | None, node: int) -> Holder:
    return Holder(node, "entity" if mention else "unnamed", mention)
