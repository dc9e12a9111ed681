"""Markdown's marks, where a text that may not be Markdown plainly means them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pyromark import Markdown, Options

from best_sentiment.document import Span
from best_sentiment.formats.markup.marks import Mark, Role

_PARSER = Markdown(options=Options.ENABLE_STRIKETHROUGH | Options.ENABLE_TABLES)
_EMPHASIS = {"Emphasis", "Strong", "Strikethrough"}
_BLOCKS = {"Heading", "Item", "Table", "TableHead", "TableRow", "TableCell"}

# Most posts. Only an inline mark can stand in one line that opens with a letter.
_PLAIN_LINE = re.compile(r"[A-Za-z][^*_~`\[\r\n]*+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# In plain text these are not HTML, code or a list: "<", a row of tildes, a year and a full stop.
_NOT_MARKDOWN = re.compile(r"<|~{3,}|\d{3,}")
_INDENT = re.compile(r"(?<![^\r\n])(?: {4}| {0,3}\t)[ \t]*+")


def markdown_marks(text: str) -> Iterator[Mark]:
    """The Markdown in a text, in no order. A mark may cover others."""
    if _PLAIN_LINE.fullmatch(text):
        return
    source = _parser_input(text)
    first_child: list[int | None] = []  # For each open element, where its content starts.
    last_end = 0  # Where the latest content ended.
    for event, offsets in _PARSER.events_with_range(source):
        span = Span(offsets["start"], offsets["end"])
        kind, details = _unpack(event)
        element = _unpack(details)[0] if kind in ("Start", "End") else kind
        if kind == "End":
            first = first_child.pop()
            content = Span(span.end, span.end) if first is None else Span(first, last_end)
            yield from _element_marks(element, span, content, source)
        elif first_child and first_child[-1] is None:
            first_child[-1] = span.start
        elif element in ("TableRow", "TableCell"):  # What lies between them is the table's frame.
            yield Mark(last_end, span.start, Role.BLOCK)
        if kind == "Start":
            first_child.append(None)
        elif kind == "Rule":
            yield Mark(*span, Role.BLOCK)
        elif kind == "Code":
            code = span.of(source)
            ticks = len(code) - len(code.lstrip("`"))
            yield from _emphasis_marks(span, Span(span.start + ticks, span.end - ticks), source)
        last_end = span.end


def _parser_input(text: str) -> str:
    """A stand-in of the same length in ASCII, since the parser's offsets count bytes."""
    text = _NOT_ASCII.sub(_ascii_stand_in, text).replace("\r\n", " \n").replace("\r", "\n")
    text = _NOT_MARKDOWN.sub(lambda match: ("." if match[0] == "<" else "a") * len(match[0]), text)
    return _INDENT.sub(lambda match: "\n" * len(match[0]), text)  # Indented prose is not code.


def _ascii_stand_in(match: re.Match[str]) -> str:
    if match[0].isspace() or match[0] == "\ufeff":
        return " "
    return "a" if match[0].isalnum() else ","


def _unpack(event: object) -> tuple[str, object]:
    """The parser gives an event or a tag as its name, or as ``{name: details}``."""
    return next(iter(event.items())) if isinstance(event, dict) else (str(event), None)


def _element_marks(element: str, span: Span, content: Span, source: str) -> Iterator[Mark]:
    if element in _EMPHASIS:
        yield from _emphasis_marks(span, content, source)
    elif element == "Link":
        yield from _around(content, span, Role.INLINE)
    elif element == "Image":
        yield Mark(*span, Role.INLINE)
    elif element in _BLOCKS:
        yield from _around(content, span, Role.BLOCK)
    elif element == "CodeBlock" and "```" in source[content.end : span.end]:  # It is closed.
        yield Mark(*span, Role.BLOCK)


def _emphasis_marks(span: Span, content: Span, source: str) -> Iterator[Mark]:
    before, after = source[span.start - 1 : span.start], source[span.end : span.end + 1]
    in_word = before.isalnum() or after.isalnum() or before in ("@", "/")  # f**k, 2*3*4, @_ann_
    in_emoticon = before in ("-", "^", ".", ">", ";") and before == source[content.start]  # -_-
    if not in_word and not in_emoticon:
        yield from _around(content, span, Role.INLINE)


def _around(content: Span, span: Span, role: Role) -> tuple[Mark, Mark]:
    return Mark(span.start, content.start, role), Mark(content.end, span.end, role)
