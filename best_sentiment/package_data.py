"""The package's data files: where they are, and the word lists among them."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
#: Inside the package once it is installed, and beside it in a checkout.
RESOURCES = (
    _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
)


@cache
def word_list(name: str) -> frozenset[str]:
    """The lower-case words of a list in ``resources/lexicons``."""
    text = (RESOURCES / "lexicons" / f"{name}.txt").read_text("utf-8")
    lines = (line for line in text.splitlines() if not line.startswith(";"))
    return frozenset(word for line in lines for word in line.split())
