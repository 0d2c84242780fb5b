"""No grammar or sentence can hang a caller, and a limit that is met is named."""

import pytest

import lfdsl
from lfdsl import Limits, loads

PAIRS = "const p : <e,<e,e>>\nconst s : <e,e>\na :- S : c:e\n"
AMBIGUOUS = PAIRS + "a :- (S\\S)/S : λx.λy.p(x,y)"


def test_tokens():
    grammar = loads("a :- S : true\nso :- S/S : λp.p", limits=Limits(tokens=5))
    assert grammar.parse("so " * 4 + "a").lf
    for text in ("so " * 5 + "a", "a" * 1_000_000):
        problem = grammar.parse(text).problem
        assert problem.kind == "too-long"
        assert "limit of 5 tokens" in problem.message


def test_a_derivation_deeper_than_the_stack_is_a_problem():
    grammar = loads("a :- S : true\nso :- S/S : λp.p", limits=Limits(tokens=2000, work=10**9))
    result = grammar.with_rules(["application"]).parse("so " * 1100 + "a")
    assert (result.problem.kind, result.cut) == ("too-long", True)
    assert "Python's stack" in result.problem.message


@pytest.mark.parametrize(
    "source",
    [
        "a :- S : " + "¬" * 3000 + "true",
        "a :- " + "S/(" * 300 + "S" + ")" * 300 + " : true",
        "const a : " + "<e," * 300 + "t" + ">" * 300,
        "a :- S : " + "(λf.λx.f(f(x)))(" * 8 + "s:<e,e>" + ")" * 8,
    ],
    ids=["form", "category", "type", "normal form"],
)
def test_depth_in_a_source(source):
    with pytest.raises(lfdsl.SourceError, match="limit of 200 levels"):
        loads(source)


def test_depth_is_adjustable():
    text = "next(" * 210 + "zero" + ")" * 210
    assert str(lfdsl.term(text, limits=Limits(depth=220))) == text
    with pytest.raises(lfdsl.LfdslError, match="limit of 3 levels"):
        lfdsl.term("(a (b (c (d (e f)))))", limits=Limits(depth=3))


DOUBLING = PAIRS + "start N\nd :- N/N : λf.λx.f(f(x))\ns :- N : s"


def test_depth_in_a_reading():
    assert "limit of 200 levels" in loads(DOUBLING).parse("d " * 8 + "s").problem.message


def test_a_reading_past_a_limit_is_too_long():
    assert loads(DOUBLING).parse("d " * 8 + "s").problem.kind == "too-long"


def test_an_entrys_flat_conjunction_has_no_limit(tmp_path):
    parts = [f"p({k})" for k in range(1100)]
    source = f"const p : <i,t>\n{{n:number}} :- S : {' ∧ '.join(parts)} ∧ p({{n}})"
    loads(source).save(tmp_path / "flat.lfc")
    assert str(lfdsl.load(tmp_path / "flat.lfc").parse("-1").lf) == " ∧ ".join([*parts, "p(-1)"])


def test_source_size(tmp_path):
    (tmp_path / "big.lex").write_text("# " + "x" * 200)
    (tmp_path / "main.lex").write_text('import "big.lex"')
    for name in ("big.lex", "main.lex"):
        with pytest.raises(lfdsl.LfdslError, match="limit of 100 bytes"):
            lfdsl.load(tmp_path / name, limits=Limits(source_bytes=100))


def test_a_result_says_when_the_budget_cut_it_short():
    grammar = loads(AMBIGUOUS, limits=Limits(work=5000))
    some = grammar.parse("a " * 17, 10_000)
    assert some.cut
    assert some.readings
    assert some.to_json()["cut"]
    none = grammar.parse("a " * 199)
    assert (none.cut, none.problem.kind) == (True, "too-long")
    assert "limit of 5,000 steps" in none.problem.message
    assert not grammar.parse("a a a").cut


def test_a_meaning_that_doubles_with_each_word_is_refused():
    grammar = loads(PAIRS + "rules application\nd :- S/S : λx.p(x,x)")
    assert grammar.parse("d " * 5 + "a").lf
    assert "limit of" in grammar.parse("d " * 26 + "a").problem.message


def test_a_meaning_that_fails_counts_as_work():
    several = loads(DOUBLING + "\ns :- N : λx.p(x,c)", limits=Limits(work=10_000))
    assert several.parse("d " * 10 + "s").cut


@pytest.mark.parametrize("entry", ["d :- S/S : λx.λf.f(x,x)", "d :- (X/X)/X : λa.λb.b"])
def test_a_type_or_category_that_doubles_with_each_word_ends(entry):
    assert loads(f"rules application\n{PAIRS}{entry}").parse("d " * 40 + "a").problem


def test_a_type_that_doubles_in_a_form_is_refused():
    with pytest.raises(lfdsl.LfdslError, match="limit of 5,000 parts"):
        lfdsl.term("(λx.λf.f(x,x))(" * 40 + "true" + ")" * 40)


def test_a_compiled_grammar_is_not_unpacked_past_the_limit(tmp_path):
    loads(f'a :- S : "{"x" * 50_000}"').save(tmp_path / "a.lfc")
    assert (tmp_path / "a.lfc").stat().st_size < 1000
    with pytest.raises(lfdsl.LfdslError, match="once unpacked, is larger than the limit of 1,000"):
        lfdsl.load(tmp_path / "a.lfc", limits=Limits(source_bytes=1000))


def test_a_raised_limit_on_size_takes_no_memory(tmp_path):
    (tmp_path / "a.lex").write_text("a :- S : true")
    assert lfdsl.load(tmp_path / "a.lex", limits=Limits(source_bytes=10**17)).parse("a").lf


def test_every_overloaded_name_in_a_long_form_is_settled():
    parts = " ∧ ".join(f"p({k}) = p(c)" for k in range(30))
    grammar = loads(f"const c : e\nconst p : <e,t>\nconst p : <e,e>\na :- S : {parts}")
    assert {part.args[0].head.type for part in grammar.parse("a").lf.args} == {("e", "e")}


def test_the_deepest_category_can_be_shown():
    category = "S/(" * 198 + "S/S" + ")" * 198
    assert f"start {category}" in loads(f"start {category}").to_source()


def test_a_depth_that_python_cannot_reach_is_refused():
    with pytest.raises(lfdsl.LfdslError, match="limit of Python's stack"):
        loads("const a : " + "<e," * 1500 + "t" + ">" * 1500, limits=Limits(depth=5000))
