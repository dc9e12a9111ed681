"""Bringing the manifest of a model that an earlier release saved up to the present format.

The values here record what those releases did, and so must not follow later changes to the code.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Manifest = dict[str, Any]

_SENTIMENT = ["neutral", "pos", "neg"]
_FORMAT_1_ENCODER = {
    "word_heads": {
        "tag": [
            *("X", ".", "AUX", "CC", "CD", "DT", "EX", "IN", "JJ", "JJR", "JJS", "MD", "NN", "NNS"),
            *("NNP", "NNPS", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "TO", "UH"),
            *("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB"),
        ],
        "mention": ["no", "yes"],
        **dict.fromkeys(("cue", "portrayal", "aspect"), _SENTIMENT),
    },
    "link_heads": ["parent", "start", "end", "agent", "theme", "holder", "target"],
    "pair_heads": {"frame": _SENTIMENT, "stated": ["no", "yes"], "directed": _SENTIMENT},
    "context_pieces": 0,
}


def _from_format_1(manifest: Manifest) -> Manifest:
    """Format 1 named its recipe, and left its encoder's heads to the code."""
    name, classifier = manifest["recipe"], manifest["classifiers"]["forum"]
    is_paper = {"paper": True, "default": False, "fine-tuned": False}[name]
    recipe = {
        "name": name,
        "candidates": "paper" if is_paper else "all",
        "has_null_source": True,
        "we_is_speaker": name == "default",
        "expands_negations": False,
        "subjectivity_blocks": list(classifier["subjectivity"]["weights"]),
        "polarity_blocks": list(classifier["polarity"]["weights"]),
        "alpha": 0.5 if is_paper else None,
        "alphas": [0.3, 0.4, 0.5, 0.6, 0.7, 0.8] if is_paper else [0.85, 0.95],
        "reads_quotes": not is_paper,
        "uses_pair_heads": not is_paper,
    }
    checksums = manifest["encoder"]
    encoder = {"checksums": checksums, "spec": _FORMAT_1_ENCODER} if checksums else None
    return manifest | {"format": 2, "recipe": recipe, "encoder": encoder}


#: For each earlier format, the step to the next.
MIGRATIONS: dict[int, Callable[[Manifest], Manifest]] = {1: _from_format_1}
