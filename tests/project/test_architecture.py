"""The page on architecture keeps up with the code."""

import re

from helpers import ROOT

NAMED = set(
    re.findall(
        r"`((?:lfdsl|runtime|compiler|grammar)/[\w/]+)`",
        (ROOT / "docs" / "architecture.md").read_text("utf-8"),
    )
)


def test_every_module_that_it_names_exists():
    found = {
        name
        for name in NAMED
        if (ROOT / f"{name}.py").is_file() or (ROOT / name / "__init__.py").is_file()
    }
    assert NAMED and found == NAMED
