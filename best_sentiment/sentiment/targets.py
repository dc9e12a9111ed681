"""Following the targets that a user names through an annotated document."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from best_sentiment.annotate.mentions import head_among
from best_sentiment.annotation import Anchor, AnnotatedDocument, AnnotatedSentence
from best_sentiment.document import Document, Entity, Portrayal, Span
from best_sentiment.entities.gender import pronoun_of
from best_sentiment.entities.names import parse_name
from best_sentiment.sentiment.portrayal import Occurrence, PortrayalLayer, Portrayals
from best_sentiment.text.pronouns import subject_form
from best_sentiment.text.targets import Target
from best_sentiment.text.words import words_under

# "us", "who" and "will" are not the targets "US", "WHO" and "Will".
_FUNCTION_TAGS = frozenset(("PRP", "PRP$", "WP", "MD", "DT", "IN", "CC"))


class Search(NamedTuple):
    """What a document's text alone tells of a target, before it is encoded.

    Attributes:
        names: Where the target is named.
        has_surname: Whether, failing that, the last word of its name is there.
    """

    target: Target
    names: list[Span]
    has_surname: bool

    @classmethod
    def of(cls, target: Target, document: Document, prose: str) -> Search:
        names = [span for span in target.find(prose) if document.passage_at(span)]
        *first_names, surname = target.name.split()
        may_be_person = bool(first_names) and surname[0].isupper()
        return cls(target, names, not names and may_be_person and surname in prose)

    def __bool__(self) -> bool:
        return bool(self.names) or self.has_surname


class Followed(NamedTuple):
    """Every word that stands for a target, and what they say of it together."""

    occurrences: list[Occurrence]
    portrayal: Portrayal


def follow(
    annotated: AnnotatedDocument, searches: Sequence[Search], layer: PortrayalLayer | None = None
) -> list[Followed | None]:
    """Each target through its names, pronouns and descriptions; None if it is not mentioned."""
    portrayals = Portrayals(annotated.document, layer)
    words: list[list[Occurrence]] = [[] for _ in searches]
    entities = [set(_by_surname(search, annotated.document.entities)) for search in searches]
    for sentence in annotated.sentences():
        portrayals.add(sentence)
        for search, own_words, own_entities in zip(searches, words, entities, strict=True):
            for named in _names_in(sentence, search):
                if anchor := _mention_named(sentence, named):
                    own_entities.add(anchor.mention.referent)
                else:
                    own_words.append(portrayals.at(sentence, head_among(sentence, named)))
    occurrences = portrayals.occurrences()
    for own_words, own_entities in zip(words, entities, strict=True):
        own_words += [x for entity in sorted(own_entities) for x in occurrences.get(entity, ())]
    telling = map(portrayals.telling, words)
    return [Followed(each, *portrayals.of([each])) if each else None for each in telling]


def referents_of(annotated: AnnotatedDocument, searches: Sequence[Search]) -> list[set[str]]:
    """The entities and events that each search names."""
    referents = [set(_by_surname(search, annotated.document.entities)) for search in searches]
    for sentence in annotated.sentences():
        for search, own in zip(searches, referents, strict=True):
            for named in _names_in(sentence, search):
                anchor = _event_named(sentence, named) or _mention_named(sentence, named)
                own.update([anchor.mention.referent] if anchor else [])
    return referents


def _names_in(sentence: AnnotatedSentence, search: Search) -> Iterator[range]:
    spans, target = search.names, search.target
    first, stop = (bisect_left(spans, (x,)) for x in sentence.span_of(sentence.core))
    for span in spans[first:stop]:
        words = words_under(span, sentence.starts, sentence.ends)
        if len(words) > 1 or (
            words
            and (
                sentence.tags[words.start] not in _FUNCTION_TAGS
                or sentence.words[words.start] in (target.name, *target.aliases)
            )
        ):
            yield words


def _mention_named(sentence: AnnotatedSentence, words: range) -> Anchor | None:
    """The entity's mention whose head is among the words, or ends the name that they begin."""
    heads = {x.head: x for x in sentence.own_anchors if x.mention.kind == "entity"}
    if (head := head_among(sentence, words)) in heads:
        return heads[head]
    last = words[-1]
    while sentence.tags[last : last + 2] == ["NNP", "NNP"] and last not in heads:
        last += 1
    return heads.get(last)


def _event_named(sentence: AnnotatedSentence, words: range) -> Anchor | None:
    """The event whose verb heads the words, or whose phrase they are."""
    head, letters = head_among(sentence, words), "".join(sentence.words[words.start : words.stop])
    for anchor in sentence.own_anchors:
        if anchor.mention.kind == "event" and anchor.head in words:
            is_phrase = "".join(anchor.mention.phrase.split()) == letters
            if is_phrase or anchor.head == head:
                return anchor
    return None


def _by_surname(search: Search, entities: Sequence[Entity]) -> Iterator[str]:
    """Someone whom the text calls only "Park" is Helen Park, unless it says "he" or "Mr"."""
    full = parse_name(search.target.name)
    for entity in entities if search.has_surname else ():
        name = parse_name(entity.name)
        if entity.type == "PER" and name.key == full.key[-1:]:
            pronouns = {name.pronoun, *(subject_form(each.text) for each in entity.mentions)}
            other = {"he": "she", "she": "he"}.get(pronoun_of(full) or "")
            if not other or other not in pronouns:
                yield entity.id
