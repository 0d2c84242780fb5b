"""Faults that users of other CCG and lambda tools have met, each with its right answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import typeguard
from helpers import CASES, check

import lfdsl
from lfdsl import term

COMMON = r"""
category S : t
category NP : e
category N : <e,t>
const ada, bo, harps, cargo, b12 : e
const row, sing, pier, lake, creak, clerk, nap, ferry, late, dock : <e,t>
const rest, brief, flood, gate, flight : <e,t>
const by, fix, hire, tune, sell, same, to : <e,<e,t>>
const may : <t,t>
const price, fare : <e,i>
ada :- NP : ada
bo :- NP : bo
rows :- S\NP : λx.row(x)
sings :- S\NP : λx.sing(x)
"""
THE = "the :- NP/N : λP.the(P)\n"
PIERS = (
    THE
    + r"""
pier :- N : λx.pier(x)
lake :- N : λx.lake(x)
by :- (N\N)/NP : λy.λP.λx.P(x) ∧ by(x,y)
creaks :- S\NP : λx.creak(x)
"""
)
FERRIES = r"""
the :- NP[num=?n]/N[num=?n] : λP.the(P)
late :- N[num=?n]/N[num=?n] : λP.λx.late(x) ∧ P(x)
ferry :- N[num=sg] : λx.ferry(x)
ferries :- N[num=pl] : λx.ferry(x)
cargo :- NP : cargo
docks :- S[dcl]\NP[num=sg] : λx.dock(x)
"""
SPELLINGS = r"""
category NUM : i
const new_york, ohare, wifi, zurich, csharp, route7 : e
new york :- NP : new_york
o'hare :- NP : ohare
wi-fi :- NP : wifi
zürich :- NP : zurich
"c#" :- NP : csharp
"#7" :- NP : route7
costs :- (S\NP)/NUM : λn.λx.price(x) = n
{n:number} :- NUM : {n}
"""


def grammar(source=""):
    return lfdsl.loads(COMMON + source)


def with_its_printed_copy(source):
    original = grammar(source)
    return original, lfdsl.loads(original.to_source())


def errors(source):
    with pytest.raises(lfdsl.SourceError) as raised:
        lfdsl.loads(source)
    return [found for found in raised.value.diagnostics if found.severity == "error"]


def test_typeguard_instruments_the_package():
    with pytest.raises(typeguard.TypeCheckError):
        lfdsl.logic.terms.Var("0")


def test_the_flight_dialogues_pass_untrained():
    outcomes = lfdsl.load(CASES / "dialogue.lex").test()
    assert len(outcomes) == 13
    assert [outcome.place for outcome in outcomes if not outcome.passed] == []


@pytest.mark.parametrize(
    ("redex", "normal"),
    [
        ("(λx.λy.owes(x,y))(y)", "λv.owes(y,v)"),
        (
            "(λP.λx.∃y.P(y) ∧ near(x,y))(λz.owns(y,z) ∧ sees(x,z))",
            "λu.∃v.owns(y,v) ∧ sees(x,v) ∧ near(u,v)",
        ),
        ("(λx.λx.big(x))(oslo)(bergen)", "big(bergen)"),
        ("(λF.λx.F(F(x)))(λF.λx.F(F(x)))(succ)(zero)", "succ(succ(succ(succ(zero))))"),
    ],
)
def test_reduction_captures_no_variable(redex, normal):
    assert term(redex) == term(normal)
    assert term(str(term(redex))) == term(normal)


def test_one_entry_used_twice():
    form = "creak(the(λx.pier(x) ∧ by(x,the(λy.lake(y)))))"
    assert str(check(grammar(PIERS), "the pier by the lake creaks", form).lf) == form


@pytest.mark.parametrize("rules", ["", "raising", "composition", "raising composition"])
def test_raising_a_function(rules):
    quantifiers = grammar(r"""
category Q : <<e,t>,t>
nobody :- Q : λP.¬∃x.P(x)
everything :- Q : λP.∀x.P(x)
fixes :- (S\Q)/Q : λO.λU.U(λx.O(λy.fix(x,y)))
""").with_rules(["application", *rules.split()])
    check(quantifiers, "nobody fixes everything", "¬∃x.∀y.fix(x,y)")


def test_parsing_changes_nothing():
    piers = grammar(PIERS)
    before = piers.to_source()
    texts = ["the pier by the lake creaks", "the zeppelin creaks"] * 20
    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(lambda text: piers.parse(text, 5).to_json(), texts))
    assert shared == [grammar(PIERS).parse(text, 5).to_json() for text in texts[:2]] * 20
    assert piers.to_source() == before


@pytest.mark.parametrize("meaning", ["hire", "λy.λx.hire(y,x)"])
def test_composing_a_meaning_that_is_no_lambda(meaning):
    modal = grammar(f"may :- (S\\NP)/(S\\NP) : λP.λx.may(P(x))\nhire :- (S\\NP)/NP : {meaning}")
    check(modal, "ada may hire bo", "may(hire(bo,ada))")


def test_spelling_never_decides_a_names_kind():
    names = grammar(r"""
