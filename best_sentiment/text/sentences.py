"""Splitting a document into sentences, and over-long sentences into windows."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from best_sentiment.document import Document, Passage, Span
from best_sentiment.text.turns import turn_label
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
# These name things by a letter, which is then no initial: "plan B."
_LETTERED = frozenset(
    ("plan", "option", "type", "grade", "class", "group", "section", "part", "appendix", "vitamin")
)
_LIST_ITEM = re.compile(r"(?:[-*+•·–—]|\d\d?[.)])[ \t]")
_MAX_ABBREVIATION = 4
# Lines that were wrapped by a program have about these lengths; others were ended on purpose.
_WRAPPED_LINE = range(45, 100)


@dataclass(slots=True)
class Sentence:
    """A sentence, or one window of a very long one.

    Attributes:
        words: In their plain form; ``starts`` and ``ends`` are their offsets in the document.
        core: The words whose mentions belong to this window. The rest are only its context.
        quoted: The runs of words that lie between quotation marks, marks included.
        starts_in_quotation: Whether it goes on with a quotation from the sentence before.
    """

    words: list[str]
    starts: Sequence[int]
    ends: Sequence[int]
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
        return bool(self.quoted) and any(word in run for run in self.quoted)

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
                    offsets = array("i", starts[window]), array("i", ends[window])
                    yield Sentence(words[window], *offsets, core, passage, opens)
                first = stop


def _paragraphs(text: str, within: Span) -> Iterator[Span]:
    start = within.start
    for blank in _BLANK_LINE.finditer(text, *within):
        yield Span(start, blank.start())
        start = blank.end()
    yield Span(start, within.end)


def _sentence_stops(text: str, words: list[str], starts: list[int], ends: list[int]) -> list[int]:
    if not words:
        return []
    stops, line_start, final_mark, label = [], 0, -1, turn_label(text, starts[0])
    last_mark = max((at for at, word in enumerate(words) if word[-1] in ".!?"), default=-1)
    column = range(0)  # lengths like that of the last line that ran on
    for index, word in enumerate(words[:-1]):
        if word[-1] in ".!?" and not (label and ends[index] <= label.end):
            final_mark = index
        elif word not in _CLOSERS or starts[index] != ends[index - 1]:
            final_mark = -1
        if ends[index] == (following := starts[index + 1]):
            continue
        is_item_number = final_mark == line_start + 1 and words[line_start].isdigit()
        is_stop = (
            final_mark >= 0 and not is_item_number and _ends_sentence(words, final_mark, index)
        )
        if "\n" in text[ends[index] : following]:
            # In wrapped prose, a lower-case word before a colon opens a line by chance.
            may_be_label = label or not text[following].islower()
            label = turn_label(text, following) if may_be_label else None
            length = ends[index] - starts[line_start]
            is_full = length in _WRAPPED_LINE or length in column
            is_stop |= bool(label or _LIST_ITEM.match(text, following)) or _ends_remark(
                word, words[index + 1], is_full, last_mark > index
            )
            if not is_stop:
                column = range(length * 3 // 4, length * 5 // 4 + 1)
            line_start = index + 1
        if is_stop:
            stops.append(index + 1)
            final_mark = -1
    return [*stops, len(words)]


def _ends_remark(last: str, following: str, is_wrapped: bool, has_stop_later: bool) -> bool:
    """Whether a line was ended on purpose. A wrapped sentence comes to a full stop in the end."""
    if last in _LINE_JOINERS:
        return False
    if following[0].islower():
        return not (is_wrapped or has_stop_later)
    opens_sentence = following in _USUAL_FIRST_WORDS and following != "I"
    return opens_sentence or not (is_wrapped and has_stop_later)


def _ends_sentence(words: list[str], mark: int, last: int) -> bool:
    following = words[last + 1]
    second_last, before = ["", "", *words[max(mark - 2, 0) : mark]][-2:]
    is_short_name = words[mark] == "." and before.istitle() and len(before) <= _MAX_ABBREVIATION
    is_initial = is_short_name and len(before) == 1 and before != "I"
    if words[mark][0].isalpha() or (is_initial and second_last.lower() not in _LETTERED):
        return following in _USUAL_FIRST_WORDS
    if is_short_name and (following.islower() or following == "&"):  # "the Min. of Health"
        return following.capitalize() in _USUAL_FIRST_WORDS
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
