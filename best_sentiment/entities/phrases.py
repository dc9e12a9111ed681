"""Phrases as people would quote them: whole, on one line and without markup."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence

from best_sentiment.annotation import AnnotatedSentence

_MARKS = (('"', '"'), ("(", ")"), ("[", "]"), ("'", "'"))
_ANY_MARK = frozenset(mark for pair in _MARKS for mark in pair)
_MAX_EVENT_WORDS = 7
_CLAUSE_TAGS = frozenset((".", "CC", "AUX", "MD", "VBD", "VBZ", "VBP", "WDT", "WP", "WP$", "WRB"))
_INNER_MARKS = ("-", '"', "$", "%")
_SUBORDINATORS = frozenset(("because", "while", "after", "before", "if", "although", "as", "since"))
_DETERMINER = re.compile(r"(?:the|an?|this|that|these|those)\s+(?=\S)", re.IGNORECASE)
_POSSESSIVE = re.compile(r"(?<=\w)['’]s?\Z")
_ENCLOSED = re.compile(r"""["“]([^"“”]+?)[,.]?["”]|['‘]([^'‘’]+?)[,.]?['’]""")


def with_marks_paired(words: Sequence[str], phrase: range) -> range:
    """A phrase of a sentence, widened to take in the other half of a quotation mark or bracket."""
    start, stop = phrase.start, phrase.stop
    if _ANY_MARK.isdisjoint(words[start:stop]):
        return phrase
    for opening, closing in _MARKS:
        inside = [word for word in words[start:stop] if word in (opening, closing)]
        if len(inside) % 2 == 0:
            continue
        after = stop + (words[stop : stop + 1] in ([","], ["."], ["!"], ["?"]))
        if inside[-1] == opening and words[after : after + 1] == [closing]:
            stop = after + 1
        elif inside[0] == closing and start and words[start - 1] == opening:
            start -= 1
    return range(start, stop)


def event_phrase(sentence: AnnotatedSentence, verb: int, nouns: Sequence[range]) -> range:
    """A verb with the noun phrases that follow it in its clause, or else with its subject."""
    words, tags = sentence.words, sentence.tags
    limit = min(verb + 1 + _MAX_EVENT_WORDS, len(words))
    clause_end = next(
        (
            at
            for at in range(verb + 1, limit)
            if (tags[at] in _CLAUSE_TAGS and words[at] not in _INNER_MARKS)
            or words[at].lower() in _SUBORDINATORS
        ),
        limit,
    )
    if stops := [noun.stop for noun in nouns if verb < noun.start and noun.stop <= clause_end]:
        return with_marks_paired(words, range(verb, max(stops)))
    stop = verb + 1
    while stop < clause_end and tags[stop].startswith(("RP", "RB", "JJ")):
        stop += 1
    start = verb
    while start and tags[start - 1] in ("AUX", "MD", "TO", "RB"):
        start -= 1
    subjects = (noun.start for noun in nouns if noun.stop == start)
    return with_marks_paired(words, range(min(subjects, default=verb), stop))


def plain_phrase(phrase: str) -> str:
    """A phrase on one line, with its escapes read."""
    return " ".join(html.unescape(phrase).split())


def determiner_length(phrase: str, start: int = 0) -> int:
    """The length of a determiner at ``start``, with the space after it; 0 if there is none."""
    found = _DETERMINER.match(phrase, start)
    return len(found[0]) if found else 0


def bare_phrase(phrase: str) -> str:
    """A phrase on one line, less its escapes, determiner, enclosing marks and possessive ending."""
    phrase = plain_phrase(phrase)
    phrase = phrase[determiner_length(phrase) :]
    if enclosed := _ENCLOSED.fullmatch(phrase):
        return enclosed[1] or enclosed[2]
    if sum(map(phrase.count, '"“”')) == 1:
        phrase = re.sub('["“”]', "", phrase) or phrase
    return _POSSESSIVE.sub("", phrase)
