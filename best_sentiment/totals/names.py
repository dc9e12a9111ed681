"""One label for each entity across the documents of a run."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from best_sentiment.entities.names import group_names, parse_name
from best_sentiment.entities.phrases import bare_phrase
from best_sentiment.text.pronouns import subject_form

_ACCENT_OR_DOT = re.compile("[.\u0300-\u036f]")
_WORD = re.compile(r"\w+|[^\w\s]")


def folded(name: str) -> str:
    """A name's words between spaces, without determiner, case, accents or dots."""
    plain = unicodedata.normalize("NFKD", bare_phrase(name).casefold().replace("’", "'"))
    return f" {' '.join(_WORD.findall(_ACCENT_OR_DOT.sub('', plain)))} "


class Labels:
    """Merges spellings, the user's aliases, and short names that fit only one full name.

    Args:
        names: How often the run uses each name of an entity.
        aliases: Other names for each label.
    """

    def __init__(self, names: Counter[str], aliases: Mapping[str, Iterable[str]]) -> None:
        spellings: dict[str, str] = {}
        for name in sorted(names, key=lambda name: (-names[name], name.isupper(), name)):
            if not _is_pronoun(name):
                spellings.setdefault(folded(name), name)
        proper = {key: parse_name(name) for key, name in spellings.items() if _is_proper(name)}
        groups = group_names(proper.values())
        fullest: dict[tuple[str, ...], str] = {}
        for key in sorted(proper, key=lambda key: len(proper[key].key), reverse=True):
            spellings[key] = fullest.setdefault(groups[proper[key]], spellings[key])
        self._aliases = {
            folded(alias): label
            for label, others in aliases.items()
            for alias in (label, *([others] if isinstance(others, str) else others))
        }
        self._labels = {
            key: self._aliases.get(folded(label), label) for key, label in spellings.items()
        } | self._aliases

    def of_entity(self, name: str) -> str:
        if _is_pronoun(name):
            return f"{name.lower()} (unresolved)"
        return self._labels.get(folded(name), name)

    def of_writer(self, name: str) -> str:
        """Writers are merged only by alias: two user names are two people, however alike."""
        return self._aliases.get(folded(name), name)


def _is_pronoun(name: str) -> bool:
    return subject_form(name) is not None and name not in ("US", "IT")


def _is_proper(name: str) -> bool:
    words = name.split()
    return bool(words) and all(word[0].isupper() or word in ("of", "for") for word in words)
