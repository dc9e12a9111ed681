"""Words with offsets."""

from __future__ import annotations

import html
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache

from best_sentiment.document import Span

_ESCAPED_LETTER = r"&(?:[a-z](?:acute|grave|uml|circ|tilde|cedil|ring|slash)|szlig|\#2[2-5]\d);"
_LETTER = rf"(?:[\w\u0300-\u036f\u00ad]|{_ESCAPED_LETTER})"
# Between capitals it is part of a name: "AT&T".
_AMPERSAND = r"(?-i:(?<=[A-Z])&(?:amp;)?(?=[A-Z]))"
_APOSTROPHE = r"(?:['’´]|&apos;|&\#0?39;|&\#x27;|&\#8217;|&\#x2019;|&rsquo;)"
# A skin tone, a variation selector, or another emoji joined on.
_EMOJI_MODIFIER = r"[\U0001f3fb-\U0001f3ff\ufe0f]|\u200d\S"
_EMOJI = r"\u2600-\u27bf\U0001f1e6-\U0001faff"
_IN_RUN = rf"[{_EMOJI}\ufe0f\u200d ]"
# The first dozen emoji of a run say it all. The rest are one word, not to flood the encoder.
_REST_OF_RUN = rf"[{_EMOJI}](?<={_IN_RUN}{{13}}){_IN_RUN}*[{_EMOJI}]"
_CLITIC = r"(?:s|re|m|ll|ve|d)\b"
_ABBREVIATIONS = (
    "mrs?|ms|dr|prof|sen|rep|gov|gen|col|lt|sgt|capt|rev|st|mt|jr|sr|inc|corp|ltd|co|vs"
    "|hon|rt|messrs|cllr|pres|supt|insp|adm|maj|dept|govt|approx|cf|viz|(?<=et\\s)al"
    "|jan|feb|aug|sept?|oct|nov|dec"
)
_WORD = re.compile(
    rf"""
    (?!\s) (?:  # Or every rule would be tried at every space.
      [a-z]++(?=[ ,])  # most words, at a fraction of the cost of the rules below
    | (?:https?://|www\.)[^\s<>"]{{0,2000}}[\w/]
    | (?:[a-z]\.){{2,8}}
    | (?:{_ABBREVIATIONS})\.
    | \d+(?:[.,:]\d+)+
    | (?<=[\w.]){_APOSTROPHE}{_CLITIC}
    | {_LETTER}+(?:(?:{_APOSTROPHE}(?!{_CLITIC})|{_AMPERSAND}){_LETTER}+)*
    | &\#?\w{{1,8}};
    | '' | `` | \.{{2,}} | --+ | [!?]+
    | {_REST_OF_RUN}
    | (?P<emoji>[\u2600-\u27bf\U0001f300-\U0001faff])(?:{_EMOJI_MODIFIER}|(?P=emoji))*+
    | [^\s\u200b-\u200f\ufe0f\ufeff\U000e0020-\U000e007f]
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_WHOLE_CLITIC = re.compile(f"'{_CLITIC}", re.IGNORECASE)
_CONTRACTED_VERBS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’´`", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("–—", "--")
)


def find_words(text: str, within: Span | None = None) -> tuple[list[str], list[int], list[int]]:
    """The words of a text in their plain form, with their starts and their ends."""
    matches = list(_WORD.finditer(text, *(within or ())))
    return (
        [plain_form(match[0]) for match in matches],
        [match.start() for match in matches],
        [match.end() for match in matches],
    )


def with_marks_attached(
    words: list[str], starts: list[int], ends: list[int], tags: Mapping[int, int]
) -> tuple[list[str], list[int], list[int]]:
    """The same, with each quote mark or clitic touching the word that only tags part it from.

    ``"<i>No</i>"`` is then still a quotation, and ``<b>Ann</b>'s`` a possessive.

    Args:
        tags: The end of each tag, by its start.
    """
    words, starts, ends = list(words), list(starts), list(ends)
    for left in reversed(range(len(words) - 1)):
        right, position = left + 1, ends[left]
        while position in tags:
            position = tags[position]
        if position == ends[left] or position != starts[right]:
            continue
        if words[right] in ('"', "'"):
            starts[right] = ends[left]
            pair = slice(right, right + 2)
            if _WHOLE_CLITIC.fullmatch("".join(words[pair])) and ends[right] == starts[right + 1]:
                words[pair] = ["".join(words[pair])]
                del ends[right], starts[right + 1]
        elif words[left] in ('"', "'"):
            ends[left] = starts[right]
    return words, starts, ends


def with_negations_expanded(
    words: list[str], starts: list[int], ends: list[int]
) -> tuple[list[str], list[int], list[int]]:
    """The same, with each "don't" as "do" and "not"."""
    parts = []
    for word, start, end in zip(words, starts, ends, strict=True):
        if len(word) > 3 and word.lower().endswith("n't"):
            verb = word[:-3]
            cut = start + len(verb)
            parts += [(_CONTRACTED_VERBS.get(verb.lower(), verb), start, cut), ("not", cut, end)]
        else:
            parts.append((word, start, end))
    return [x[0] for x in parts], [x[1] for x in parts], [x[2] for x in parts]


def words_under(span: Span, starts: Sequence[int], ends: Sequence[int]) -> range:
    """Which of the words with these offsets a span touches."""
    return range(bisect_right(ends, span.start), bisect_left(starts, span.end))


@lru_cache(maxsize=1 << 16)
def plain_form(word: str) -> str:
    """One spelling for all the ways of typing a word: escapes, curly quotes, accents."""
    plain = html.unescape(word).translate(_PLAIN_MARKS).replace("''", '"').replace("\u00ad", "")
    return unicodedata.normalize("NFKC", plain) or word
