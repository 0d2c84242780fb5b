"""Terms built and taken apart from Python are always normal and well typed."""

import shutil
import subprocess
from random import Random

import pytest
from generated_forms import TYPES, VOCABULARY, generate, heads

import lfdsl
from lfdsl import App, Const, Lam, Var, term
from lfdsl import calculus as c
from lfdsl.logic.notations import NOTATIONS
from lfdsl.logic.terms import subterms

X, Y, P = c.variable("x"), c.variable("y"), c.variable("P", "<e,t>")
BOY, SEE, JOHN = c.constant("boy", "<e,t>"), c.constant("see", "<e,<e,t>>"), c.constant("john")


def forms(count):
    random = Random(2)
    constants = heads(lfdsl.loads(VOCABULARY).lexicon.signature)
    return [generate(random, constants, random.choice(TYPES), 2) for _ in range(count)]


def test_built_terms_equal_those_that_are_read():
    every = c.abstract(P, c.forall(X, c.implies(c.apply(BOY, X), c.apply(P, X))))
    assert c.apply(every, c.apply(SEE, JOHN)) == term("∀x.boy(x) → see(john,x)")
    assert c.show_type(c.type_of(every)) == "<<e,t>,t>"
    assert c.conjoin("q(a)", "p(a)", "q(a)") == term("p(a) ∧ q(a)")
    assert c.compare("count(boy)", ">=", 2) == term("count(boy) ≥ 2")
    assert c.iota(X, c.apply(BOY, X)) == term("the(boy)")
    assert c.read("λx.f(x) ∧ g(x)", f=BOY, g="λy.see(y,y)") == term("λx.boy(x) ∧ see(x,x)")


def test_a_function_constant_equals_its_long_form():
    for constant in heads(lfdsl.loads(VOCABULARY).lexicon.signature):
        if constant.name not in "∧∨":
            long = c.normalise(constant)
            assert constant == long == constant
            assert hash(constant) == hash(long)


def test_the_classes_build_normal_terms_and_still_match():
    boy = Lam("e", App(Const("boy", ("e", "t")), [Var(0)]))
    assert boy == term("λx.boy(x)") == BOY
    assert App(boy, [JOHN]) == term("boy(john)")
    assert Lam("<e,t>", Var(0)) == term("λf:<e,t>.λx.f(x)")
    match boy:
        case Lam("e", App(Const(name), (Var(index),))):
            assert (name, index) == ("boy", 0)
        case _:
            pytest.fail("no match")


@pytest.mark.parametrize(
    "build",
    [
        lambda: c.apply(BOY, BOY),
        lambda: c.apply(BOY, JOHN, JOHN),
        lambda: c.conjoin(JOHN, "p(a)"),
        lambda: c.exists(X, X),
        lambda: c.substitute(c.apply(BOY, X), {X: BOY}),
        lambda: c.read("f(a) ∧ rain", f=JOHN),
        lambda: App(JOHN, [JOHN]),
        lambda: App(Var(0), [Var(0)]),
        lambda: Lam("t", App(BOY, [Var(0)])),
        lambda: Const("p", "e -> t"),
    ],
)
def test_an_ill_typed_term_cannot_be_built(build):
    with pytest.raises(lfdsl.LfdslError):
        build()


def test_substitution_captures_nothing():
    result = c.substitute(c.abstract(X, c.apply(SEE, X, Y)), {"y": X})
    assert str(result) == "λy.see(y,x)"
    assert (c.free_variables(result), c.constants(result)) == ([X], [SEE])


def test_the_body_of_a_term_prints():
    assert str(term(r"\x.boy(x)").body) == "boy(x)"
    assert str(term("λf.λx.f(x) ∧ boy(x)").body.body) == "f(x) ∧ boy(x)"
    for form in forms(15):
        for part in subterms(form):
            assert all(part.show(notation) for notation in NOTATIONS if notation != "tptp")


def test_walking_names_variables_as_the_whole_is_printed():
    parts = map(str, c.walk("λx.∃y.boy(y) ∧ see(x,y)"))
    assert list(parts)[-5:] == ["boy(y)", "y", "see(x,y)", "x", "y"]


def test_unbinding_and_binding_again_changes_nothing():
    for form in forms(60):
        assert c.normalise(form) == form
        if isinstance(form, Lam):
            assert c.abstract(*c.unbind(form)) == form
            assert len(c.free_variables(form.body)) == form.body.free


def test_matching_ignores_order_and_abstracts_over_bound_variables():
    pattern = c.read("∃x.R(x) ∧ see(who,x)", free="R who")
    found = c.match(pattern, "∃z.big(z) ∧ see(john,z) ∧ boy(z)")
    assert found == {"who": JOHN, "R": term("λx.big(x) ∧ boy(x)")}
    assert c.match(pattern, "∃z.big(z) ∧ see(z,z)") is None
    assert c.match(c.read("r(a,a)", free="r a"), "see(john,john)") == {"r": SEE, "a": JOHN}
    assert c.match(c.read("see(a,a)", free="a"), "see(john,mary)") is None


def test_tptp_is_written_for_first_order_sentences_only():
    assert term("∀x.Man(x) → ∃y.x ≠ y ∧ ¬see(x,y)").show("tptp") == (
        "(! [X] : ('Man'(X) => (? [Y] : ((X != Y) & ~ see(X,Y)))))"
    )
    for text in ("λx.boy(x)", "john", "∃f.f(john)", "count(boy) = 2", "p(q(a) ∧ r(a))", "p(!e)"):
        with pytest.raises(lfdsl.LfdslError, match="first-order"):
            term(text).show("tptp")


@pytest.mark.skipif(not shutil.which("eprover"), reason="needs the E prover")
@pytest.mark.parametrize(
    ("axioms", "conjecture", "follows"),
    [
        (["∃y.∀x.see(x,y)"], "∀x.∃y.see(x,y)", True),
        (["∀x.∃y.see(x,y)"], "∃y.∀x.see(x,y)", False),
        (["∀x:city.big(x)"], "big(`São Paulo`:city)", True),
        (["∀x:city.big(x)"], "big(ann)", False),
        (["age(ann) > 30", "age(bob) ≤ 7.5"], "ann ≠ bob ∧ age(bob) < age(ann)", True),
        (["fare(a)", "fare(a,b)"], 'fare(a,b) ∧ "x" ≠ "it\'s"', True),
    ],
)
def test_a_prover_agrees(axioms, conjecture, follows):
    command = ["eprover", "--auto", "--silent", "--cpu-limit=10"]
    said = subprocess.run(command, input=c.tptp(axioms, conjecture), capture_output=True, text=True)
    assert f"SZS status {'Theorem' if follows else 'CounterSatisfiable'}" in said.stdout


def test_text_takes_its_types_and_its_variables_from_where_it_stands():
    assert c.apply("boy", "john") == term("boy(john)")
    assert c.conjoin("rain", c.negate("wet")) == term("rain ∧ ¬wet")
    assert c.compare("age(john)", ">", 3) == term("age(john) > 3")
    assert c.abstract([P, X], "P(x)") == term("λf:<e,t>.f")
    assert c.exists(X, term("boy(x)")) == term("∃y.boy(y)")
    assert c.substitute("P(x)", {P: "boy", X: "father(john)"}) == term("boy(father(john))")
    assert c.Structure({1, 2}, {"even": {2}}).evaluate("∃x.even(x) ∧ x > 1")
