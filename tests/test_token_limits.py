"""Token rules that call themselves stay within the limit on work."""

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
