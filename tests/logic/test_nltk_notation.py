"""The `nltk` notation means what NLTK takes it to mean, both when printed and when read."""

from random import Random

import pytest
from generated_forms import TYPES, VOCABULARY, generate, heads

import lfdsl
from lfdsl import calculus, term

logic = pytest.importorskip("nltk.sem.logic")
semantics = pytest.importorskip("nltk.sem.evaluate")
in_nltk = logic.Expression.fromstring

THINGS = ["p", "q", "r"]
SPELLINGS = {
    "N": ["-", "not ", "!", "- "],
    "O": [" & ", " and ", "^", " | ", " or ", " -> ", " implies ", "=>", " iff ", "<->", " <=> "],
    "Q": ["all ", "forall ", "exists ", "exist ", "some "],
    "C": [" = ", "==", " != "],
}
SHAPES = ["NT", "TOT", "TOT", "TOTOT", "(T)", "QV.T", "QV T", r"(\V.(T))(E)", r"\V.A(E)", "(ECE)"]


def sentence(random, depth, names=()):
    """Text with as few brackets as chance gives it, so that precedence decides its meaning."""
    new = f"x{len(names)}"
    shape = random.choice(SHAPES if depth else ["A"]).replace("QV T", "QV NT")
    inner = (*names, new) if "V" in shape else names

    def piece(letter):
        if letter == "A":
            name = random.choice(["man", "sleep'", "see"])
            args = [random.choice(["john", "mary", *inner]) for _ in range(1 + (name == "see"))]
            return f"{name}({','.join(args)})"
        if letter == "T":
            return sentence(random, depth - 1, inner)
        if letter == "E":
            return random.choice(["john", "mary", *names])
        return new if letter == "V" else random.choice(SPELLINGS.get(letter, [letter]))

    return "".join(map(piece, shape))


def models(random, sets, pairs, names):
    """One random model, as NLTK's and as ours."""
    values = {name: {(x,) for x in THINGS if random.random() < 0.5} for name in sets}
    for name in pairs:
        values[name] = {(x, y) for x in THINGS for y in THINGS if random.random() < 0.5}
    values |= {name: random.choice(THINGS) for name in names}
    theirs = semantics.Model(set(THINGS), semantics.Valuation(list(values.items())))
    return theirs, values


def true_in(model, expression):
    return model.satisfy(expression.simplify(), semantics.Assignment(model.domain))


def test_generated_nltk_text_has_nltks_meaning():
    random, compared = Random(0), 0
    for _ in range(150):
        text = sentence(random, 3)
        try:
            theirs = in_nltk(text)
        except logic.LogicalExpressionException:
            continue
        if theirs.free():
            continue
        ours = term(text, "nltk")
        model, values = models(random, ["man", "sleep'"], ["see"], ["john", "mary"])
        assert calculus.Structure(THINGS, values).evaluate(ours) == true_in(model, theirs), text
        assert true_in(model, in_nltk(ours.show("nltk"))) == true_in(model, theirs), text
        if "!=" not in text:  # which NLTK prints as a negation
            assert term(str(theirs.simplify()), "nltk") == ours, text
        compared += 1
    assert compared > 80


def test_generated_forms_pass_through_nltk_unchanged():
    random, grammar = Random(1), lfdsl.loads(VOCABULARY)
    constants = [c for c in heads(grammar.lexicon.signature) if c.name != "≠"]
    for _ in range(150):
        form = generate(random, constants, random.choice(TYPES), random.randint(0, 3))
        theirs = in_nltk(form.show("nltk"))
        assert not theirs.free(), form
        assert grammar.term(str(theirs), "nltk") == form


def test_an_atomic_sentence_keeps_its_name():
    assert term("rain implies wet", "nltk").show("nltk") == "(rain -> wet)"


def test_a_constant_is_never_printed_as_one_of_nltks_variables():
    form = term("love(j,m) ∧ P(e1) ∧ all(some)")
    assert not in_nltk(form.show("nltk")).free()
    assert term(form.show("nltk"), "nltk") == form


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("∀x:city.big(x)", "all x.(city(x) -> big(x))"),
        ("∃x:city.¬big(x)", "exists x.(city(x) & -big(x))"),
        ("λx:city.λy:town.near(x,y)", r"\x y.(town(y) & (city(x) & near(x,y)))"),
        ("λf.λx.f(x) ∧ big(x)", r"\P x.(P(x) & big(x))"),
    ],
)
def test_a_binders_sort_becomes_a_guard(text, meaning):
    printed = term(text).show("nltk")
    assert in_nltk(printed) == in_nltk(meaning)
    assert str(term(printed, "nltk")) == text


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("not p(a1) and q(a1) or r(a1)", "(¬p(a1) ∧ q(a1)) ∨ r(a1)"),
        ("rain implies wet implies sad", "(rain → wet) → sad"),
        ("rain iff wet", "rain:t = wet:t"),
        ("sleep'(iota x.boy(x))", "`sleep'`(the(λx.boy(x)))"),
        (r"\x.see(x)(b)", "see(b)"),
        (r"\x y.see(x,y)(a)(b)", "see(a,b)"),
        ("all x.man(x) -> rain", "(∀x.man(x)) → rain"),
    ],
)
def test_nltks_words_and_precedence_are_read(text, meaning):
    assert term(text, "nltk") == term(meaning)


@pytest.mark.parametrize("text", ["", "p(", "all .p", "p q", "p &", "(" * 5000, "-" * 5000 + "p"])
def test_bad_nltk_text_is_an_error_with_a_place(text):
    with pytest.raises(lfdsl.SourceError, match="<form>:1:"):
        term(text, "nltk")
