"""The logistic fit behind confidence."""

from random import Random

import pytest

from lfdsl.runtime.decoding.confidence import probability
from lfdsl.runtime.learning.calibration import fit

TRUTH = {"bias": -1.0, "lead": 0.5}


def trials(count):
    chance = Random(0)
    for _ in range(count):
        grounds = {"bias": 1.0, "lead": chance.uniform(0, 10)}
        yield grounds, chance.random() < probability(grounds, TRUTH), 1.0


def test_many_trials_recover_the_weights_that_made_them():
    assert fit(list(trials(5000)), {}, 1.0) == pytest.approx(TRUTH, abs=0.12)


def test_few_trials_leave_the_prior_nearly_as_it_was():
    prior = {"bias": 2.0, "lead": 0.1, "absent": -4.0}
    assert fit(list(trials(3)), prior, 50.0) == pytest.approx(prior, abs=0.1)
    assert fit([], prior, 50.0) == prior
