"""Spellings of one name: in another case, run together, or as a handle."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from best_sentiment.entities.gender import usual_pronoun
from best_sentiment.text.targets import handle_stems, name_stems
from best_sentiment.totals.entities import Profile, folded, spelling
from best_sentiment.totals.groups import Group, regroup

_MAX_ACRONYM = 3
# "7-11" is not "711".
_WORD_BREAK = re.compile(r"(?<=[^\W\d_])[ _-]+(?=[^\W_])|\A[@#] ")
_LEGAL_FORM = re.compile(r"(?: ,)? (?:inc|corp|corporation|ltd|limited|plc|llc|gmbh)\Z")


def spelling_groups(counts: Mapping[Profile, int]) -> list[Group]:
    """The entities whose names are spellings of one name, under the usual spelling."""
    return _with_handles(_with_legal_forms(_with_spacings(_with_cases(counts))))


def _with_cases(counts: Mapping[Profile, int]) -> list[Group]:
    uses: Counter[str] = Counter()
    for profile, count in counts.items():
        uses[profile.name] += count
    by_spelling: dict[str, Group] = {}
    for profile in sorted(counts, key=lambda x: (-uses[x.name], x.name.isupper(), x.name)):
        group = by_spelling.setdefault(spelling(profile.name), Group(profile.name, {}))
        group.profiles[profile] = counts[profile]
    by_case: dict[str, list[Group]] = defaultdict(list)

    def usual_name(group: Group) -> str:
        earlier = by_case[folded(group.name)]
        first = next((x for x in earlier if _only_case_differs(x, group)), None)
        if first is None:
            earlier.append(group)
        return (first or group).name

    return regroup(by_spelling.values(), usual_name)


def _only_case_differs(one: Group, other: Group) -> bool:
    """Whether names such as Farmers and farmers are one, unlike Bill and the bill."""
    types = {one.type, other.type}
    words = [spelling(each.name) for each in (one, other)]
    if len(types - {""}) > 1 and (one.type not in other.types and other.type not in one.types):
        return False
    if " " in words[0]:
        return True
    if any(word.isupper() and len(word) <= _MAX_ACRONYM for word in words):
        return False
    if not any(word.islower() for word in words):
        return True
    lower, capitals = (one, other) if words[0].islower() else (other, one)
    # Posts write "nokia", and the model knows it for a name. Once may be its mistake.
    if lower.is_named and lower.count(lambda x: x.is_named and not x.has_determiner) > 1:
        return True
    # A capital inside a sentence marks a name. Headlines have stray ones, so the majority decides.
    if 2 * capitals.count(lambda each: each.is_capitalised) >= capitals.size:
        return False
    # One that opens a sentence proves nothing, unless the word may be someone's name.
    word = words[0].casefold()
    return word.endswith("s") or (types.isdisjoint(("", "PER")) and not usual_pronoun(word))


def _with_spacings(groups: list[Group]) -> list[Group]:
    """Names that differ in spaces and hyphens, such as "Zephyr Air" and "ZephyrAir"."""
    usual: dict[str, Group] = {}
    for group in sorted(groups, key=lambda x: (x.is_handle, -x.size)):
        usual.setdefault(run_together(group.name), group)

    def usual_name(group: Group) -> str:
        name = usual[run_together(group.name)].name
        # Names that differ in case alone were kept apart for a reason.
        return group.name if folded(name) == folded(group.name) else name

    return regroup(regroup(groups, usual_name), _capitalised)


def _capitalised(group: Group) -> str:
    """A proper name as those write it who use capitals: "Nokia", though most type "nokia"."""
    if not (group.name.islower() and group.is_named):
        return group.name
    names = (x.name for x in sorted(group.profiles, key=lambda x: -group.profiles[x]))
    return next((x for x in names if not (x.islower() or x.isupper())), group.name)


def run_together(name: str) -> str:
    """A name without case, spaces or hyphens; or as it is, if that leaves only an acronym."""
    letters = _WORD_BREAK.sub("", folded(name))
    return letters if len(letters) > _MAX_ACRONYM else name


def _with_legal_forms(groups: list[Group]) -> list[Group]:
    """An organisation takes in its name with "Inc" or the like."""
    firms = {folded(x.name): x.name for x in groups if x.is_named and x.type == "ORG"}

    def firm(group: Group) -> str:
        name, has_form = _LEGAL_FORM.subn("", folded(group.name))
        return firms.get(name, group.name) if has_form else group.name

    return regroup(groups, firm)


def _with_handles(groups: list[Group]) -> list[Group]:
    """A handle such as @ZephyrAirHelp joins the one name in the run that it is built on."""
    handles = {group for group in groups if group.is_handle}
    owners: dict[str, list[str]] = defaultdict(list)
    for group in groups if handles else ():
        if group.is_named and group not in handles:
            for stem in name_stems(group.name):
                owners[stem].append(group.name)

    def owner(group: Group) -> str:
        stems = handle_stems(group.name) if group in handles else ()
        found = next((owners[stem] for stem in stems if stem in owners), [])
        return found[0] if len(found) == 1 else group.name

    return regroup(groups, owner)
