"""BeSt source documents: forum threads and newswire, scanned as text since few are well-formed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from best_sentiment.document import Document, Genre, Passage, Span
from best_sentiment.errors import InputError
from best_sentiment.files import DEFAULT_ENCODING, StrPath, read_text

MAX_QUOTE_DEPTH = 1000
SOURCE_SUFFIXES = (".cmp.txt", ".xml")

# Only a short quoted value may hold a "<", so a failed match never looks far past the next one
# and scanning takes linear time.
_TAG = re.compile(
    r"""<(?P<closing>/)?(?P<name>[A-Za-z][\w:-]*+)
         (?: (?:\s++[\w:-]++\s*+=\s*+"[^"\n]{0,200}+"){0,8} \s*+/?
           | \s++[\w:-]++\s*+=[^<>]*+
         )>
      | <(?:\?xml|!--|!DOCTYPE)[^<>]*+>
    """,
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""\s([\w:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"'>]++))""")
_OPENING = re.compile(r"\ufeff?(?:\s*+<[?!][^<>]*+>){0,8}\s*+<(?:doc|post|headline)[\s>]", re.I)

_FORUM_TAGS = {"post", "quote", "p"}
_ARTICLE_FIELDS = {"author", "date_time", "docid", "docno", "doctype"}
_ARTICLE_TAGS = {"doc", "headline", "dateline", "text", *_ARTICLE_FIELDS}


def is_source(text: str) -> bool:
    """Whether ``text`` opens as a BeSt source document does."""
    return _OPENING.match(text) is not None


def source_name(path: StrPath) -> str:
    """The base name of a source file, which may itself hold dots."""
    name = Path(path).name
    for suffix in SOURCE_SUFFIXES:
        if name.lower().endswith(suffix):
            return name[: -len(suffix)]
    return Path(path).stem


def read_source(path: StrPath, encoding: str = DEFAULT_ENCODING) -> Document:
    """Read a source file with LF line ends and no BOM, which is how ERE's offsets count it."""
    text = read_text(path, encoding).removeprefix("\ufeff")
    return scan_source(source_name(path), text)


def scan_source(name: str, text: str) -> Document:
    """Find the genre, the passages and the markup of a source document."""
    scanner = _Scanner(name, text)
    for tag in _TAG.finditer(text):
        scanner.take(tag)
    return scanner.finish()


class _Scanner:
    """Follows the tags of one document, and ends a passage at each that gives it structure."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.genre: Genre = "newswire"
        self.passages: list[Passage] = []
        self.markup: list[Span] = []
        self.fields: dict[str, Span] = {}
        self.open_field: str | None = None
        self.writers: list[Span | None] = []  # The open post's, then each open quote's.
        self.in_post = False
        self.date = ""
        self.start = 0
        self.inline_tags: list[Span] = []

    def take(self, tag: re.Match[str]) -> None:
        name = (tag["name"] or "").lower()
        if name not in _FORUM_TAGS and (self.in_post or name not in _ARTICLE_TAGS):
            self.inline_tags.append(Span(*tag.span()))
            return
        self._end_passage(tag.start())
        self.start = tag.end()
        opens = not tag["closing"] and not tag[0].endswith("/>")
        self.open_field = name if opens and name in _ARTICLE_FIELDS else None
        if name == "post":
            values = self._attributes(tag)
            self.genre, self.in_post = "forum", opens
            self.writers = [values.get("author")] if opens else []
            self.date = values["datetime"].of(self.text) if "datetime" in values else ""
        elif name == "quote" and opens:
            self._open_quote(tag)
        elif name == "quote" and tag["closing"] and self._quote_depth:
            self.writers.pop()

    def finish(self) -> Document:
        self._end_passage(len(self.text))
        passages = self.passages
        if self.genre == "newswire":
            author = self.fields.get("author")
            date = self.fields.get("date_time", Span(0, 0)).of(self.text)
            passages = [
                replace(passage, author=passage.author if passage.quoted else author, date=date)
                for passage in passages
            ]
        return Document(self.name, self.text, self.genre, tuple(passages), tuple(self.markup))

    @property
    def _quote_depth(self) -> int:
        return len(self.writers) - self.in_post

    def _open_quote(self, tag: re.Match[str]) -> None:
        if self._quote_depth == MAX_QUOTE_DEPTH:
            raise InputError(
                self.name,
                f"quotes nest more than {MAX_QUOTE_DEPTH} deep at offset {tag.start()}",
                "Close each <quote> with </quote>",
            )
        self.writers.append(self._attributes(tag).get("orig_author"))

    def _attributes(self, tag: re.Match[str]) -> dict[str, Span]:
        """Where each of the tag's values stands; empty ones are left out."""
        return {
            found[1].lower(): Span(*found.span(group))
            for found in _ATTRIBUTE.finditer(self.text, *tag.span())
            for group in (2, 3, 4)
            if found[group]
        }

    def _end_passage(self, end: int) -> None:
        words = list(self._between_inline_tags(end))
        if words:
            span = Span(words[0].start, words[-1].end)
            if self.open_field:
                self.fields[self.open_field] = span
            else:
                author = self.writers[-1] if self.writers else None
                self.passages.append(Passage(span, author, self._quote_depth > 0, self.date))
                self.markup.extend(tag for tag in self.inline_tags if span.contains(tag))
        self.inline_tags.clear()

    def _between_inline_tags(self, end: int) -> Iterator[Span]:
        """The stretches of text since the last passage, without white space at their ends."""
        start = self.start
        for tag in (*self.inline_tags, Span(end, end)):
            stretch = self.text[start : tag.start].lstrip()
            if stretch:
                first = tag.start - len(stretch)
                yield Span(first, first + len(stretch.rstrip()))
            start = tag.end
