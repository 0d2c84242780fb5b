from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and cases beside the checkout. Tests that need it skip without it."""
    if not SHARED.is_dir():
        pytest.skip("there is no ../shared")
    return SHARED
