"""Refusing text that is plainly not English, which the model would score as if it were."""

from __future__ import annotations

import html
import io
import lzma
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import regex
from turbohtml.detect import detect_language

from best_sentiment.document import Document
from best_sentiment.errors import InputError

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_SAMPLE_LENGTH = 600
#: How many times likelier than English another language must be. A refused row is lost data.
_MIN_ODDS = 300
# Less than this is no evidence: "Mozzarella sticks!", or an emoticon's borrowed letters.
_MIN_LATIN_WORDS, _MIN_OTHER_LETTERS = 3, 5

_ADDRESS_OR_TAG = regex.compile(r"(?:https?://|www\.|[@#])\S++")
_LATIN_WORD = regex.compile(r"\p{Latin}[\p{Latin}\p{M}'’]*+")
_OTHER_WORD = regex.compile(r"(?:[^\P{L}\p{Latin}]\p{M}*+)++")


def require_english(document: Document) -> Document:
    """The document itself, unless its prose is plainly in another language."""
    if language := _other_language(_evidence(_sample(document))):
        raise InputError(
            document.name,
            f"not English (it looks like the language with ISO 639 code {language!r})",
            "Translate it or leave it out: the model reads only English",
        )
    return document


def _sample(document: Document) -> str:
    """All of a short text's prose; the start, middle and end of a long one's."""
    blanked = document.prose()
    prose = " ".join(word for each in document.passages for word in each.span.of(blanked).split())
    if len(prose) > 3 * _SAMPLE_LENGTH:
        starts = (0, len(prose) // 2, len(prose) - _SAMPLE_LENGTH)
        prose = " ".join(prose[start : start + _SAMPLE_LENGTH] for start in starts)
    return unicodedata.normalize("NFKC", html.unescape(prose))


def _evidence(prose: str) -> str:
    """The words that show a text's language, or "" if there are too few to tell."""
    prose = _ADDRESS_OR_TAG.sub(" ", prose)
    latin, other = _LATIN_WORD.findall(prose), _OTHER_WORD.findall(prose)
    letters = "".join(other)
    if len(letters) > len("".join(latin)) and len(set(letters)) >= _MIN_OTHER_LETTERS:
        return " ".join(other)
    # Capitalised words after the first may be names, and "la la la" is one word.
    common = latin[:1] + [word for word in latin[1:] if not word.istitle()]
    words = dict.fromkeys(word.lower() for word in common)
    return " ".join(words) if len(words) >= _MIN_LATIN_WORDS else ""


def _other_language(words: str) -> str | None:
    # The trigram detector loads at once and clears most English, but misjudges too much of the
    # rest to refuse anything. That is left to the identifier, which is slow to load.
    if not words or detect_language(words).language == "eng":
        return None
    probabilities: dict[str, float] = dict(_identifier().rank(words))
    language = max(probabilities, key=probabilities.__getitem__)
    return language if probabilities[language] > _MIN_ODDS * probabilities["en"] else None


@cache
def _identifier() -> LanguageIdentifier:
    """py3langid's model, unpacked in memory: its own loader writes a temporary file."""
    from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier

    with np.load(io.BytesIO(lzma.decompress((MODEL_DIR / MODEL_FILE).read_bytes()))) as model:
        return LanguageIdentifier(
            model["ptc"],
            model["pc"],
            model["classes"].tolist(),
            memoryview(model["nextmove"]),
            model["out_feat"].tolist(),
            norm_probs=True,
            tk_row=model["nextmove_row"].tolist(),
        )
