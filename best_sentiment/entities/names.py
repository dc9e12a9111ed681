"""Proper names: cutting them out of their phrases, and telling which are variants of one name."""

from __future__ import annotations

import html
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from best_sentiment.document import Mention
from best_sentiment.entities.phrases import determiner_length
from best_sentiment.package_data import word_list

_WORD = re.compile(r"&|\w++(?:[-.&]\w++|['’](?![sS]\b)\w++)*+")
_HONORIFICS = {"mr": "he", "sir": "he", "ms": "she", "mrs": "she", "miss": "she", "dame": "she"}
_TITLE = re.compile(
    "dr|prof|professor|president|minister|chancellor|premier|secretary|senator|sen|rep|gov|gen"
    "|representative|governor|mayor|judge|councillor|chairman|chairwoman|ceo|coach|pope|rev"
    "|constable|sergeant|sheriff|congressman|congresswoman|mp|cllr"
    "|ambassador|envoy|commissioner|spokesman|spokeswoman|leader|director|executive"
)
# What stands before the name in "Minister of Foreign Affairs Lavrov".
_OFFICE = re.compile(
    rf"(?:{_TITLE.pattern}|chief) (?:of|for) (?P<field>\w+ (?:(?:affairs|security|services) )?)"
)
_PARTICLES = frozenset(("de", "del", "da", "la", "van", "von", "der", "bin", "al", "&"))
_LINKS = frozenset(("of", "for"))
# "Korea" is not short for "North Korea".
_PLACE_OPENER = re.compile("(?:north|south|east|west)(?:ern)?|new|united|central|latin|white|san")


class Name(NamedTuple):
    """A proper name without its titles.

    Attributes:
        key: Its words without case or dots, which all of its spellings share.
        pronoun: ``he`` or ``she`` where an honorific tells.
        title: The title or honorific before it, which shows it to be a person's.
    """

    text: str
    key: tuple[str, ...]
    pronoun: str = ""
    title: str = ""
    is_thing: bool = False


def name_of(mention: Mention, prose: str) -> Name:
    """The name at a mention's head: "Maria Ortiz" in "the new Mayor Maria Ortiz of Lima"."""
    head = mention.head if mention.span.contains(mention.head) else mention.span
    before, middle, after = (
        html.unescape(prose[start:end])
        for start, end in pairwise((mention.span.start, *head, mention.span.end))
    )
    phrase = before + middle + after
    return _name_in(phrase, len(before), len(before + middle), mention.type not in ("PER", ""))


def parse_name(text: str) -> Name:
    """A text that is all one name."""
    return _name_in(text, 0, len(text), False)


@lru_cache(maxsize=4096)
def _name_in(phrase: str, head_start: int, head_end: int, is_thing: bool) -> Name:
    words = list(_WORD.finditer(phrase))
    heads = [
        i for i, word in enumerate(words) if word.end() > head_start and word.start() < head_end
    ]
    if not heads:
        return Name(phrase, (phrase.casefold(),))
    # ERE gives a name no head, and may take in its adjectives: "the hapless Hale".
    first, last = next((at for at in heads if not words[at][0].islower()), heads[0]), heads[-1]
    uncased = words[last][0].islower() and len(words) <= 2

    def joins(word: int, left: int) -> bool:
        gap = phrase[words[left].end() : words[left + 1].start()]
        fits = uncased or not words[word][0].islower() or words[word][0] in _PARTICLES
        return fits and gap.strip() in ("", ".")

    while first > 0 and joins(first - 1, first - 1):
        first -= 1
    if first < last and determiner_length(phrase, words[first].start()):
        first += 1
    office = " ".join(word[0] for word in words[max(first - 2, 0) : heads[0]]).casefold()
    if not is_thing and (found := _OFFICE.match(f"{office} ")):
        first += found["field"].count(" ")
    while last + 1 < len(words):
        # "Bank of England" is one name, but "Maria Ortiz of Lima" is two.
        links = words[last + 1][0] in _LINKS and (is_thing or first == last)
        if links and last + 2 < len(words) and words[last + 2][0][0].isupper():
            last += 2
        elif joins(last + 1, last):
            last += 1
        else:
            break
    key = [word_key(word[0]) for word in words[first : last + 1]]
    titles = [
        index
        for index, word in enumerate(key[:-1])
        if (is_title(word) or _is_role(word, len(key) - index))
        and key[index + 1] not in _LINKS
        and not is_thing
    ]
    skipped = titles[-1] + 1 if titles else 0
    title = key[skipped - 1] if titles else ""
    pronoun = _HONORIFICS.get(title, "")
    # A surname alone keeps its honorific, which may be all that tells two people apart.
    shown = first + skipped - bool(pronoun and len(key) - skipped == 1)
    text = " ".join(phrase[words[shown].start() : words[last].end()].split())
    if "." in words[last][0] and phrase.startswith(".", words[last].end()):
        text += "."
    return Name(text, tuple(key[skipped:]), pronoun, title, is_thing)


def initials(key: tuple[str, ...]) -> set[str]:
    """The acronyms that a name of several words might have."""
    skipped = ({"&"}, _LINKS) if len(key) > 1 else ()
    return {"".join(word[0] for word in key if word not in each) for each in skipped}


def word_key(word: str) -> str:
    """A word as it stands in a name's key."""
    return word.casefold().replace(".", "")


def is_title(word: str) -> bool:
    """Whether a word of a name's key is an honorific or an office."""
    return word in _HONORIFICS or bool(_TITLE.fullmatch(word))


def _is_role(word: str, words_left: int) -> bool:
    """Whether a word such as "Actress" stands before a full name."""
    return words_left > 2 and word in word_list("people")


def group_names(names: Iterable[Name]) -> dict[Name, tuple[str, ...]]:
    """Map each name to a key that it shares with its variants and with no other name."""
    distinct = set(names)
    by_surname: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    by_initials: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    pronouns: dict[str, set[str]] = defaultdict(set)
    for name in distinct:
        key = name.key
        if name.pronoun:
            pronouns[key[-1]].add(name.pronoun)
        for letters in initials(key):
            by_initials[letters].add(key)
        is_thing = name.is_thing or _PLACE_OPENER.fullmatch(key[0]) or not _LINKS.isdisjoint(key)
        if len(key) > 1 and not is_thing:
            by_surname[key[-1]].add(key)
    groups = {}
    for name in distinct:
        groups[name] = name.key
        if len(pronouns[name.key[-1]]) > 1 and len(name.key) == 1:
            groups[name] = (name.pronoun, *name.key)
        elif len(name.key) == 1 and (name.title or name.key[0] not in word_list("places")):
            longer = by_surname[name.key[0]]
            if name.text.isupper():
                longer = longer | by_initials[name.key[0]]
            if len(longer) == 1:
                (groups[name],) = longer
    return groups
