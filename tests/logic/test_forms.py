"""Forms: how they are read, when they are equal, and that whatever is printed reads back equal."""

import datetime
from decimal import Decimal
from random import Random

import pytest

import lfdsl
from lfdsl import App, Const, Lam, Var, term
from lfdsl.grammar.forms import READABLE
from lfdsl.logic.terms import AND, IMPLIES, NOT, OR, SOME_SET, apply, literal, operator
from lfdsl.logic.types import SET, simple, spine

VOCABULARY = r"""
type city, month, day
const NYC, zürich, x, f, `c++`, `a b`, `true`, `λ`, `and`, _u, exists, not, `$0`, `!e` : city
const `3`, 72s, `2019-03-10`, `a\"b\\`, `-2.5`, `17:35`, ``, `#`, `(`, lambda, none : day
const may : city
const may : month
const flight, all, y, `p q`, or, _v : <e,t>
const rains : t
const fare : <e,t>
const fare : <e,i>
const fare : <e,<i,t>>
const in : <e,<city,t>>
const in : <e,<month,t>>
const airline : <e,e>
const airline : <e,<e,t>>
const count : <e,i>
const likely : <t,t>
const most : <<e,t>,<<e,t>,t>>
const twice : <<e,e>,e>
"""
LITERALS = [3, Decimal("-2.5"), 'a "b" \\ (c)\n', "", "u\u0308", True, False]
LITERALS += [datetime.date(2019, 3, 10), datetime.time(7, 5), datetime.time(17, 35, 9)]
TYPES = ["t", "t", "e", SET, SET, ("e", "e"), (SET, SET), ("t", "t"), ("e", SET), (SET, "t")]


def heads(signature):
    """Everything that can stand at the head of a term."""
    found = [constant for family in signature.families.values() for constant in family]
    found += [*map(literal, LITERALS), SOME_SET, Const("e", "e", "reference")]
    found += [Const("city", "city", "reference"), Const("bos", "city", shown=True)]
    found += [AND, AND, OR, NOT, IMPLIES, *map(operator, "=≠<>≤≥∃∀")] * 2
    return [*found, operator("=", "t"), operator("≠", SET), operator("∃", SET), operator("∀", "t")]


def generate(random, constants, type_, depth, scope=()):
    """A normal term of a simple type."""
    if isinstance(type_, tuple):
        return Lam(type_[0], generate(random, constants, type_[1], depth, (type_[0], *scope)))
    variables = [(Var(index), own) for index, own in enumerate(scope)] * 12
    choices = [(head, simple(head.type)) for head in constants] + variables
    choices = [(head, spine(own)[0]) for head, own in choices if spine(own)[1] == type_]
    leaf = depth <= 0 or random.random() < 0.2
    head, parameters = random.choice([choice for choice in choices if leaf != bool(choice[1])])
    args = [generate(random, constants, own, depth - 1, scope) for own in parameters]
    return apply(head, args) if args else head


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
