"""Joining mentions into entities by the encoder's links."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from best_sentiment.document import Mention
from best_sentiment.entities.gender import pronoun_of
from best_sentiment.entities.links import LIKELY, Links, given_not, likeliest
from best_sentiment.entities.mention_table import Rank
from best_sentiment.entities.names import Name, group_names
from best_sentiment.text.pronouns import subject_form

_OPPOSITE = {"he": "she", "she": "he"}


class Clusters:
    """Sets of mentions. No set has two writers, or two different full names.

    Attributes:
        phrases: For a set such as "this" and "it" that stands for an event, the event's phrase.
    """

    def __init__(self, names: Mapping[Mention, Name], authors: Iterable[Mention]) -> None:
        self.phrases: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._authors = {author.referent for author in authors}
        self._names_of: dict[str, set[Name]] = {}
        self._names = names
        for mention, name in names.items():
            self._names_of.setdefault(mention.referent, set()).add(name)

    def referent(self, mention: Mention) -> str:
        root = mention.referent
        while root in self._parents:
            root = self._parents[root]
        return root

    def follow(self, links: Links, *, pronouns: bool) -> None:
        """Join the mentions of one name, and then make each likely link, nouns first."""
        self._join_alike({each: (name.key, name.pronoun) for each, name in self._names.items()})
        rows = sorted((max(links.table.rank.item(x), Rank.NOUN), x) for x in links.antecedents)
        for row in (row for rank, row in rows if rank == Rank.NOUN):
            self._follow(links, row)
        self._join_surnames()
        for row in (row for rank, row in rows if rank > Rank.NOUN and pronouns):
            self._follow(links, row)

    def _follow(self, links: Links, row: int) -> None:
        if (anchor := links.table.anchors[row]) is None:
            return
        choices, pronoun = links.antecedents[row], subject_form(anchor.mention.text)
        if pronoun in _OPPOSITE:
            choices = given_not(choices, lambda each: self._pronouns(each) == {_OPPOSITE[pronoun]})
        if not choices:
            return
        antecedent, probability = likeliest(choices, self.referent)
        if probability > LIKELY and antecedent.kind == "entity":
            self._join(anchor.mention, antecedent)
        elif probability > LIKELY:
            self.phrases[anchor.mention.referent] = antecedent.phrase

    def _pronouns(self, mention: Mention) -> set[str]:
        """Those of he and she that the names of a mention's entity show."""
        names = self._names_of.get(self.referent(mention), ())
        return {x for name in names if not name.is_thing and (x := pronoun_of(name))}

    def _join_surnames(self) -> None:
        """A full name may lie further back than the encoder's candidates reach."""
        people = {mention: name for mention, name in self._names.items() if not name.is_thing}
        groups = group_names(people.values())
        self._join_alike({mention: groups[name] for mention, name in people.items()})

    def _join_alike(self, keys: Mapping[Mention, object]) -> None:
        """Join each mention to the first that has its key."""
        first: dict[object, Mention] = {}
        for mention, key in keys.items():
            self._join(mention, first.setdefault(key, mention))

    def _join(self, mention: Mention, other: Mention) -> None:
        joining, kept = self.referent(mention), self.referent(other)
        if joining in self._authors:
            joining, kept = kept, joining
        if joining == kept or joining in self._authors:
            return
        ours, theirs = (self._names_of.get(each, set()) for each in (joining, kept))
        if all(_may_be_one(one, another) for one in ours for another in theirs):
            self._parents[joining] = kept
            self._names_of[kept] = ours | theirs


def _may_be_one(one: Name, other: Name) -> bool:
    """Whether two names may be one entity's, unlike North Korea and South Korea."""
    if (one.pronoun or other.pronoun) and {pronoun_of(one), pronoun_of(other)} == _OPPOSITE.keys():
        return False
    shorter, longer = sorted((one.key, other.key), key=len)
    if one.is_thing or other.is_thing:  # "Britain" may be "the United Kingdom".
        return len(shorter) == 1 or set(shorter) <= set(longer)
    if len(shorter) == 1:  # A first name and a surname may be the two halves of one name.
        return len(longer) == 1 or shorter[0] in longer
    first = shorter[0]
    has_first = any(each.startswith(first) or first.startswith(each) for each in longer[:-1])
    return shorter[-1] == longer[-1] and has_first
