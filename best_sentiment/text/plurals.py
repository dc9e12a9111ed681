"""Regular English plurals, for telling that "quotas" and "quota" name one thing."""

from __future__ import annotations

#: These mean something else without their ending: "uses" is not the plural of "US".
NOT_PLURALS = frozenset(
    (
        *("news", "means", "goods", "arms", "customs", "politics", "economics"),
        *("uses", "was", "has", "his", "its", "yes", "does", "goes"),
    )
)


def plurals(word: str) -> set[str]:
    """What the plural of a word in lower case may be. Not all of them are words."""
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return {f"{word[:-1]}ies"}
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return {f"{word}es"} - NOT_PLURALS
    return {f"{word}s", *[f"{word}es"] * word.endswith("o")} - NOT_PLURALS


def singulars(word: str) -> set[str]:
    """The words of which this may be the plural."""
    stems = (word[:-1], word[:-2], f"{word[:-3]}y")
    return {stem for stem in stems if len(stem) > 2 and word in plurals(stem)}
