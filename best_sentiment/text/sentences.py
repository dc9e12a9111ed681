"""Splitting a document into sentences, and over-long sentences into windows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from best_sentiment.document import Document, Passage, Span
from best_sentiment.text.words import find_words, with_marks_attached, with_negations_expanded

#: A longer sentence is read in overlapping windows.
MAX_WORDS = 80
_WINDOW_CORE, _WINDOW_MARGIN = 32, 16

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r|\u2029")
_CLOSERS = frozenset("\"')]*_")
_USUAL_FIRST_WORDS = frozenset(
    ("The", "A", "I", "He", "She", "It", "We", "They", "But", "This", "That", "In", "However")
)
_LINE_JOINERS = frozenset(("the", "a", "an", "of", "to", "and", "in", "by", "for", "with", ","))
# Lines that were wrapped by a program have about these lengths; others were ended on purpose.
_WRAPPED_LINE = range(45, 100)


@dataclass
class Sentence:
    """A sentence, or one window of a very long one.

    Attributes:
        words: In their plain form; ``starts`` and ``ends`` are their offsets in the document.
        core: The words whose mentions belong to this window. The rest are only its context.
        quoted: The runs of words that lie between quotation marks, marks included.
        starts_in_quotation: Whether it goes on with a quotation from the sentence before.
    """

    words: list[str]
    starts: list[int]
    ends: list[int]
    core: range
    passage: Passage
    opens_paragraph: bool
    quoted: list[range] = field(default_factory=list)
    starts_in_quotation: bool = False

    @property
    def span(self) -> Span:
        return Span(self.starts[0], self.ends[-1])

    def span_of(self, words: range) -> Span:
        return Span(self.starts[words.start], self.ends[words.stop - 1])

    def is_quoted(self, word: int) -> bool:
        return any(word in run for run in self.quoted)

    def speech(self) -> list[range]:
        """The quoted runs that open the sentence or outlast it, and are someone's utterance.

        A title or a term in scare quotes has no punctuation at its closing mark.
        """
        words = self.words
        return [
            run
            for run in self.quoted
            if (run.stop == len(words) and words[-1] not in ('"', "'"))
            or (
                run.start == 0
                and (
                    self.starts_in_quotation
                    or run.stop == len(words)
                    or any(word[-1] in ",.!?" for word in words[run.stop - 2 : run.stop + 1])
                )
            )
        ]


def split_sentences(document: Document, *, expand_negations: bool = False) -> Iterator[Sentence]:
    """The sentences of a document, in order.

    Args:
        expand_negations: Whether "don't" becomes the two words "do" and "not".
    """
    prose = document.prose()
    # Markup that stands for a space, such as "&nbsp;" or a page's line end, does part words.
    tags = {start: end for start, end in document.markup if document.text[start] not in "&\r\n"}
    for passage in document.passages:
        for paragraph in _paragraphs(prose, passage.span):
            words, starts, ends = find_words(prose, paragraph)
            if tags:
                words, starts, ends = with_marks_attached(words, starts, ends, tags)
            if expand_negations:
                words, starts, ends = with_negations_expanded(words, starts, ends)
            first = 0
            for stop in _sentence_stops(prose, words, starts, ends):
                for window, core in _windows(first, stop):
                    opens = core.start + window.start == 0
                    yield Sentence(
                        words[window], starts[window], ends[window], core, passage, opens
                    )
                first = stop


def _paragraphs(text: str, within: Span) -> Iterator[Span]:
    start = within.start
    for blank in _BLANK_LINE.finditer(text, *within):
        yield Span(start, blank.start())
        start = blank.end()
    yield Span(start, within.end)


def _sentence_stops(text: str, words: list[str], starts: list[int], ends: list[int]) -> list[int]:
    stops, line_start, final_mark = [], 0, -1
    for index, word in enumerate(words[:-1]):
        if word[-1] in ".!?":
            final_mark = index
        elif word not in _CLOSERS or starts[index] != ends[index - 1]:
            final_mark = -1
        if ends[index] == starts[index + 1]:
            continue
        following = words[index + 1]
        is_stop = final_mark >= 0 and _ends_sentence(words, final_mark, index)
        if "\n" in text[ends[index] : starts[index + 1]]:
            on_purpose = ends[index] - starts[line_start] not in _WRAPPED_LINE
            on_purpose |= following in _USUAL_FIRST_WORDS and following != "I"
            is_stop |= on_purpose and not following[0].islower() and word not in _LINE_JOINERS
            line_start = index + 1
        if is_stop:
            stops.append(index + 1)
            final_mark = -1
    return [*stops, len(words)] if words else []


def _ends_sentence(words: list[str], mark: int, last: int) -> bool:
    following, before = words[last + 1], words[mark - 1] if mark else ""
    is_initial = words[mark] == "." and len(before) == 1 and before.isupper() and before != "I"
    if words[mark][0].isalpha() or is_initial:
        return following in _USUAL_FIRST_WORDS
    if last > mark or words[mark].startswith(".."):  # '"Shame!" they cried', 'well... no'
        return not following[0].islower()
    return True


def _windows(first: int, stop: int) -> Iterator[tuple[slice, range]]:
    if stop - first <= MAX_WORDS:
        yield slice(first, stop), range(stop - first)
        return
    for start in range(first, stop, _WINDOW_CORE):
        end = min(start + _WINDOW_CORE, stop)
        window = slice(max(first, start - _WINDOW_MARGIN), min(stop, end + _WINDOW_MARGIN))
        yield window, range(start - window.start, end - window.start)
