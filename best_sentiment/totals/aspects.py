"""Descriptions of one thing: "sound", "great sound" and "the sound quality". Never names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from best_sentiment.entities.gender import usual_pronoun
from best_sentiment.package_data import word_list
from best_sentiment.text.plurals import singulars
from best_sentiment.totals.entities import folded
from best_sentiment.totals.groups import Group, regroup

_OWNER = "my|our|your|his|her|its|their|another|such(?: an?)?"
_DEGREE = "very|really|pretty|quite|so|super|truly|extremely|incredibly|absolutely|most|fairly"
# A size judges these, but makes "small business" or "fast food" a thing of its own.
_SIZE = "small|large|big|huge|tiny|long|short|high|low|light|heavy|fast|quick|cheap|generous"
_MEASURE = r"(?:size|portion|price|weight|speed|quality|capacity|wait|delivery|battery life)s?\Z"
_FIXED_PHRASE = re.compile(
    r"poor (?:people|m[ae]n|wom[ae]n|famil|child|countr|nation|communit|household|area|neighbo)"
    r"|(?:good|bad) (?:faith|news|will)|best (?:practice|friend|seller)|great (?:power|ape|grand)"
    r"|friendly fire|slow (?:cooker|motion)|average (?!food|service|quality)",
    re.IGNORECASE,
)
_QUALITY = re.compile(r"(.+) quality|quality of (?!life\Z)(?:the )?(.+)")
_QUANTIFIER = re.compile(r"\A(?:no|any|some|only|main|one|other|same|many|few|big|biggest|real) ")
_PEOPLE = ("PER", "GROUP")


def aspect_groups(groups: list[Group]) -> list[Group]:
    """Join the descriptions of each aspect, under its plainest description."""
    keys = {each: _key(each.name, each.type) for each in groups if _is_description(each)}
    known = set(keys.values())
    members: dict[str, list[Group]] = defaultdict(list)
    for group, key in keys.items():
        members[_broadest(key, known)].append(group)
    names: dict[Group, str] = {}
    for own in members.values():
        names |= dict.fromkeys(own, _plainest(own))
    return regroup(groups, lambda group: names.get(group, group.name))


def plainer_forms(description: str) -> Iterable[str]:
    """The folded names under which a description may be counted, the closest first."""
    core = folded(_core(description))
    return folded(description), core, *_broader(core)


@lru_cache(maxsize=4096)
def is_vague(name: str) -> bool:
    """Whether a description such as "this" or "the only problem" tells nothing out of context."""
    word = folded(_core(_QUANTIFIER.sub("", name.casefold())))
    return not word_list("vague-words").isdisjoint({word, *singulars(word)})


def _is_description(group: Group) -> bool:
    if group.is_named or group.count(lambda each: each.is_clause) == group.size:
        return False
    # Where it opens a sentence, the model may take "Bill" for a common noun.
    return not (group.name.istitle() and usual_pronoun(group.name.casefold()))


def _key(description: str, entity_type: str) -> str:
    core = folded(_core(description))
    # "The minister" is one person and "ministers" are others, so their number is kept.
    return f"{core} (people)" if entity_type in _PEOPLE else core


def _broadest(key: str, known: set[str]) -> str:
    while broader := next((each for each in _broader(key) if each in known), None):
        key = broader
    return key


def _broader(key: str) -> list[str]:
    """What a description is counted as, if the run has that too."""
    *words, last = key.split(" ")
    forms = [" ".join([*words, word]) for word in sorted(singulars(last), key=len, reverse=True)]
    if quality := _QUALITY.fullmatch(key):
        forms.append(quality[1] or quality[2])
    if words[:1] == ["new"]:
        forms.append(key.removeprefix("new "))
    return forms


def _plainest(groups: list[Group]) -> str:
    if len(groups) == 1:
        return groups[0].name

    def rank(group: Group) -> tuple[int, bool, int, str]:
        core = _core(group.name)
        return len(core.split()), core != group.name, -group.size, group.name

    return _core(min(groups, key=rank).name)


def _core(description: str) -> str:
    """A description without the words before it that only judge it, or say whose it is."""
    while not _FIXED_PHRASE.match(description) and (found := _modifier().match(description)):
        description = description[found.end() :]
    return description


@cache
def _modifier() -> re.Pattern[str]:
    judgement = "|".join(sorted(word_list("evaluative-words")))
    adjective = rf"(?:(?:{_DEGREE}) ){{0,3}}(?:{judgement}|(?:{_SIZE})(?= {_MEASURE}))"
    return re.compile(
        rf"(?:{_OWNER}|{adjective}(?: ?,)?(?: and| but)?) (?!(?:of|for|to|in|at|and|or) )(?=\w)",
        re.IGNORECASE,
    )
