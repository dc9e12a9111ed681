"""Entity types."""

from __future__ import annotations

from best_sentiment.package_data import word_list
from best_sentiment.text.pronouns import subject_form

#: The types of those who can act, and so own a plan or a remark.
AGENT_TYPES = ("PER", "GROUP", "ORG", "GPE")


def guess_type(head: str, form: str) -> str:
    """A guess from the head word alone, which takes any name it does not know for a person's."""
    forms = {head, head.removesuffix("s")}
    if forms & word_list("organisations"):
        return "ORG"
    if forms & word_list("people") or (form != "NOM" and subject_form(head) != "it"):
        return "PER"
    return "OTHER"