const next : <e,e>
twice :- (NP/NP)/(NP/NP) : λf.λx.f(f(x))
next :- NP/NP : next
is :- (S\NP)/N : λpred.λx.pred(x)
b12 :- NP : b12
gate :- N : gate
""")
    assert check(names, "b12 is gate", "gate(b12)").lf.free == 0
    assert names.term("gate(next(next(b12)))") in [
        reading.lf for reading in names.parse("twice next b12 is gate", 5).readings
    ]


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("ada rows and sings", ["row(ada) ∧ sing(ada)"]),
        ("ada tunes and sells harps", ["tune(ada,harps) ∧ sell(ada,harps)"]),
        ("ada rows and bo sings", ["row(ada) ∧ sing(bo)"]),
        ("ada and bo rows", ["row(ada) ∧ row(bo)"]),
        ("ada tunes and bo sells harps", ["tune(ada,harps) ∧ sell(bo,harps)"]),
        ("ada tunes harps and bo", ["tune(ada,harps) ∧ tune(ada,bo)"]),
        ("ada or bo rows", ["row(ada) ∨ row(bo)"]),
        ("ada and rows", []),
    ],
)
def test_coordination(text, forms):
    conjunctions = grammar(r"""
and :- (X\X)/X : ∧
or :- (X\X)/X : ∨
tunes :- (S\NP)/NP : λy.λx.tune(x,y)
sells :- (S\NP)/NP : λy.λx.sell(x,y)
harps :- NP : harps
""")
    check(conjunctions, text, *forms)


def test_category_variables():
    variables = grammar("same :- (S/X)/X : λa.λb.same(a,b)\nreally :- X/X : λP.P")
    check(variables, "same ada ada", "same(ada,ada)")
    check(variables, "same ada rows")
    check(variables, "really ada really rows", "row(ada)")


def test_slash_direction_counts_inside_an_argument():
    clerks = grammar(
        THE
        + r"""
