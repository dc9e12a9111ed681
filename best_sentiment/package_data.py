"""Where the package's data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
#: Inside the package once it is installed, and beside it in a checkout.
RESOURCES = (
    _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
)
