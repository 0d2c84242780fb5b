"""What the tests share."""

from pathlib import Path

from click.testing import CliRunner

from lfdsl.cli import lfc as command

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"


def readings(grammar, text, nbest=50):
    return {reading.lf for reading in grammar.parse(text, nbest).readings}


def check(grammar, text, *forms):
    """`text` has exactly these readings."""
    result = grammar.parse(text, 50)
    assert not result.cut
    assert len(result.readings) == len(forms), (result.readings, result.problem)
    assert {reading.lf for reading in result.readings} == set(map(grammar.term, forms))
    return result


def write(name, text):
    Path(name).write_bytes(text.encode())


def lfc(words, *texts, stdin=None, status=0):
    result = CliRunner().invoke(command, [*words.split(), *texts], stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
