"""One label for each entity across documents. Names merge on evidence, and else stay apart."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from best_sentiment.entities.gender import usual_pronoun
from best_sentiment.entities.names import initials, parse_name
from best_sentiment.errors import InputError
from best_sentiment.formats.results import Result
from best_sentiment.totals.entities import Profile, folded, profiles_of, spelling

Aliases = Mapping[str, str | Iterable[str]]
Key = tuple[str, ...]

_MAX_ACRONYM = 3


class Names:
    """Gathers a run's entities with ``add``, and then gives each its label.

    Args:
        aliases: Other names for each label.
    """

    def __init__(self, aliases: Aliases | None = None) -> None:
        self._aliases = _labels_by_alias({} if aliases is None else aliases)
        self._folded_aliases = {key.casefold(): label for key, label in self._aliases.items()}
        self._counts: Counter[Profile] = Counter()
        self._contested: set[Key] = set()

    def add(self, result: Result) -> None:
        profiles = [each for each in profiles_of(result).values() if not each.is_pronoun]
        self._counts.update(profiles)
        # A document in which Ford and Harrison Ford are two entities speaks against any merger.
        keys = {_key(each.name) for each in profiles}
        self._contested.update(*(keys & _short_forms(key) for key in keys))

    def of_entity(self, profile: Profile) -> str:
        return unresolved(profile.name) if profile.is_pronoun else self._labels[profile]

    def of_writer(self, name: str) -> str:
        """Writers are merged only by alias: two user names are two people, however alike."""
        return self._folded_aliases.get(folded(name), name)

    def labels_for(self, name: str) -> set[str]:
        """The labels under which a name is counted, in any case."""
        own = {label for each, label in self._labels.items() if folded(each.name) == folded(name)}
        return own | {self.of_writer(name)}

    @cached_property
    def _labels(self) -> dict[Profile, str]:
        groups = _spelling_groups(self._counts)
        merger = _Merger(groups, self._contested)
        # An alias that the run spells exactly so means that spelling: "Bill", and not "the bill".
        spellings = {spelling(each.name) for each in self._counts}
        loose = {key.casefold(): to for key, to in self._aliases.items() if key not in spellings}

        def label(*names: str) -> str:
            """The first of these names' aliases, or failing that the last name."""
            found = (self._aliases.get(spelling(x)) or loose.get(folded(x)) for x in names)
            return next(filter(None, found), names[-1])

        return {
            each: label(each.name, name, merger.full_name(name, each))
            for name, profiles in groups.items()
            for each in profiles
        }


def unresolved(pronoun: str) -> str:
    """The label of a pronoun that has no antecedent."""
    return f"{pronoun.lower()} (unresolved)"


def _labels_by_alias(aliases: Aliases) -> dict[str, str]:
    try:
        return {
            spelling(alias): label
            for label, others in aliases.items()
            for alias in (label, *([others] if isinstance(others, str) else others))
        }
    except (AttributeError, TypeError):
        raise InputError(
            "`aliases=`", "is not a dictionary of names", 'Give it as {"Name": ["other name"]}'
        ) from None


def _spelling_groups(counts: Counter[Profile]) -> dict[str, list[Profile]]:
    """The entities whose names are spellings of one name, under the commonest spelling."""
    uses: Counter[str] = Counter()
    for profile, count in counts.items():
        uses[profile.name] += count
    by_spelling: dict[str, list[Profile]] = defaultdict(list)
    for profile in sorted(counts, key=lambda x: (-uses[x.name], x.name.isupper(), x.name)):
        by_spelling[spelling(profile.name)].append(profile)
    groups: dict[str, list[Profile]] = {}
    by_case: dict[str, list[list[Profile]]] = defaultdict(list)
    for key, profiles in by_spelling.items():
        earlier = by_case[key.casefold()]
        first = next((x for x in earlier if _only_case_differs(x, profiles, counts)), None)
        if first is None:
            earlier.append(profiles)
        groups.setdefault((first or profiles)[0].name, []).extend(profiles)
    return groups


