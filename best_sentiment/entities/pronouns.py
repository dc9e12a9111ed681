"""Resolving he, she, it and they where only one entity nearby could be meant."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from best_sentiment.document import Document, Mention
from best_sentiment.entities.names import Name
from best_sentiment.text.authors import passage_at

#: Each third-person pronoun's subject form.
THIRD_PERSON = {
    form: forms[0]
    for forms in (
        ("he", "him", "his", "himself"),
        ("she", "her", "hers", "herself"),
        ("it", "its", "itself"),
        ("they", "them", "their", "theirs", "themselves"),
    )
    for form in forms
}

_MAX_MENTIONS_BACK, _MAX_CHARACTERS_BACK = 24, 400
_OBJECTS = frozenset(("him", "her", "it", "them"))
_GENDERED_NOUNS = {
    **dict.fromkeys(("man", "boy", "guy", "father", "dad", "son", "brother", "husband"), "he"),
    **dict.fromkeys(
        ("woman", "girl", "lady", "mother", "mom", "daughter", "sister", "wife"), "she"
    ),
}
_PLURAL = re.compile(r".*[^sui]s|people|police|children|(?:wo)?men")
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!Mrs)[.!?][\"'”’)]*+\s|\n\s*\n")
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
    mentions: Sequence[Mention],
    names: Mapping[str, Name],
    referents: dict[str, str],
) -> None:
    """Add to ``referents`` the pronouns whose antecedent is clear.

    Args:
        mentions: The entity mentions of the prose, in the order of their heads.
        names: The name in each proper-name mention, by mention id.
        referents: The referent of each mention that has been linked so far, by mention id.
    """
    resolver = _Resolver(document, mentions, names, referents)
    for index, mention in enumerate(mentions):
        if mention.form == "PRO" and mention.text.lower() in THIRD_PERSON:
            resolver.resolve(index)


class _Resolver:
    def __init__(
        self,
        document: Document,
        mentions: Sequence[Mention],
        names: Mapping[str, Name],
        referents: dict[str, str],
    ) -> None:
        self.document, self.text = document, document.text
        self.mentions, self.names, self.referents = mentions, names, referents
        self.pronouns = {
            referents[id_]: name.pronoun for id_, name in names.items() if name.pronoun
        }

    def resolve(self, index: int) -> None:
        mention = self.mentions[index]
        word, start = mention.text.lower(), mention.head.start
        pronoun = THIRD_PERSON[word]
        if word == "it" and _EMPTY_IT.match(self.text, mention.head.end):
            return
        previous_sentence, sentence = self._sentence_starts(mention)
        found: str | None = None
        is_clear = False
        for other in range(index - 1, max(index - _MAX_MENTIONS_BACK, 0) - 1, -1):
            candidate = self.mentions[other]
            if candidate.head.start < previous_sentence:
                break
            referent = self.referents.get(candidate.id, candidate.referent)
            fits = self._fits(other, referent, pronoun)
            if fits is False:
                continue
            if found not in (None, referent):
                return
            # In "Ann thanked her", she is someone else.
            may_be_subject = word in _OBJECTS and candidate.head.start >= sentence
            if may_be_subject and not (
                _CLAUSE_BREAK.search(self.text, candidate.head.end, start) or self._owns(index)
            ):
                return
            found, is_clear = referent, is_clear or bool(fits)
        if found and is_clear:
            self.referents[mention.id] = found
            self.pronouns[found] = pronoun

    def _sentence_starts(self, mention: Mention) -> tuple[int, int]:
        """Where the sentence before starts, and the mention's own; both within its passage."""
        passage, start = passage_at(self.document, mention.head), mention.head.start
        earliest = max(passage.span.start if passage else 0, start - _MAX_CHARACTERS_BACK)
        ends = [end.end() for end in _SENTENCE_END.finditer(self.text, earliest, start)]
        previous, own = [earliest, earliest, *ends][-2:]
        return previous, own

    def _owns(self, index: int) -> bool:
        """Whether the mention stands inside a phrase whose head follows, as a possessive does."""
        head = self.mentions[index].head
        return any(later.span.contains(head) for later in self.mentions[index + 1 : index + 4])

    def _fits(self, index: int, referent: str, pronoun: str) -> bool | None:
        """Whether the pronoun can stand for a mention; None for a rival that is never chosen."""
        mention = self.mentions[index]
        if mention.form == "PRO":
            same = THIRD_PERSON.get(mention.text.lower()) == pronoun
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
        if name.titled:
            return pronoun in ("he", "she")
        start = mention.span.start + max(mention.text.find(name.text), 0)
        if name.is_organisation or _BEFORE_THING.search(self.text, max(start - 6, 0), start):
            if _PLURAL.fullmatch(head):
                return pronoun == "they" or (None if pronoun == "it" else False)
            return pronoun == "it" or (None if pronoun == "they" else False)
        return pronoun in ("he", "she") or None
