"""The index of words finds what comparing with every word would."""

from random import Random

import pytest
from rapidfuzz.distance import OSA

from lfdsl.runtime.parsing.near_words import NearWords


@pytest.mark.parametrize("size", [50, 5000])
def test_every_word_one_slip_away_is_found(size):
    chance = Random(size)
    words = {"".join(chance.choices("abcde", k=chance.randint(4, 7))) for _ in range(size)}
    index = NearWords(words)
    for word in chance.sample(sorted(words), 20):
        typed = word[:2] + word[3:]
        expected = sorted(other for other in words if OSA.distance(typed, other) == 1)
        assert [other for other, _ in index.within(typed, 1)] == expected
