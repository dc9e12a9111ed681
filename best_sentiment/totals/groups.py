"""Entities of many documents that go by one name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from best_sentiment.totals.entities import Profile

# The model mistypes a name now and then, so what few of its documents say is no evidence.
_NOISE = 0.2


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """A name, and for each profile under it the number of documents that have that profile."""

    name: str
    profiles: dict[Profile, int]

    @classmethod
    def joining(cls, name: str, groups: Iterable[Group]) -> Group:
        return cls(name, {key: n for group in groups for key, n in group.profiles.items()})

    @property
    def size(self) -> int:
        return sum(self.profiles.values())

    def count(self, test: Callable[[Profile], object]) -> int:
        return sum(count for profile, count in self.profiles.items() if test(profile))

    @property
    def is_named(self) -> bool:
        return 2 * self.count(lambda each: each.is_named) >= self.size

    @property
    def is_handle(self) -> bool:
        return 2 * self.count(lambda each: each.is_handle) > self.size

    @property
    def type(self) -> str:
        """The commonest type; empty if there is none."""
        types = self._votes(lambda each: [each.type])
        return max(sorted(types), key=types.__getitem__, default="")

    @property
    def types(self) -> set[str]:
        return _credible(self._votes(lambda each: [each.type]))

    @property
    def pronouns(self) -> set[str]:
        return _credible(self._votes(lambda each: each.pronouns))

    def _votes(self, values: Callable[[Profile], Iterable[str]]) -> Counter[str]:
        votes: Counter[str] = Counter()
        for profile, count in self.profiles.items():
            for value in filter(None, values(profile)):
                votes[value] += count
        return votes


def _credible(votes: Counter[str]) -> set[str]:
    return {value for value, count in votes.items() if count >= _NOISE * votes.total()}


def regroup(groups: Iterable[Group], new_name: Callable[[Group], str]) -> list[Group]:
    """Join the groups that get the same name."""
    named: dict[str, list[Group]] = {}
    for group in groups:
        named.setdefault(new_name(group), []).append(group)
    return [
        own[0] if len(own) == 1 and own[0].name == name else Group.joining(name, own)
        for name, own in named.items()
    ]
