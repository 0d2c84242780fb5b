"""The weight update takes the shortest step that reaches the margin, and averages its steps."""

import pytest

from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.passive_aggressive import Direction, PassiveAggressive
from lfdsl.runtime.learning.trainer import PARTS
from lfdsl.runtime.model.weights import Model

TOWARD = Direction({("after from", "from"): 2.0, ("form", "repeats"): -1.0}, {})


def learner(longest_step=100.0, frozen=()):
    return PassiveAggressive(Model({}), Hyperparameters(longest_step=longest_step), frozen)


def step(taker, margin, direction=TOWARD):
    return taker.step(direction, margin, lambda entry: entry)


def weights(taker):
    return [taker.model.weight(*feature) for feature in TOWARD.features]


def test_a_step_reaches_the_margin_exactly_and_then_none_is_taken():
    assert step(taker := learner(), 10)
    assert weights(taker) == [4, -2]
    assert not step(taker, 10)


def test_a_step_is_no_longer_than_the_limit():
    step(taker := learner(longest_step=0.5), 10)
    assert weights(taker) == [1, -0.5]


def test_a_weight_counts_in_the_average_for_as_long_as_it_held():
    taker = learner()
    taker.clock = 3
    step(taker, 10)
    taker.clock = 4
    assert taker.averaged()["after from"] == {"from": 1}


@pytest.mark.parametrize("row", ["after from", "word to", "system ask", "last was count", "always"])
def test_without_neighbours_no_row_of_the_supertagger_moves(row):
    taker = learner(frozen=[PARTS["neighbours"]])
    step(taker, 10, Direction({(row, "from"): 1.0, ("form", "repeats"): 1.0}, {}))
    assert (taker.model.weight(row, "from"), taker.model.weight("form", "repeats")) == (0, 10)
