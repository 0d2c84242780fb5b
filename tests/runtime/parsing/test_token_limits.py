"""Token rules that call themselves stay within the limit on work."""

import pytest
from small_corpora import save, table

import lfdsl

SOURCE = """
start NP
token sum = {a:number} => a
token sum = {a:sum} {b:sum} {c:sum} => a + b + c if a < 0
token sum = {a:number} {b:sum} => a * 2 + b
{n:sum} :- NP : {n}
"""


def test_recursive_token_rules_are_cut_short():
    grammar = lfdsl.loads(SOURCE, limits=lfdsl.Limits(work=50_000))
    assert str(grammar.parse("1 2 3").lf) == "9"
    result = grammar.parse(" ".join(map(str, range(180))))
    assert (result.problem.kind, result.cut) == ("too-long", True)
    assert "token rules take more than the limit of 50,000 steps" in result.problem.message


@pytest.mark.parametrize("kind", ["data", "logs"])
def test_training_reports_such_a_turn_and_learns_from_the_rest(tmp_path, kind):
    rows = [("big", "λx.big(x)"), (" ".join(map(str, range(180))), "λx.small(x)")]
    source, path = save(tmp_path / "sums.lex", SOURCE), table(tmp_path / "rows.tsv", rows)
    problems, limits = [], lfdsl.Limits(work=50_000)
    lfdsl.train(source, **{kind: path}, passes=1, limits=limits, on_problem=problems.append)
    assert [(p.line, "token rules take more" in p.message) for p in problems] == [(2, True)]
