import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora that may not be redistributed."""
    folder = Path(os.environ.get("BEST_SENTIMENT_SHARED", ROOT.parent / "shared"))
    if not folder.is_dir():
        pytest.skip("needs the outside corpora: set BEST_SENTIMENT_SHARED to their folder")
    return folder


@pytest.fixture(scope="session")
def sample():
    """The invented sample corpus."""
    return ROOT / "resources" / "sample"