clerk :- N : λx.clerk(x)
whom :- (N\N)/(S/NP) : λQ.λP.λx.P(x) ∧ Q(x)
hires :- (S\NP)/NP : λy.λx.hire(x,y)
naps :- S\NP : λx.nap(x)
"""
    )
    check(clerks, "the clerk whom ada hires naps", "nap(the(λx.clerk(x) ∧ hire(ada,x)))")
    assert check(clerks, "the clerk whom hires bo naps").problem.kind == "no-parse"


def test_features_agree():
    for ferries in with_its_printed_copy(FERRIES):
        check(ferries, "the late ferry docks", "dock(the(λx.late(x) ∧ ferry(x)))")
        check(ferries, "the late ferries docks")
        check(ferries, "cargo docks", "dock(cargo)")


def test_spellings():
    for spellings in with_its_printed_copy(SPELLINGS):
        check(spellings, "Wi-Fi costs 3.5.", "price(wifi) = 3.5")
        check(spellings, "wi-fi costs -5", "price(wifi) = -5")
        check(spellings, "wi-fi costs (12)", "price(wifi) = 12")
        check(spellings, "New  York rows", "row(new_york)")
        check(spellings, "O'Hare rows", "row(ohare)")
        check(spellings, "z\u00fcrich rows", "row(zurich)")
        check(spellings, "Zu\u0308rich rows", "row(zurich)")
        check(spellings, "C# rows", "row(csharp)")
        check(spellings, "#7 rows", "row(route7)")
        assert spellings.parse("c rows").problem.kind == "unknown-word"


def test_no_entry_vanishes_into_a_comment():
    assert len(errors(COMMON + "c# :- NP : ada")) == 1
    assert "looks like an entry" in grammar("#7 :- NP : ada").warnings[0].message


def test_a_binder_reaches_to_the_end():
    check(grammar(r"naps :- S\NP : λx.rest(x) ∧ brief(x)"), "ada naps", "rest(ada) ∧ brief(ada)")


@pytest.mark.parametrize(
    "text", ["(∃x.P(x)) = b", "(λx.P(x))(a)", "(∀x.P(x)) → Q(y)", "P(a) ∧ (Q(a) ∧ R(a))"]
)
def test_printing_reads_back(text):
    assert term(str(term(text))) == term(text)


def test_no_spurious_ambiguity():
    numbers = range(1, 21)
    entries = [f"m{k} :- N/N : λP.λx.q{k}:<e,t>(x) ∧ P(x)" for k in numbers]
    modifiers = grammar("\n".join(["start N", "ferries :- N : λx.ferry(x)", *entries]))
    form = "λx." + " ∧ ".join([*(f"q{k}(x)" for k in numbers), "ferry(x)"])
    result = check(modifiers, " ".join(f"m{k}" for k in numbers) + " ferries", form)
    assert str(result.lf) == form


def test_depth_and_termination():
    parts = [f"p{k}(x)" for k in range(1, 601)]
    flat = term(" ∧ ".join(parts))
    assert str(flat) == " ∧ ".join(parts)
    assert flat == term(" ∧ ".join(reversed(parts)))
    with pytest.raises(lfdsl.LfdslError, match="limit of 200 levels"):
        term("next(" * 250 + "zero" + ")" * 250)
    assert "contain itself" in errors("loop :- S : (λF.F(F))(λF.F(F))")[0].message


def test_three_mistakes_in_one_check():
    first = COMMON.count("\n") + 1
    unbound, misspelt, misfit = errors(
        COMMON + "rows :- S\\NP : λx.row(y)\nsings :- S\\NP : λx.snig(x)\n"
        "naps :- S\\NP : λx.λy.by(x,y)"
    )
    assert (unbound.line, unbound.column) == (first, 23)
    assert "`y`" in unbound.message
    assert "`x`, which is bound but never used" in unbound.hint
    assert (misspelt.line, misspelt.column, misspelt.hint) == (
        first + 1,
        20,
        "did you mean `sing`?",
    )
    assert misfit.line == first + 2
    assert "needs <e,t>, but this is <e,<e,t>>" in misfit.message


def test_syntax_errors_are_diagnostics():
    arrow, category = errors(
        "ada = NP : ada\nrows :- S \\ NP : λx.row(x)\nsings :- S\\PN : λx.row(x)\nconst row : <e,t>"
    )
    assert (arrow.line, arrow.column) == (1, 5)
    assert arrow.message.startswith("expected `:-`")
    assert (category.line, category.column, category.hint) == (3, 12, "did you mean `NP`?")


def test_a_failure_says_why():
    plain = grammar()
    unknown = plain.parse("ada swims").problem
    assert (unknown.kind, unknown.word, unknown.position) == ("unknown-word", "swims", 2)
    reversed_ = plain.parse("rows ada").problem
    assert reversed_.fragments == (("rows", "S\\NP"), ("ada", "NP"))
    assert "wants its NP on the left" in reversed_.message
    assert plain.parse("").problem.kind == "empty"


def test_two_senses_with_one_category():
    ports = grammar(r"""
const portland_or, portland_me : e
portland :- NP : portland_or
portland :- NP : portland_me
floods :- S\NP : λx.flood(x)
""")
    check(ports, "portland floods", "flood(portland_or)", "flood(portland_me)")


def test_equality_and_hashing():
    assert len({term("λx.ferry(x)"), term("λy.ferry(y)")}) == 1
    orders = grammar(r"""
start N
ferries :- N : ferry
late :- N/N : λP.λx.late(x) ∧ P(x)
docked :- N\N : λP.λx.dock(x) ∧ P(x)
""")
    check(orders, "late ferries docked", "λx.late(x) ∧ ferry(x) ∧ dock(x)")


def test_superlative_scope():
    source = r"""
start N
flights :- N : λx.flight(x)
seattle :- NP : seattle:city
to :- (N{0}\N{0})/NP : λy.λP.λx.P(x) ∧ to(x,y)
cheapest :- N{1}/N : λP.λx.P(x) ∧ ∀y.P(y) → fare(x) ≤ fare(y)
"""
    text = "cheapest flights to seattle"
    wide = "λx.flight(x) ∧ to(x,seattle) ∧ ∀y.flight(y) ∧ to(y,seattle) → fare(x) ≤ fare(y)"
    narrow = "λx.flight(x) ∧ to(x,seattle) ∧ ∀y.flight(y) → fare(x) ≤ fare(y)"
    both = grammar(source.format("", ""))
    assert check(both, text, wide, narrow).lf == both.term(wide)
    check(grammar(source.format("[open]", "[closed]")), text, wide)
