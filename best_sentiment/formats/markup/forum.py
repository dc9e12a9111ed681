"""The conventions of forums, mail and terminals: BBCode, quoted lines and colour codes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from best_sentiment.document import Span
from best_sentiment.formats.markup.marks import Mark, Role

# Each outer group is named after its role. A quoted line may stand under "Ann wrote:".
# Every part is bounded, or stops at the next tag or line end, so scanning takes linear time.
_MARK = re.compile(
    r"""(?P<OPEN_QUOTE> \[quote(?:[= ][^\[\]\n]*+)?\] )
      | (?P<CLOSE_QUOTE> \[/quote\] )
      | (?P<BLOCK> \[code\] (?:[^\[]++|\[(?!/?code\]))*+ \[/code\] )
      | (?P<INLINE> \[/?(?:b|i|u|url|color|size|font)(?:=[^\[\]\n]*+)?\] | \x1b\[[\d;]{0,20}m )
      | (?P<QUOTED_LINE> (?: (?<![^\r\n]) | (?<=\A\ufeff) )
          (?: (?:On\ [^\r\n]{1,60}[\dM],?\ )? (?P<writer>[^\s<>\[\],][^\r\n<>\[\],]{0,40}?)
              (?:\ <[^\s<>]{1,80}>)? \ wrote:\s{1,8}+ )?
          (?P<arrows> \ {0,3}+(?:(?:>|&gt;)\ ?)++ ) (?: (?<=\ ) | (?=[^\W\d_]|["'“‘\[*\r\n]) ) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_QUOTED_NAME = re.compile(
    r"""\[quote(?:\ author|\ name)?=\s*+["']?([^"\],;]{1,80}?)["']?(?:[,;\]]|\ \w++=)""", re.I
)
# Outlook's replies and forwarded mail have no ">": all below these headers is the earlier message.
_EARLIER_MAIL = re.compile(
    r"""(?<![^\r\n]) (?: -++\ ?(?i:original|forwarded)\ [Mm]essage\ ?-++ \s++
                     | (?<=[\r\n]) (?=From:[^\r\n]*+\s{1,2}Sent:) )
        From:\ ++"? (?P<writer>[^\s"<\[](?:[^\r\n"<\[]{0,79}[^\s"<\[])?)? [^\r\n]*+
        (?: \s{1,2} (?:Sent|Date|To|Cc|Subject|Importance):[^\r\n]*+ )*+
    """,
    re.VERBOSE,
)


def forum_marks(text: str) -> Iterator[Mark]:
    """The BBCode tags, colour codes and openings of quoted lines and messages in a text."""
    for match in _EARLIER_MAIL.finditer(text) if "From:" in text else ():
        writer = Span(*match.span("writer")) if match["writer"] else None
        yield Mark(*match.span(), Role.OPEN_QUOTE, writer)
    if not any(bracket in text for bracket in (">", "[", "&gt;")):
        return
    for match in _MARK.finditer(text):
        if arrows := match["arrows"]:
            writer = Span(*match.span("writer")) if match["writer"] else None
            depth = arrows.count(">") + arrows.count(";")
            yield Mark(*match.span(), Role.QUOTED_LINE, writer, depth)
        else:
            named = _QUOTED_NAME.match(text, *match.span())
            writer = Span(*named.span(1)) if named and named[1].strip() else None
            yield Mark(*match.span(), Role[str(match.lastgroup)], writer)
