"""Instruments the whole package with typeguard, before any test imports it."""

import sys
from collections import Counter
from pathlib import Path

import pytest
import typeguard
import typeguard._functions

SHARED = Path(__file__).resolve().parents[2] / "shared"

CHECKS_AT_ONE_PLACE = 20

_checked = Counter()
_check = typeguard._functions.check_type_internal


def _check_a_sample(value, annotation, memo, **options):
    """Checking every call makes parsing 30 times slower.

    So in each test file, each place checks only its first few values of each class.
    """
    frame = sys._getframe(2)
    place = id(frame.f_code), frame.f_lasti, type(value)
    if _checked[place] < CHECKS_AT_ONE_PLACE:
        _checked[place] += 1
        _check(value, annotation, memo, **options)


typeguard._functions.check_type_internal = _check_a_sample
# A recursive alias names itself in a string, which other modules cannot resolve.
typeguard.config.forward_ref_policy = typeguard.ForwardRefPolicy.IGNORE
typeguard.install_import_hook("lfdsl")


@pytest.fixture(scope="module", autouse=True)
def _check_afresh():
    _checked.clear()


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and cases beside the checkout. Tests that need it skip without it."""
    if not SHARED.is_dir():
        pytest.skip("there is no ../shared")
    return SHARED
