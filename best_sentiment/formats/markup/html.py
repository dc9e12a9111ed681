"""HTML: its tags, and the elements whose content a reader does not take for prose."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

from lxml.html import defs
from turbohtml import Token, TokenType, tokenize

from best_sentiment.formats.markup.marks import Mark, Role

# lxml's lists lack <main>, and do not sort HTML5's elements into block and inline.
_BLOCKS = (
    (defs.block_tags | defs.top_level_tags | defs.html5_tags | {"br", "main", "title"})
    - defs.phrase_tags
    - {"mark", "math", "rp", "rt", "ruby", "svg", "time", "wbr"}
)
_NOT_PROSE = {
    *("script", "style", "template", "noscript", "iframe", "svg"),  # Not shown as text.
    *("nav", "aside", "footer", "button", "select", "textarea"),  # The page's furniture.
    "pre",
}
_MAX_INLINE_CODE = 200
_FURNITURE_ROLES = {"banner", "complementary", "contentinfo", "dialog", "navigation", "search"}
_INVISIBLE_STYLE = re.compile(r"display\s*+:\s*+none|visibility\s*+:\s*+hidden", re.I)

_PAGE = re.compile(
    r"\ufeff?(?:\s++|<\?xml[^>]*+>|<!--.*?-->)*+<(?:!doctype\s++html|html|head|body)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
_LINE_ENDS = re.compile(r"[\r\n]++")
_STRAY_BRACKET = re.compile(r'<(?!!--)(?=[^<>="]*+<)')  # As in "a<b", before a real tag.
_ENTITY = re.compile(r"&#?\w{1,16};")


def is_page(text: str) -> bool:
    """Whether a text is a whole HTML page, and not a post that may hold a few tags."""
    return _PAGE.match(text) is not None


def html_marks(text: str) -> Iterator[Mark]:
    """The HTML in a text, in no order. A mark may cover others."""
    page = is_page(text)
    if "<" in text:
        yield from _element_marks(text, page)
    for entity in _ENTITY.finditer(text):
        if unescape(entity[0]).isspace():
            yield Mark(*entity.span(), Role.INLINE)
    if page:  # Its line ends are only spaces.
        yield from (Mark(*ends.span(), Role.INLINE) for ends in _LINE_ENDS.finditer(text))


def _element_marks(text: str, page: bool) -> Iterator[Mark]:
    # On a single line, a token's column is its offset.
    line = _STRAY_BRACKET.sub(" ", text).replace("\r", " ").replace("\n", " ")
    unclosed: defaultdict[str, list[Token]] = defaultdict(list)
    for token in tokenize(line, capture_source=True):
        if token.type is TokenType.TEXT:
            continue
        if token.tag and token.type is TokenType.START_TAG:
            unclosed[token.tag].append(token)
        elif token.tag and unclosed[token.tag]:
            opening, closing = unclosed[token.tag].pop(), _mark(token)
            if _hides_content(opening, closing.start, text):
                role = Role.LINE_BREAK if token.tag in _BLOCKS else Role.INLINE
                yield Mark(opening.col, closing.end, role)
            else:
                yield from (_mark(opening), closing)
        elif page or _is_markup(token):
            yield _mark(token)
    for tag, tokens in unclosed.items():
        if page and tokens and tag in ("script", "style"):  # The page was cut short.
            yield Mark(tokens[-1].col, len(text), Role.INLINE)
        yield from (_mark(token) for token in tokens if page or _is_markup(token))


def _mark(token: Token) -> Mark:
    if token.tag == "blockquote":
        role = Role.OPEN_QUOTE if token.type is TokenType.START_TAG else Role.CLOSE_QUOTE
    else:
        role = Role.LINE_BREAK if token.tag in _BLOCKS else Role.INLINE
    return Mark(token.col, token.col + len(token.source or ""), role)


def _is_markup(token: Token) -> bool:
    """Whether a post's unpaired token is HTML, unlike "<name>", "a <b and c> d" or "</3"."""
    source = token.source or ""
    if token.tag:
        return token.tag in defs.tags and (not token.attrs or "=" in source)
    return token.type is TokenType.DOCTYPE or (source.startswith("<!--") and source.endswith("-->"))


def _hides_content(opening: Token, content_end: int, text: str) -> bool:
    if opening.tag in defs.top_level_tags:  # Some pages are hidden until their scripts have run.
        return False
    if opening.tag == "code":  # Within a line it is a name, which may be liked or disliked.
        return content_end - opening.col > _MAX_INLINE_CODE or bool(
            _LINE_ENDS.search(text, opening.col, content_end)
        )
    return (
        opening.tag in _NOT_PROSE
        or opening.attr("hidden") is not None
        or opening.attr("role") in _FURNITURE_ROLES
        or _INVISIBLE_STYLE.search(opening.attr("style") or "") is not None
    )
