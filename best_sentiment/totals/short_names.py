"""The full name that a surname or an acronym stands for, where the run gives evidence of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from best_sentiment.entities.gender import usual_pronoun
from best_sentiment.entities.names import initials, parse_name
from best_sentiment.totals.entities import Profile, spelling
from best_sentiment.totals.groups import Group

Key = tuple[str, ...]

# A hundred "Obama"s are not the one "Michelle Obama".
_MAX_SURNAME_RATIO = 5


def contested_names(names: Iterable[str]) -> set[Key]:
    """The short names that a document keeps apart from a full name that they fit."""
    keys = set(map(_key, names))
    return {short for key in keys for short in keys & _short_forms(key)}


class ShortNames:
    """Finds full names among a run's groups. A contested name is never merged."""

    def __init__(self, groups: Sequence[Group], contested: set[Key]) -> None:
        self._contested = contested
        self._fitting: dict[Key, set[Group]] = defaultdict(set)
        self._used_for: dict[Group, set[Group]] = defaultdict(set)
        group_of = {spelling(x.name): group for group in groups for x in group.profiles}
        for group in groups:
            variants = {variant for each in group.profiles for variant in each.variants}
            if variants:
                for key in _short_forms(_key(group.name)):
                    self._fitting[key].add(group)
            for short in {group_of.get(variant, group) for variant in variants} - {group}:
                self._used_for[short].add(group)

    def full(self, group: Group, profile: Profile) -> Group:
        """The group of the full name for one of a group's entities, or that group itself."""
        key, used_for = _key(group.name), self._used_for.get(group, set())
        candidates = self._fitting.get(key, set()) | used_for
        if len(candidates) != 1 or key in self._contested or not group.is_named:
            return group
        (full,) = candidates
        if len(_key(full.name)) <= len(key):
            return group
        if used_for and _agree(group, full):
            return full
        if key != _key(full.name)[-1:] or not full.types <= {"PER"}:
            return group
        if profile.titles:
            return full if _title_agrees(profile, full) else group
        return full if _both_recur(group, full) else group


def _title_agrees(short: Profile, full: Group) -> bool:
    """Whether "Mayor Voss" or "Ms Voss" has the title or the gender of "Lena Voss"."""
    if not _agree(Group(short.name, {short: 1}), full):
        return False
    if any(short.titles & each.titles for each in full.profiles):
        return True
    pronoun = parse_name(short.name).pronoun
    return bool(pronoun) and pronoun in _pronouns(full)


def _both_recur(surname: Group, full: Group) -> bool:
    """Whether "Voss" and "Lena Voss" are each a person in several documents, of the same sex."""
    size = surname.count(lambda each: each.is_named and not each.titles)
    return (
        min(size, full.size) > 1
        and size <= _MAX_SURNAME_RATIO * full.size
        and surname.types == full.types == {"PER"}
        and len(surname.pronouns | _pronouns(full)) <= 1
    )


def _pronouns(full: Group) -> set[str]:
    return full.pronouns or set(filter(None, [usual_pronoun(_key(full.name)[0])]))


def _agree(one: Group, other: Group) -> bool:
    return len(one.types | other.types) <= 1 and len(one.pronouns | other.pronouns) <= 1


def _key(name: str) -> Key:
    return parse_name(spelling(name)).key


def _short_forms(key: Key) -> set[Key]:
    """What a name might be shortened to: its first or last words, or its initials."""
    parts = {part for cut in range(1, len(key)) for part in (key[:cut], key[cut:])}
    return parts | {(letters,) for letters in initials(key)}
