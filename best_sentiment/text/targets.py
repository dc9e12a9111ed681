"""A target that a user asks about, and finding its names in a text however they are typed."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from best_sentiment.document import Span
from best_sentiment.errors import InputError
from best_sentiment.text.plurals import plurals, singulars

#: One name, several, or each name with its aliases.
TargetNames = str | Iterable[str] | Mapping[str, str | Iterable[str]]

MAX_NAME_LENGTH = 300

_ACCENT = "\0"
_PART = re.compile(r"[^\W_]+|[^\w\s.,'\-]")
_ARTICLE = re.compile(r"^(?:(?:the|an?)\s+|[@#](?=\w))(?=.*[^\W_])")
# Underscores may stand round a name, as in Markdown, but not join it to another word.
_START, _END = rf"(?<![^\W_])(?<!{_ACCENT})(?<![^\W_]_)", r"(?!_*+\w|'t\b)"
_GAP = rf"{_ACCENT}*+(?:[.,']?[\s_]*+|\s*+-\s*+)"
_SYMBOLS = {"&": "(?:&(?:amp;)?|and)", "and": "(?:&(?:amp;)?|and)"}
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|\w[\w.+-]{0,64}@\w[\w-]*\.\w+")
_TAG = re.compile(r"(?<![\w&])([@#])(\w{2,140})")
_TAG_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\WA-Z\d_]+|\d+")
# What accounts add to their owner's name, as in @AskZephyr and @ZephyrAirHelp.
_HANDLE_OPENING = "the|real|ask|official|team|fly"
_HANDLE_ENDING = (
    "air(?:lines?|ways)?|help|support|assist|cares?|service|official|news|app|hq|inc|co|uk|usa?"
)


class _Folding(dict[int, str]):
    """For ``str.translate``: drops case and accents, one character for one, so offsets hold."""

    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFKD", chr(code))[0].casefold()[0]
        self[code] = _ACCENT if unicodedata.combining(plain) else plain
        return self[code]


# "™" would fold to a letter. A soft hyphen is passed over, as an accent is.
_FOLDED = {"'": "‘’´`", "-": "‐‑–", " ": "™℠®©\u200b", _ACCENT: "\xad"}
_FOLDING = _Folding({ord(each): to for to, characters in _FOLDED.items() for each in characters})


@dataclass(frozen=True)
class Target:
    """Someone or something to look for, under its name and any aliases."""

    name: str
    aliases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in (self.name, *self.aliases):
            if not (isinstance(name, str) and any(map(str.isalnum, name))):
                raise InputError("`target=`", f"{name!r:.40} is not a name", "Give it in words")
            if len(name) > MAX_NAME_LENGTH:
                cause = f"{name[:30]!r}... is over the limit of {MAX_NAME_LENGTH} characters"
                raise InputError("`target=`", cause, "Give its name alone")

    def find(self, text: str) -> list[Span]:
        """Where it is named: in any case, in the plural, or in a @handle or a #hashtag."""
        folded = text.translate(_FOLDING)
        spans = [Span(*match.span()) for match in self._pattern.finditer(folded)]
        if not (spans := sorted({*spans, *self._in_tags(text)})):
            return []
        addresses = [Span(*match.span()) for match in _ADDRESS.finditer(folded)]
        return [x for x in spans if not _is_inside(x, addresses)]

    @cached_property
    def _names(self) -> list[str]:
        return [_ARTICLE.sub("", name.strip()) for name in (self.name, *self.aliases)]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = "|".join(map(_spellings, sorted(self._names, key=len, reverse=True)))
        return re.compile(f"{_START}(?:{names}){_ACCENT}*+{_END}")

    @cached_property
    def _handle(self) -> re.Pattern[str]:
        owners = {stem for name in self._names for stem in name_stems(name)}
        names = "|".join(map(re.escape, sorted(owners)))
        return re.compile(f"(?:{_HANDLE_OPENING})?(?:{names})(?:{_HANDLE_ENDING}){{0,2}}")

    def _in_tags(self, text: str) -> Iterator[Span]:
        """A handle must be the target's own, but a hashtag may say more: #BoycottZephyr."""
        for tag in _TAG.finditer(text):
            words = " ".join(_TAG_WORD.findall(tag[2])).translate(_FOLDING)
            is_own = self._handle.fullmatch(words.replace(" ", ""))
            if is_own or (tag[1] == "#" and self._pattern.search(words)):
                yield Span(*tag.span(2))


def _is_inside(span: Span, others: list[Span]) -> bool:
    """Whether it is part of one of the others, which are in order and do not overlap."""
    after = bisect_left(others, (span.start + 1,))
    return any(each.contains(span) and each != span for each in others[after - 1 : after])


def name_stems(name: str) -> set[str]:
    """What a handle of this name is built on: "zephyrair" and "zephyr" for Zephyr Air."""
    words = _parts(name)
    has_ending = len(words) > 1 and re.fullmatch(_HANDLE_ENDING, words[-1])
    return {"".join(words), "".join(words[:-1] if has_ending else words)}


def handle_stems(handle: str) -> list[str]:
    """The ``name_stems`` that a handle may be built on, the longest first."""
    word = "".join(_parts(handle))
    cuts = range(len(word) + 1)
    starts = [at for at in cuts if re.fullmatch(f"(?:{_HANDLE_OPENING})?", word[:at])]
    ends = [at for at in cuts if re.fullmatch(f"(?:{_HANDLE_ENDING}){{0,2}}", word[at:])]
    return sorted((word[a:b] for a in starts for b in ends if a < b), key=len, reverse=True)


def named_targets(names: TargetNames) -> tuple[Target, ...]:
    aliases = names if isinstance(names, Mapping) else dict.fromkeys(listed(names), ())
    if not aliases:
        raise InputError("`target=`", "is empty", "Give a name")
    return tuple(Target(name, listed(others)) for name, others in aliases.items())


def listed(names: Any) -> tuple[Any, ...]:
    return tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (names,)


def _parts(name: str) -> list[str]:
    return _PART.findall(name.translate(_FOLDING).replace(_ACCENT, "").replace("&amp;", "&"))


def _spellings(name: str) -> str:
    """A pattern for a name, with or without the spaces, dots and hyphens in it."""
    *words, last = _parts(name)
    # "Windows" is not the plural of "window".
    forms = {last, *plurals(last), *(singulars(last) if name.split()[-1].islower() else ())}
    endings = "|".join(map(_letters, sorted(forms, key=len, reverse=True)))
    exact = re.escape(name.translate(_FOLDING))
    return "|".join((_GAP.join([*map(_letters, words), f"(?:{endings})"]), exact))


def _letters(word: str) -> str:
    if word in _SYMBOLS:
        return _SYMBOLS[word]
    letters = [re.escape(letter) for letter in word]
    if len(word) > 3 and word.endswith("s"):  # "McDonalds" for "McDonald's"
        letters[-1] = "'?s"
    return (f"{_ACCENT}*[-.]?" if word.isalpha() else f"{_ACCENT}*").join(letters)
