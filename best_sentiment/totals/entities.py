"""What one document tells of each of its entities, as evidence for merging names."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from best_sentiment.document import Mention, Span
from best_sentiment.entities.names import Name, name_of
from best_sentiment.entities.phrases import bare_phrase, determiner_length
from best_sentiment.formats.results import Result
from best_sentiment.text.pronouns import FIRST_PERSON, subject_form

_ACCENT_OR_DOT = re.compile("[.\u0300-\u036f]")
_WORD = re.compile(r"\w+|[^\w\s]")


class Profile(NamedTuple):
    """An entity as one document presents it.

    Attributes:
        type: Empty in a run that was saved without entities.
        pronouns: Those of he, she and it that its mentions or their honorifics show.
        titles: Such as "mayor" and "ms".
        variants: The spellings of the proper names among its mentions.
        has_determiner: Whether a mention reads "the bill" rather than "Bill".
        is_capitalised: Whether its name has a capital where no sentence begins.
        is_named: Whether it has a proper name. If the run does not say, a capital is taken for one.
        is_handle: Whether its name follows an "@".
        is_clause: Whether it is an event or a relation, and so no noun phrase.
    """

    name: str
    type: str = ""
    pronouns: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    variants: frozenset[str] = frozenset()
    has_determiner: bool = False
    is_capitalised: bool = False
    is_named: bool = False
    is_handle: bool = False
    is_clause: bool = False

    @property
    def is_pronoun(self) -> bool:
        return not self.has_determiner and _pronoun(self.name) is not None


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """A name's words without determiner, accents or dots, but in their own case."""
    plain = unicodedata.normalize("NFKD", bare_phrase(name).replace("’", "'"))
    return " ".join(_WORD.findall(_ACCENT_OR_DOT.sub("", plain)))


def folded(name: str) -> str:
    return spelling(name).casefold()


def profiles_of(result: Result) -> dict[str, Profile]:
    """The entities of a document and the other targets of its sentiments, by name."""
    entities: dict[str, Result] = {}
    mentions: dict[str, list[Result]] = defaultdict(list)
    for entity in result.get("entities", ()):
        entities.setdefault(entity["name"], entity)
        mentions[entity["name"]] += entity["mentions"]
    listed, capitalised = set(entities), set()
    for each in result["sentiments"]:
        for role in ("source", "target"):
            name, mention = each[f"{role}_name"], each[role]
            if mention["text"] is None:
                continue
            if name[:1].isupper() and not _opens_sentence(name, mention, each["sentence"]):
                capitalised.add(name)
            if name not in listed:
                event = {"type": mention["kind"].upper(), "named": False}
                entities[name] = {"type": ""} if mention["kind"] == "entity" else event
                mentions[name].append(mention)
    text = result.get("text", "")
    return {
        name: _profile(name, entities[name], own, name in capitalised, text)
        for name, own in mentions.items()
    }


def is_first_person(entity: Result) -> bool:
    """Whether an entity is only the "I" or "we" of whoever writes."""
    return all(_pronoun(each["text"]) in FIRST_PERSON for each in entity["mentions"])


def _opens_sentence(name: str, mention: Result, sentence: Result | None) -> bool:
    if not sentence or not mention["text"].startswith(name):
        return False
    before = sentence["text"][: max(mention["start"] - sentence["start"], 0)]
    return not any(map(str.isalpha, before))


def _profile(
    name: str, entity: Result, mentions: Sequence[Result], is_capitalised: bool, text: str
) -> Profile:
    names = [found for each in mentions if (found := _proper_name(each))]
    pronouns = {_pronoun(each["text"]) for each in mentions} | {each.pronoun for each in names}
    return Profile(
        name,
        entity["type"],
        _shared(frozenset(each for each in ("he", "she", "it") if each in pronouns)),
        _shared(frozenset(each.title for each in names if each.title)),
        _shared(frozenset(spelling(each.text) for each in names)),
        any(determiner_length(each["text"]) for each in mentions),
        is_capitalised,
        entity.get("named", bool(names)),
        any(text.startswith(f"@{name}", max(each["start"] - 1, 0)) for each in mentions),
        any(each.get("kind", "entity") != "entity" for each in mentions),
    )


@lru_cache(maxsize=256)
def _shared(words: frozenset[str]) -> frozenset[str]:
    """One object for equal sets, which would otherwise be most of a profile's memory."""
    return words


def _proper_name(mention: Result) -> Name | None:
    text = mention["text"]
    head = Span(*(offset - mention["start"] for offset in mention["head"]))
    if _pronoun(text) or not head.of(text)[:1].isupper():
        return None
    return name_of(Mention("", "entity", "", Span(0, len(text)), head, text), text)


def _pronoun(text: str) -> str | None:
    return None if text in ("US", "IT") else subject_form(text)
