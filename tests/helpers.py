"""What the tests of the language and the engine share."""

from pathlib import Path

CASES = Path(__file__).with_name("cases")


def readings(grammar, text, nbest=50):
    return {reading.lf for reading in grammar.parse(text, nbest).readings}


def check(grammar, text, *forms):
    """`text` has exactly these readings."""
    result = grammar.parse(text, 50)
    assert not result.cut
    assert len(result.readings) == len(forms), (result.readings, result.problem)
    assert {reading.lf for reading in result.readings} == set(map(grammar.term, forms))
    return result
