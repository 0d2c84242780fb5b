"""Forms have the values that model theory gives them."""

import pytest

import lfdsl
from lfdsl import term

PEOPLE = {"ann", "bob", "cy"}
MODEL = lfdsl.calculus.Structure(
    {"e": PEOPLE, "i": range(50), "s": {"w1", "w2"}},
    {
        "boy": {"bob", "cy"},
        "girl": ["ann"],
        "see": {("ann", "bob"), ("ann", "cy"), ("bob", "bob")},
        "age": {"ann": 30, "bob": 7},
        "father": {("cy", "bob")},
        "most": lambda a, b: len(a & b) > len(a - b),
        "hope": {("ann", frozenset({"w1"}))},
        "rain": {"w1"},
        "sleep": {"bob": {"w1", "w2"}, "cy": {"w2"}},
        "stray": {"dan"},
        "speaker": "ann",
    },
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("∀x.boy(x) → see(speaker,x)", True),
        ("∃x.∀y.see(y,x)", False),
        ("λx.∃y.see(x,y)", {"ann", "bob"}),
        ("λx.λy.see(x,y) ∧ x ≠ y", {("ann", "bob"), ("ann", "cy")}),
        ("the(λx.girl(x))", "ann"),
        ("count(boy)", 2),
        ("λx.age:<e,i>(x)", {"ann": 30, "bob": 7}),
        ("λn.age:<e,i>(bob) > n ∧ n > 4", {5, 6}),
        ("argmax(λx.see(x,bob), age)", "ann"),
        ("see(father(cy),bob)", True),
        ("most(λx.boy(x), λx.see(ann,x))", True),
        ("hope(ann, λw:s.rain(w))", True),
        ("λw:s.∀x.boy(x) → sleep(x,w)", {"w2"}),
        ("∃f.f(ann) ∧ ¬f(bob)", True),
        ("∀f.f(ann) → f(bob)", False),
        ("λf.∀x.f(x) → girl(x)", {frozenset(), frozenset({"ann"})}),
        ("∃f:<e,e>.∀x.see(f(x),x)", False),
        ("(λx.boy(x)) = (λx.see(ann,x))", True),
        ("∀x.age(x) < 10 ∨ girl(x) ∨ x = cy", True),
    ],
)
def test_value(text, value):
    assert MODEL.evaluate(term(text)) == value


def test_a_description_without_one_value_is_undefined_and_a_database_lists_them():
    for text in ("the(λx.boy(x))", "girl(the(λx.boy(x)))", "¬(age(cy) > 3)"):
        with pytest.raises(lfdsl.calculus.Undefined, match=r"has (2|no) values"):
            MODEL.evaluate(term(text))
    assert MODEL.rows(term("the(λx.boy(x))")) == {("bob",), ("cy",)}


def test_free_variables_take_an_assignment():
    form = lfdsl.calculus.read("see(x,y) ∧ f(y)", free="x y f")
    assert MODEL.evaluate(form, x="ann", y="cy", f={"cy"})
    assert not MODEL.evaluate(form, x="ann", y="cy", f=set())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sing(ann)", "gives `sing` no value"),
        ("boy(dan)", "gives `dan` no value"),
        ("see(ann)", "must be a set of members"),
        ("boy(ann,bob)", "must be a set of tuples of 2"),
        ("∃x:city.boy(x)", "`city`, which has no domain"),
        ("stray(ann)", "in no domain"),
        ("ann > 3", "no truth value"),
        ("∃f:<<<e,t>,t>,t>.f(λg.g(ann))", "more than the limit"),
    ],
)
def test_what_the_structure_cannot_say_is_an_error(text, message):
    with pytest.raises(lfdsl.LfdslError, match=message):
        MODEL.evaluate(term(text))
