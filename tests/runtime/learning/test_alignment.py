"""Words are aligned with constants by occurring together, and by spelling."""

from lfdsl.runtime.learning.alignment import Alignment


def align(*pairs):
    return Alignment((words.split(), constants.split()) for words, constants in pairs)


def test_a_word_goes_with_the_constant_that_it_always_comes_with():
    pairs = [("the red box", "p:t q:t"), ("the red ball", "p:t r:t"), ("the blue box", "s:t q:t")]
    score = align(*pairs * 3).score
    for word, constant in (("red", "p:t"), ("box", "q:t"), ("ball", "r:t"), ("blue", "s:t")):
        assert max(["the", "red", "box", "ball", "blue"], key=lambda w: score(w, constant)) == word


def test_spelling_decides_where_counts_cannot():
    score = align(("rental limo", "limousine:t rental_car:t")).score
    assert score("limo", "limousine:t") > score("rental", "limousine:t")
    assert score("rental", "rental_car:t") > score("limo", "rental_car:t")
