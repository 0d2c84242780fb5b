"""Instruments the whole package with typeguard, before any test imports it."""

from pathlib import Path

import pytest
import sampled_checks

SHARED = Path(__file__).resolve().parents[2] / "shared"

sampled_checks.install("lfdsl")


@pytest.fixture(scope="module", autouse=True)
def _check_afresh():
    sampled_checks.start_afresh()


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and cases beside the checkout. Tests that need it skip without it."""
    if not SHARED.is_dir():
        pytest.skip("there is no ../shared")
    return SHARED
