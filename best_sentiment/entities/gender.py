"""The pronoun that goes with a person's name."""

from __future__ import annotations

from functools import cache
from importlib import import_module

from best_sentiment.entities.names import Name

_FIRST_NAME_LOCALES = ("en", "en_GB", "en_IN", "en_US")


def pronoun_of(name: Name) -> str | None:
    """He or she, by an honorific or else by the first of several names. One may be a surname."""
    return name.pronoun or (usual_pronoun(name.key[0]) if len(name.key) > 1 else None)


def usual_pronoun(first_name: str) -> str | None:
    """He or she, if Faker's lists of English first names give this one to one sex only."""
    found = [pronoun for pronoun, names in _first_names().items() if first_name in names]
    return found[0] if len(found) == 1 else None


@cache
def _first_names() -> dict[str, set[str]]:
    lists = [import_module(f"faker.providers.person.{x}").Provider for x in _FIRST_NAME_LOCALES]
    return {
        "he": {name.casefold() for each in lists for name in each.first_names_male},
        "she": {name.casefold() for each in lists for name in each.first_names_female},
    }
