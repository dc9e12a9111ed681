"""Mentions: finding them in a sentence, or placing given ones on its words."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from best_sentiment.annotation import Anchor, AnnotatedSentence
from best_sentiment.document import Document, Mention, Span
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.entities.names import is_title, word_key
from best_sentiment.entities.phrases import event_phrase, plain_phrase, with_marks_paired
from best_sentiment.entities.types import guess_type
from best_sentiment.errors import InputError
from best_sentiment.text.pronouns import DEMONSTRATIVES
from best_sentiment.text.sentences import Sentence
from best_sentiment.text.words import words_under

MAX_MENTIONS_PER_SENTENCE = 400

_FORMS = {"NN": "NOM", "NNS": "NOM", "NNP": "NAM", "NNPS": "NAM", "PRP": "PRO", "PRP$": "PRO"}
_VERB_TAGS = frozenset(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"))
_LIKELY_HEAD = 0.3
_MAX_PHRASE_WORDS = 14


class GivenMentions:
    """A document's own mentions, looked up by sentence."""

    def __init__(self, document: Document) -> None:
        prose = document.prose()
        self._name = document.name
        placed = [
            (mention.head.end - len(rest), mention)
            for mention in document.mentions or ()
            if (rest := mention.head.of(prose).lstrip())
        ]
        placed.sort(key=lambda each: each[0])
        self._starts = [start for start, _ in placed]
        self._mentions = [mention for _, mention in placed]

    def within(self, sentence: Sentence) -> list[Mention]:
        first, stop = (bisect_left(self._starts, offset) for offset in sentence.span)
        if stop - first > MAX_MENTIONS_PER_SENTENCE:
            raise InputError(
                self._name,
                f"the sentence at offset {sentence.span.start} has {stop - first} mentions, "
                f"over the limit of {MAX_MENTIONS_PER_SENTENCE}",
                "Remove the repeated ones",
            )
        return self._mentions[first:stop]


def place_mentions(sentence: AnnotatedSentence, mentions: list[Mention]) -> list[Anchor]:
    """Anchor each mention on the words that it covers."""
    starts, ends, anchors = sentence.starts, sentence.ends, []
    for mention in mentions:
        if heads := words_under(mention.head, starts, ends):
            words = words_under(mention.span, starts, ends) or heads
            anchors.append(Anchor(mention, words, head_among(sentence, heads)))
    return anchors


def find_mentions(sentence: AnnotatedSentence, text: str, prose: str) -> list[Anchor]:
    """The sentence's entities and events: whole phrases with an encoder, else nouns and verbs."""
    phrases, encoding, anchors = dict(_phrases(sentence)), sentence.encoding, []
    types = encoding.labels("type") if encoding and sentence.has_learned_types else None
    numbered = [head for head in phrases if _is_numbered_name(sentence, head, phrases)]
    for head in numbered:
        phrases[head - 1] = phrases[head]
    phrases = {x: words for x, words in phrases.items() if not _is_title(sentence, x, phrases)}
    nouns = [words for head, words in phrases.items() if sentence.tags[head] not in _VERB_TAGS]
    for head, words in phrases.items():
        extent, tag = with_marks_paired(sentence.words, words), sentence.tags[head]
        span = sentence.span_of(extent)
        key, wording = f"m-{sentence.starts[head]}", span.of(text)
        if wording == sentence.words[head]:  # One string for both, as a long text has many.
            wording = sentence.words[head]
        head_span = span if len(extent) == 1 else Span(sentence.starts[head], sentence.ends[head])
        if tag in _VERB_TAGS:
            phrase = plain_phrase(sentence.span_of(event_phrase(sentence, head, nouns)).of(prose))
            mention = Mention(key, "event", f"h{key}", span, head_span, wording, phrase=phrase)
        else:
            form = (
                "PRO" if sentence.words[head].lower() in DEMONSTRATIVES else _FORMS.get(tag, "NOM")
            )
            form = "NAM" if head in numbered else form
            kind = types[head] if types else guess_type(sentence.words[head].lower(), form)
            mention = Mention(key, "entity", f"e{key}", span, head_span, wording, kind, form)
        anchors.append(Anchor(mention, words, head))
    return anchors


def _is_numbered_name(sentence: AnnotatedSentence, head: int, phrases: dict[int, range]) -> bool:
    """Whether a number ends a name, as in "Windows 11", which either of its words may head."""
    is_joined = head - 1 in phrases and head - 1 in phrases[head]
    return is_joined and sentence.tags[head - 1 : head + 1] == ["NNP", "CD"]


def _is_title(sentence: AnnotatedSentence, head: int, phrases: dict[int, range]) -> bool:
    """Whether a word is the title in a longer name, as in "Mayor Maria Ortiz"."""
    if sentence.tags[head + 1 : head + 2] != ["NNP"] or sentence.words[head].islower():
        return False
    is_inside = (other > head and head in words for other, words in phrases.items())
    return is_title(word_key(sentence.words[head])) and any(is_inside)


def _phrases(sentence: AnnotatedSentence) -> Iterator[tuple[int, range]]:
    tags, words = sentence.tags, sentence.words
    if encoding := sentence.encoding:
        likely = (encoding.classes("mention")[FIRST_WORD:, 1] > _LIKELY_HEAD).tolist()
        firsts, lasts = (
            (encoding.links(end)[FIRST_WORD:].argmax(1) - FIRST_WORD).tolist()
            for end in ("start", "end")
        )
    else:
        likely, lasts = [False] * len(tags), list(range(len(tags)))
        firsts = _name_starts(tags)
    for head, tag in enumerate(tags):
        if not words[head][0].isalnum():
            continue
        if tag in _VERB_TAGS:
            yield head, _run(head, head)
            continue
        inside_name = _FORMS.get(tag) == "NAM" and tags[head + 1 : head + 2] in (["NNP"], ["NNPS"])
        if likely[head] or (tag in _FORMS and not inside_name):
            first = firsts[head] if 0 <= firsts[head] <= head else head
            last = max(lasts[head], head)
            yield head, _run(first, last) if last - first < _MAX_PHRASE_WORDS else _run(head, head)


@cache
def _run(first: int, last: int) -> range:
    """One object for each run of words, which a long document has many times over."""
    return range(first, last + 1)


def _name_starts(tags: list[str]) -> list[int]:
    starts = list(range(len(tags)))
    for index in range(1, len(tags)):
        if tags[index].startswith("NNP") and tags[index - 1].startswith("NNP"):
            starts[index] = starts[index - 1]
    return starts


def head_among(sentence: AnnotatedSentence, words: range) -> int:
    """The word whose own phrase covers most of ``words``; without an encoder, the last."""
    if len(words) == 1:
        return words.start

    def fitness(word: int) -> tuple[bool, int, int]:
        covered, node = 0, FIRST_WORD + word
        if (encoding := sentence.encoding) and encoding.classes("mention")[node, 1] > _LIKELY_HEAD:
            first, last = (encoding.links(x)[node].argmax() - FIRST_WORD for x in ("start", "end"))
            is_verb = sentence.tags[word] in _VERB_TAGS
            covered = (
                1 if is_verb else min(int(last) + 1, words.stop) - max(int(first), words.start)
            )
        return sentence.words[word][0].isalnum(), covered, word

    return max(words, key=fitness)
