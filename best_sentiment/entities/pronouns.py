"""Resolving he, she, it and they where only one entity nearby could be meant."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Document, Mention
from best_sentiment.entities.names import Name
from best_sentiment.text.pronouns import THIRD_PERSON, subject_form

_MAX_MENTIONS_BACK, _MAX_CHARACTERS_BACK = 24, 400
_OBJECTS = frozenset(("him", "her", "it", "them"))
_GENDERED_NOUNS = {
    **dict.fromkeys(("man", "boy", "guy", "father", "dad", "son", "brother", "husband"), "he"),
    **dict.fromkeys(
        ("woman", "girl", "lady", "mother", "mom", "daughter", "sister", "wife"), "she"
    ),
}
_PLURAL = re.compile(r".*[^sui]s|people|police|children|(?:wo)?men")
_CLAUSE_BREAK = re.compile(
    r"[,;:]|\b(?:and|but|because|that|when|if|after|before|while|so|said|says)\b"
)
_EMPTY_IT = re.compile(
    r"(?:['’]s|\s(?:is|was|(?:would|will)\sbe))\s(?:\w+\s){1,3}(?:to|that|if|when|how|whether)\b"
    r"|\s(?:seem|appear|turn|look|take|took|rain)"
)
_BEFORE_THING = re.compile(r"\b(?:the|an?|this|my|our|your|in|at)\s\Z", re.IGNORECASE)
_COORDINATED = re.compile(r"\sand\s[A-Z]")


def resolve_pronouns(
    document: Document,
    sentences: Sequence[AnnotatedSentence],
    names: Mapping[str, Name],
    referents: dict[str, str],
) -> None:
    """Add to ``referents`` the pronouns whose antecedent is clear.

    Args:
        names: The name in each proper-name mention, by mention id.
        referents: The referent of each mention that has been linked so far, by mention id.
    """
    placed = [
        (anchor.mention, earlier if _same_post(earlier, sentence) else sentence, sentence)
        for earlier, sentence in pairwise([*sentences[:1], *sentences])
        for anchor in sentence.own_anchors
        if anchor.mention.kind == "entity"
    ]
    resolver = _Resolver(document.text, [mention for mention, _, _ in placed], names, referents)
    for index, (mention, earlier, sentence) in enumerate(placed):
        if mention.form == "PRO" and (pronoun := subject_form(mention.text)) in THIRD_PERSON:
            resolver.resolve(index, pronoun, earlier.span.start, sentence.span.start)


def _same_post(earlier: AnnotatedSentence, later: AnnotatedSentence) -> bool:
    """Each paragraph of a page is a passage of its own, so spans are not compared."""
    return replace(earlier.passage, span=later.passage.span) == later.passage


class _Resolver:
    def __init__(
        self,
        text: str,
        mentions: Sequence[Mention],
        names: Mapping[str, Name],
        referents: dict[str, str],
    ) -> None:
        self.text, self.mentions, self.names, self.referents = text, mentions, names, referents
        self.pronouns = {
            referents[key]: name.pronoun
            for key, name in names.items()
            if name.pronoun and key in referents
        }

    def resolve(self, index: int, pronoun: str, earliest: int, sentence_start: int) -> None:
        """Link a pronoun to the one entity that fits it, of those from the offset ``earliest``."""
        mention = self.mentions[index]
        word, start = mention.text.lower(), mention.head.start
        if word == "it" and _EMPTY_IT.match(self.text, mention.head.end):
            return
        found: str | None = None
        is_clear = False
        for other in range(index - 1, max(index - _MAX_MENTIONS_BACK, 0) - 1, -1):
            candidate = self.mentions[other]
            if candidate.head.start < max(earliest, start - _MAX_CHARACTERS_BACK):
                break
            referent = self.referents.get(candidate.id, candidate.referent)
            fits = self._fits(other, referent, pronoun)
            if fits is False:
                continue
            if found not in (None, referent):
                return
            # In "Ann thanked her", she is someone else.
            may_be_subject = word in _OBJECTS and candidate.head.start >= sentence_start
            if may_be_subject and not (
                _CLAUSE_BREAK.search(self.text, candidate.head.end, start) or self._owns(index)
            ):
                return
            found, is_clear = referent, is_clear or bool(fits)
        if found and is_clear:
            self.referents[mention.id] = found
            self.pronouns[found] = pronoun

    def _owns(self, index: int) -> bool:
        """Whether the mention stands inside a phrase whose head follows, as a possessive does."""
        head = self.mentions[index].head
        return any(later.span.contains(head) for later in self.mentions[index + 1 : index + 4])

    def _fits(self, index: int, referent: str, pronoun: str) -> bool | None:
        """Whether the pronoun can stand for a mention; None for a rival that is never chosen."""
        mention = self.mentions[index]
        if mention.form == "PRO":
            same = subject_form(mention.text) == pronoun
            return same and (mention.id in self.referents or None)
        if not self.text.startswith(("'", "’"), mention.head.end) and self._owns(index):
            return False  # A modifier, as in "the Ortiz campaign".
        if referent in self.pronouns:
            return self.pronouns[referent] == pronoun
        head = mention.head.of(self.text).lower()
        if name := self.names.get(mention.id):
            return self._name_fits(mention, name, head, pronoun)
        if _PLURAL.fullmatch(head):
            return pronoun == "they"
        if head in _GENDERED_NOUNS:
            return pronoun == _GENDERED_NOUNS[head]
        if pronoun == "they":
            return None if mention.type == "ORG" else False
        return (mention.type == "PER") == (pronoun != "it")

    def _name_fits(self, mention: Mention, name: Name, head: str, pronoun: str) -> bool | None:
        if pronoun == "they" and _COORDINATED.match(self.text, mention.head.end):
            return None
        if name.title:
            return pronoun in ("he", "she")
        start = mention.span.start + max(mention.text.find(name.text), 0)
        if name.is_thing or _BEFORE_THING.search(self.text, max(start - 6, 0), start):
            if _PLURAL.fullmatch(head):
                return pronoun == "they" or (None if pronoun == "it" else False)
            return pronoun == "it" or (None if pronoun == "they" else False)
        return pronoun in ("he", "she") or None