def _only_case_differs(one: list[Profile], other: list[Profile], counts: Counter[Profile]) -> bool:
    """Whether names such as Farmers and farmers are one, unlike Bill and the bill."""
    types = {_usual_type(each, counts) for each in (one, other)}
    words = [spelling(each[0].name) for each in (one, other)]
    if len(types - {""}) > 1:
        return False
    if " " in words[0]:
        return True
    if any(word.isupper() and len(word) <= _MAX_ACRONYM for word in words):
        return False
    if not any(word.islower() for word in words):
        return True
    # A capital inside a sentence marks a name. Headlines have stray ones, so the majority decides.
    capitals = [x for x in (*one, *other) if not x.name.islower()]
    if sum(counts[x] if x.is_capitalised else -counts[x] for x in capitals) >= 0:
        return False
    # One that opens a sentence proves nothing, unless the word may be someone's name.
    word = words[0].casefold()
    return word.endswith("s") or (types.isdisjoint(("", "PER")) and not usual_pronoun(word))


def _usual_type(profiles: Iterable[Profile], counts: Counter[Profile]) -> str:
    types: Counter[str] = Counter()
    for profile in profiles:
        types[profile.type] += counts[profile]
    return max(sorted(filter(None, types)), key=types.__getitem__, default="")


class _Merger:
    """Finds the full name that a short one stands for.

    Args:
        groups: The entities under each name.
        contested: Short names that some document keeps apart from a full name that they fit.
    """

    def __init__(self, groups: Mapping[str, Sequence[Profile]], contested: set[Key]) -> None:
        self._groups, self._contested = groups, contested
        self._fitting: dict[Key, set[str]] = defaultdict(set)
        self._used_for: dict[str, set[str]] = defaultdict(set)
        group_of = {spelling(x.name): name for name, own in groups.items() for x in own}
        for name, profiles in groups.items():
            variants = {variant for each in profiles for variant in each.variants}
            if variants:
                for key in _short_forms(_key(name)):
                    self._fitting[key].add(name)
            for short in {group_of.get(variant, name) for variant in variants} - {name}:
                self._used_for[short].add(name)

    def full_name(self, name: str, profile: Profile) -> str:
        """The full name for an entity of the group ``name``, or ``name`` itself."""
        key = _key(name)
        candidates = self._fitting[key] | self._used_for[name]
        if len(candidates) != 1 or key in self._contested:
            return name
        (full,) = candidates
        if len(_key(full)) <= len(key):
            return name
        if self._used_for[name] and _agree([*self._groups[name], *self._groups[full]]):
            return full
        return full if self._title_agrees(profile, full) else name

    def _title_agrees(self, short: Profile, full: str) -> bool:
        """Whether "Mayor Voss" or "Ms Voss" has the title or the gender of "Lena Voss"."""
        profiles, key = self._groups[full], _key(full)
        if not short.titles or _key(short.name) != key[-1:] or not _agree([short, *profiles]):
            return False
        if any(each.type not in ("PER", "") for each in profiles):
            return False
        if any(short.titles & each.titles for each in profiles):
            return True
        if not (pronoun := parse_name(short.name).pronoun):
            return False
        return any(pronoun in x.pronouns for x in profiles) or pronoun == usual_pronoun(key[0])


def _agree(profiles: Sequence[Profile]) -> bool:
    """Whether no document gives these entities another type or pronoun than the others do."""
    types = {each.type for each in profiles} - {""}
    return len(types) <= 1 and len({x for each in profiles for x in each.pronouns}) <= 1


def _key(name: str) -> Key:
    return parse_name(spelling(name)).key


def _short_forms(key: Key) -> set[Key]:
    """What a name might be shortened to: its first or last words, or its initials."""
    parts = {part for cut in range(1, len(key)) for part in (key[:cut], key[cut:])}
    return parts | {(letters,) for letters in initials(key)}
