"""SEESAW (Zhang et al. 2022): who is for or against whom, by name, in whole news articles."""

from __future__ import annotations

import gzip
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from best_sentiment.formats.results import Result

Article = dict[str, Any]

_SUFFIXES = ("jr", "sr", "ii", "iii")
_NOT_ONE_PERSON = ("party", "republicans", "democrats", "administration")


class NamedPair(NamedTuple):
    """Two surnames and a polarity, with the offset of their line, which is one sentence."""

    source: str
    target: str
    polarity: str
    line: int


def read_seesaw(path: Path) -> list[Article]:
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def named_pairs(article: Article, result: Result) -> tuple[set[NamedPair], set[NamedPair]]:
    """The gold and the predicted pairs between two of the article's listed people.

    A result names a person when the name ends in their surname, so "he" and "the senator" do not.
    """
    people, text = _people(article), article["text"]
    gold = {
        NamedPair(people[x["source"]], people[x["target"]], x["polarity"], x["sentence"][0])
        for x in article["pairs"]
        if x["source"] != x["target"] and {x["source"], x["target"]} <= people.keys()
    }
    found = set()
    for each in result["sentiments"]:
        source, target = _surname(each["source_name"]), _surname(each["target_name"])
        if source != target and {source, target} <= set(people.values()):
            line = text.rfind("\n", 0, each["target"]["start"]) + 1
            found.add(NamedPair(source, target, each["polarity"], line))
    return gold, found


def _people(article: Article) -> dict[str, str]:
    """The surname of each listed person who is in the text, and who alone has that surname."""
    text = article["text"].replace("’", "'")
    surnames = [
        (x["name"], _surname(x["name"])) for x in article["entities"] if x["type"] == "people"
    ]
    counts = Counter(surname for _, surname in surnames)
    return {
        name: surname
        for name, surname in surnames
        if " " in name
        and counts[surname] == 1
        and surname not in _NOT_ONE_PERSON
        and re.search(rf"\b{re.escape(surname.capitalize())}\b", text.title())
        and (name.istitle() or name.lower() in text.lower())
    }


def _surname(name: str) -> str:
    words = re.findall(r"[\w'-]+", name.lower().replace("’", "'"))
    return next((x.removesuffix("'s") for x in reversed(words) if x not in _SUFFIXES), "")
