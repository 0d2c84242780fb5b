"""Forms: how they are read, when they are equal, and that whatever is printed reads back equal."""

from random import Random

import pytest
from generated_forms import TYPES, VOCABULARY, generate, heads

import lfdsl
from lfdsl import term
from lfdsl.grammar.forms import READABLE
from lfdsl.logic.terms import (
    App,
    Lam,
)


def misprints(seed, number, notation):
    """The generated forms that do not read back equal, with a signature and without."""
    random, grammar = Random(seed), lfdsl.loads(VOCABULARY)
    constants = heads(grammar.lexicon.signature)
    for _ in range(number):
        form = generate(random, constants, random.choice(TYPES), random.randint(0, 3))
        for read, original in ((grammar.term, form), (term, term(form.show("spf"), "spf"))):
            text = original.show(notation)
            try:
                if read(text, notation) != original:
                    yield text
                elif notation != "nltk" and isinstance(form, App | Lam) and read(text) != original:
                    yield f"not recognised: {text}"
            except lfdsl.LfdslError as error:
                yield f"{text}: {error}"


@pytest.mark.parametrize("notation", READABLE)
def test_generated_forms_read_back_equal(notation):
    assert list(misprints(0, 60, notation)) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (r"\x.~p(x) & q(x) | r(x) -> s(x)", "λx.(((¬p(x)) ∧ q(x)) ∨ r(x)) → s(x)"),
        ("exists x.forall y.x != y & x <= y & x >= y", "∃x.∀y.(x ≠ y) ∧ (x ≤ y) ∧ (x ≥ y)"),
        ("¬a = b", "¬(a = b)"),
        ("p(a) ∧ ∃x.q(x) ∨ r(x)", "p(a) ∧ (∃x.(q(x) ∨ r(x)))"),
        ("from(x,NYC)", "from(x)(NYC)"),
        ("3:i", "3"),
        ("ι x.p(x)", "the(p)"),
        ("iota x.p(x)", "ιy.p(y)"),
        ("¬p(a) <-> q(a) -> r(a) <-> p(a)", "(¬p(a)) ↔ ((q(a) → r(a)) ↔ p(a))"),
        ("1.50", "1.5"),
        ("!f", "!<e,t>"),
        ("λx:city.p(x)", "λy.p(y)"),
        ("count(flight)", "count(λx.flight(x))"),
        ("p(a) ∧ (q(a) ∧ p(a))", "q(a) ∧ p(a)"),
        ("(p(a) ∨ q(a)) ∨ r(a)", "r(a) ∨ q(a) ∨ p(a) ∨ r(a)"),
        ("zu\u0308rich", "z\u00fcrich"),
        ("(lambda $0:e (state:<s,t> $0))", "λx.state(x)"),
        ("( _argmin $0 ( _flight $0 ) ( _fare:_i $0 ) )", "argmin(λx.flight(x),λx.fare(x))"),
        ("( lambda $0 e ( to $0 denver:ci ) )", "λx.to(x,denver:ci)"),
        ("denver:_ci", "denver:ci"),
        ('"a b":string', '"a b"'),
        ("true:t", "true"),
        ("(forall x y.p(x,y))", "∀x.∀y.p(x,y)"),
        ("(`a b` = c)", "`a b` = c"),
    ],
)
def test_equal_forms(one, other):
    assert term(one) == term(other)
    assert hash(term(one)) == hash(term(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("λf:<e,t>.f", "λf:<e,e>.f"),
        ("equals(a,b)", "a = b"),
        ("9:dn", "9"),
        ('"3"', "3"),
        ("`true`", "true"),
        ("λy.p(y:fb)", "λy.p(y)"),
        ("λy.p(`y`)", "λy.p(y)"),
        ("may:city", "may:month"),
        ("!e", "!city"),
        ("p(a) → q(a)", "q(a) → p(a)"),
        ("λx.λy.r(x,y)", "λx.λy.r(y,x)"),
    ],
)
def test_different_forms(one, other):
    assert term(one) != term(other)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("argmin(flight,cost)", "argmin(λx.flight(x),λx.cost(x))"),
        ("z(a) ∧ b(a) ∧ m(a)", "z(a) ∧ b(a) ∧ m(a)"),
        ("p(boston:ci,72s:ac,NYC)", "p(boston:ci,72s:ac,NYC)"),
        ("λf:<e,e>.f", "λf:<e,e>.λx.f(x)"),
        ("λv.p(v,x)", "λy.p(y,x)"),
        ('p(`c++`,-2.5,"text",2019-03-10,17:35)', 'p(`c++`,-2.5,"text",2019-03-10,17:35)'),
    ],
)
def test_printing(text, printed):
    assert str(term(text)) == printed


def test_ascii_and_latex():
    form = term("λx.¬p_1(x) ∧ ∃y.x ≤ y")
    assert form.show("ascii") == r"\x.~p_1(x) & exists y.x <= y"
    assert form.show("latex") == r"\lambda x.\neg \textit{p\_1}(x) \wedge \exists y.x \leq y"


def test_unknown_notations_are_refused():
    with pytest.raises(lfdsl.LfdslError, match="no notation `prolog`"):
        term("a").show("prolog")
    with pytest.raises(lfdsl.LfdslError, match="not in `latex`"):
        term("a", "latex")
