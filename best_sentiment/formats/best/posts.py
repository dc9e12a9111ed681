"""Plain text as a BeSt forum source."""

from __future__ import annotations

from dataclasses import replace
from html import escape

from best_sentiment.document import Document, Mention, Span
from best_sentiment.formats.best.source import is_source, scan_source


def as_source(document: Document) -> Document:
    """The document as one post, with its author, its date, its quotes and any given mentions.

    A document that is a source already only loses its carriage returns, which ERE does not count.
    """
    if is_source(document.text):
        text = (
            document.text if document.mentions is not None else document.text.replace("\r\n", "\n")
        )
        return replace(scan_source(document.name, text), mentions=document.mentions)
    prose = document.prose().replace("\r", " ")
    fields = {"author": document.fields.get("author"), "datetime": document.fields.get("date")}
    text, moved = f"<post{_attributes(fields)}>\n", []
    for passage in document.passages:
        if passage.quoted:
            writer = passage.author and passage.author.of(document.text)
            text += f"<quote{_attributes({'orig_author': writer})}>"
        for mention in document.mentions or ():
            if passage.span.contains(mention.span):
                before = escape(prose[passage.span.start : mention.span.start], quote=False)
                moved.append(_moved(mention, len(text) + len(before), prose))
        text += escape(passage.span.of(prose), quote=False) + "</quote>" * passage.quoted + "\n\n"
    source = scan_source(document.name, f"{text}</post>\n")
    return replace(source, mentions=None if document.mentions is None else tuple(moved))


def _attributes(values: dict[str, object]) -> str:
    folded = {name: " ".join(str(value).split()) for name, value in values.items() if value}
    return "".join(f' {name}="{escape(value)}"' for name, value in folded.items())


def _moved(mention: Mention, start: int, prose: str) -> Mention:
    text = escape(mention.span.of(prose), quote=False)
    span = Span(start, start + len(text))
    return replace(mention, span=span, head=span, text=text)
