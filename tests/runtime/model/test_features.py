"""Every row that the code makes leads back to the template that made it."""

import pytest

import lfdsl
from lfdsl.runtime.model import features
from lfdsl.runtime.model.features import count, template_of


@pytest.mark.parametrize(
    ("row", "template"),
    [
        ("drop", features.DROP),
        ("drop when any", features.DROP_WHEN),
        ("after drop when", features.AFTER),
        ("fragment from <e,t>", features.STEP_FROM["fragment"]),
        ("dropped", None),
    ],
)
def test_a_row_has_the_template_with_the_longest_name(row, template):
    assert template_of(row) is template


def test_every_row_of_a_trained_model_has_a_template():
    assert [row for row in lfdsl.load("flights").lexicon.weights if not template_of(row)] == []


def test_values_add_up_over_blocks():
    blocks = [(("a", "b"), ("x",), 2), (("a",), ("x", "y"), 1)]
    assert count(blocks) == {("a", "x"): 3, ("b", "x"): 2, ("a", "y"): 1}
