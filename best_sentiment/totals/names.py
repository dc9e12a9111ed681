"""One label for each entity across documents. Names merge on evidence, and else stay apart."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from best_sentiment.errors import InputError
from best_sentiment.totals.aspects import aspect_groups, is_vague, plainer_forms
from best_sentiment.totals.entities import Profile, folded, spelling
from best_sentiment.totals.groups import Group
from best_sentiment.totals.short_names import Key, ShortNames
from best_sentiment.totals.spellings import spelling_groups

Aliases = Mapping[str, str | Iterable[str]]

_UNRESOLVED = " (unresolved)"
_ANONYMOUS = ("writer", "quoted writer", "unnamed")


class Kind(NamedTuple):
    """What a label stands for, by the majority of its documents.

    Attributes:
        type: Empty for a pronoun, for a writer, and in a run that was saved without entities.
        is_vague: Whether it is something else in each document, as "it" and "the thing" are.
    """

    type: str
    is_named: bool
    is_vague: bool


class Aliasing:
    """The other names that a user has given for each label."""

    def __init__(self, aliases: Aliases | None) -> None:
        try:
            self.exact = {
                spelling(alias): label
                for label, others in ({} if aliases is None else aliases).items()
                for alias in (label, *([others] if isinstance(others, str) else others))
            }
        except (AttributeError, TypeError):
            raise InputError(
                "`aliases=`", "is not a dictionary of names", 'Give it as {"Name": ["other name"]}'
            ) from None
        self.in_any_case = {key.casefold(): label for key, label in self.exact.items()}


class Names:
    """The labels of a run's entities.

    Args:
        counts: How many documents have each profile.
        contested: See ``contested_names``.
    """

    def __init__(self, counts: Counter[Profile], contested: set[Key], aliasing: Aliasing) -> None:
        self._aliasing = aliasing
        # An alias that the run spells exactly so means that spelling: "Bill", and not "the bill".
        taken = aliasing.exact.keys() & (spelling(each.name) for each in counts)
        self._loose = {k.casefold(): to for k, to in aliasing.exact.items() if k not in taken}
        groups = aspect_groups(spelling_groups(counts))
        short_names = ShortNames(groups, contested)
        self._labels: dict[Profile, str] = {}
        self._members: dict[str, dict[Profile, int]] = defaultdict(dict)
        for group in groups:
            for each, count in group.profiles.items():
                names = each.name, group.name, short_names.full(group, each).name
                self._labels[each] = label = next(filter(None, map(self._alias, names)), names[-1])
                self._members[label][each] = count
        self._kinds = {label: _kind(Group(label, own)) for label, own in self._members.items()}
        self._descriptions = {
            folded(name): label
            for label, own in self._members.items()
            if not self._kinds[label].is_named
            for name in (label, *(each.name for each in own))
        }

    def of_entity(self, profile: Profile) -> str:
        # A saved run may have gained documents since it was first read.
        return (
            unresolved(profile.name)
            if profile.is_pronoun
            else self._labels.get(profile, profile.name)
        )

    def of_writer(self, name: str) -> str:
        """Writers are merged only by alias: two user names are two people, however alike."""
        return self._aliasing.in_any_case.get(folded(name), name)

    def of_description(self, description: str) -> str | None:
        """The label of something mentioned in passing, if some document says more of it."""
        labels = map(self._descriptions.get, plainer_forms(description))
        return self._alias(description) or next(filter(None, labels), None)

    def kind_of(self, label: str) -> Kind:
        if label in _ANONYMOUS or is_unresolved(label):
            return Kind("", False, True)
        return self._kinds.get(label, Kind("", True, False))

    def variants_of(self, label: str) -> set[str]:
        return {each.name for each in self._members.get(label, ())}

    @property
    def types(self) -> set[str]:
        return {kind.type for kind in self._kinds.values()}

    def _alias(self, name: str) -> str | None:
        return self._aliasing.exact.get(spelling(name)) or self._loose.get(folded(name))


def _kind(group: Group) -> Kind:
    return Kind(group.type, group.is_named, not group.is_named and is_vague(group.name))


def unresolved(pronoun: str) -> str:
    """The label of a pronoun that has no antecedent."""
    return pronoun.lower() + _UNRESOLVED


def is_unresolved(label: str) -> bool:
    return label.endswith(_UNRESOLVED)
