"""Plain text, posts and pages: which parts are the writer's prose, quoted, or markup."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable, Mapping

from best_sentiment.document import Document, Mention, Passage, Span
from best_sentiment.errors import InputError
from best_sentiment.formats.best.source import MAX_QUOTE_DEPTH
from best_sentiment.formats.markup.forum import forum_marks
from best_sentiment.formats.markup.html import html_marks, is_page
from best_sentiment.formats.markup.markdown import markdown_marks
from best_sentiment.formats.markup.marks import Mark, Role

_LINE_END = re.compile(r"[\r\n]|\Z")


def document_from_text(
    name: str,
    text: str,
    mentions: Iterable[tuple[int, int]] | None = None,
    fields: Mapping[str, object] | None = None,
) -> Document:
    """A document whose offsets slice ``text`` as it is given.

    Args:
        mentions: The start and end of each entity to consider. None leaves them to be found.
        fields: What else is known of the text, such as its ``author`` and ``date``.
    """
    if not isinstance(text, str):
        raise InputError(name, f"is a {type(text).__name__}, not text", "Give a string")
    scanner = _Scanner(name, text)
    for mark in _marks(text):
        scanner.take(mark)
    scanner.finish()
    return Document(
        name,
        text,
        "forum",
        tuple(scanner.passages),
        tuple(scanner.markup),
        None if mentions is None else _given_mentions(name, text, mentions),
        fields=dict(fields or {}),
    )


def _marks(text: str) -> list[Mark]:
    """The marks of every markup language in the text, in order, the outermost first."""
    marks = list(html_marks(text))
    if not is_page(text):
        marks += [*forum_marks(text), *markdown_marks(text)]
    return sorted(marks, key=lambda mark: (mark.start, mark.end > mark.start, -mark.end))


def _given_mentions(
    name: str, text: str, offsets: Iterable[tuple[int, int]]
) -> tuple[Mention, ...]:
    try:
        spans = {Span(*map(operator.index, pair)) for pair in offsets}
    except TypeError as error:
        raise InputError(
            name, "its mentions are not pairs of whole numbers", "Give [[start, end], ...]"
        ) from error
    mentions = []
    for span in sorted(spans):
        if not 0 <= span.start < span.end <= len(text) or span.of(text).isspace():
            raise InputError(
                name,
                f"the mention {list(span)} covers no words of a text of {len(text)} characters",
                "Count code points from 0, with the end exclusive",
            )
        label = f"m-{span.start}-{span.end}"
        mentions.append(Mention(label, "entity", f"e{label}", span, span, span.of(text)))
    return tuple(mentions)


class _Scanner:
    """Follows the marks of one text, and ends a passage wherever the writer or block changes."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.passages: list[Passage] = []
        self.markup: list[Span] = []
        self.position = int(text.startswith("\ufeff"))
        self.prose: list[Span] = []  # The open passage's stretches, between its inline marks.
        self.inline_marks: list[Span] = []
        self.quote_writers: list[Span | None] = []
        self.line_depth = 0  # How many ">" open the current line,
        self.line_end = 0  # and where that line ends.
        self.line_writers: dict[int, Span] = {}

    def take(self, mark: Mark) -> None:
        if mark.start < self.position:  # Inside another mark, such as a tag in a code block.
            return
        self._read_to(mark.start)
        self.position = mark.end
        match mark.role:
            case Role.INLINE:
                self.inline_marks.append(Span(mark.start, mark.end))
            case Role.BLOCK:
                self._end_passage()
            case Role.LINE_BREAK:
                self._leave_quoted_lines()
            case Role.OPEN_QUOTE:
                self._open_quote(mark)
            case Role.CLOSE_QUOTE:
                self._end_passage()
                del self.quote_writers[-1:]
            case Role.QUOTED_LINE:
                self._quote_line(mark)

    def finish(self) -> None:
        self._read_to(len(self.text))
        self._end_passage()

    def _read_to(self, end: int) -> None:
        if self.line_depth and self.line_end < end:
            self._keep_prose(self.line_end)
            if self.text[self.position : end].strip():
                self._leave_quoted_lines()
        self._keep_prose(end)

    def _keep_prose(self, end: int) -> None:
        if stretch := self.text[self.position : end].lstrip():
            first = end - len(stretch)
            self.prose.append(Span(first, first + len(stretch.rstrip())))
        self.position = max(self.position, end)

    def _quote_line(self, mark: Mark) -> None:
        if mark.depth != self.line_depth or mark.writer:
            self._end_passage()
        if mark.writer:
            self.line_writers[mark.depth] = mark.writer
        self.inline_marks.append(Span(mark.start, mark.end))
        line_end = _LINE_END.search(self.text, mark.end)
        assert line_end
        self.line_depth, self.line_end = mark.depth, line_end.start()

    def _leave_quoted_lines(self) -> None:
        self._end_passage()
        self.line_depth = 0
        self.line_writers.clear()

    def _open_quote(self, mark: Mark) -> None:
        if len(self.quote_writers) == MAX_QUOTE_DEPTH:
            raise InputError(
                self.name,
                f"quotes nest more than {MAX_QUOTE_DEPTH} deep at offset {mark.start}",
                "Close each quote that is opened",
            )
        self._end_passage()
        self.quote_writers.append(mark.writer)

    def _end_passage(self) -> None:
        if self.prose:
            span = Span(self.prose[0].start, self.prose[-1].end)
            if self.line_depth:
                writer = self.line_writers.get(self.line_depth)
            else:
                writer = self.quote_writers[-1] if self.quote_writers else None
            self.passages.append(Passage(span, writer, bool(self.line_depth or self.quote_writers)))
            self.markup.extend(filter(span.contains, self.inline_marks))
        self.prose.clear()
        self.inline_marks.clear()
