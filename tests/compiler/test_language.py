"""What a `.lex` file can say, and what each statement does."""

import datetime

import pytest
from helpers import check

import lfdsl
from lfdsl import loads


def test_keywords_are_usable_as_words():
    grammar = loads("type | start | import x | template thing :- S : true\n  then :- S : false")
    for text in ("type", "start", "import x", "template thing"):
        check(grammar, text, "true")
    check(grammar, "then", "false")


def test_an_indented_line_continues_unless_it_holds_an_arrow():
    grammar = loads("""const p,
    q : <e,t>
a :- S :   # a comment may hold :-
    # as :- may this

    λx.p(x) ∧
    q(x) @ 2
b :- S :
    "x :- y # z"
""")
    assert check(grammar, "a", "λx.p(x) ∧ q(x)").readings[0].score == 2
    check(grammar, "b", '"x :- y # z"')


def test_only_then_depends_on_order():
    lines = [
        'test "to boston" => λx.to(x,BOS)',
        "to :- role(to)",
        "template role(p) :- Q/NP : λy.λx.p(x,y)",
        "boston :- NP : BOS",
        "const BOS : city",
        "const to : <e,<place,t>>",
        "type city <: place",
        "type place <: e",
        "start Q",
        "category Q : <e,t>",
    ]
    for order in (lines, lines[::-1]):
        grammar = loads("\n".join(order))
        assert [outcome.passed for outcome in grammar.test()] == [True]
        assert not grammar.warnings


def test_a_duplicates_highest_weight_counts():
    grammar = loads("a :- S : true @ -1\na :- S : true @ 2\nA :- S : true\na :- S : false @ 1")
    assert [reading.score for reading in grammar.parse("a", 5).readings] == [2, 1]
    assert [warning.line for warning in grammar.warnings] == [2, 3]


@pytest.mark.parametrize(
    "text", ["STRASSE", "izmir", "οδος", "St Louis!", "¿st.  louis?", "\tst.louis\n", "a|b"]
)
def test_matching_ignores_case_spacing_and_punctuation(text):
    check(loads('straße | İzmir | ΟΔΟΣ | st. louis | "a|b" :- S : true'), text, "true")


PAIR = "const r : <e,<e,t>>\nconst A, B : e\na :- NP : A\nb :- NP : B\n"


def test_slashes_associate_left_and_a_bar_is_either():
    grammar = loads(PAIR + "v :- S\\NP/NP : r\nu :- S|NP|NP : r\nrules application")
    check(grammar, "a v b", "r(B,A)")
    check(grammar, "a b v")
    check(grammar, "u a b", "r(A,B)")
    check(grammar, "a b u", "r(B,A)")
    check(grammar, "a u b", "r(A,B)", "r(B,A)")


def test_a_bar_may_follow_a_bracket():
    check(loads(PAIR + "u :- (S|NP)|NP : r\nrules application"), "u a b", "r(A,B)")


def test_a_name_may_hold_vowel_signs():
    check(loads("const दिल्ली : city\nदिल्ली :- S : दिल्ली"), "दिल्ली", "दिल्ली")


def test_a_name_may_be_saved_decomposed():
    check(loads("const zu\u0308rich : city\nz :- S : z\u00fcrich"), "z", "z\u00fcrich")


def test_rules_names_exactly_the_families():
    default = {"application", "composition", "raising", "coordination", "ellipsis"}
    assert loads("").lexicon.families == default
    assert loads("rules skipping, application").lexicon.families == {"application", "skipping"}


def test_relaxed_rules_are_on_where_asked():
    source = r"""
start N
const flight : <e,t>
const to : <e,<city,t>>
flights :- N : flight
to :- (N\N)/NP : λy.λf.λx.f(x) ∧ to(x,y)
boston :- NP : BOS:city
"""
    strict, relaxed = loads(source), loads(source + "rules application, relaxed")
    for text, form in [
        ("to boston flights", "λx.flight(x) ∧ to(x,BOS)"),
        ("flights boston", "λx.flight(x) ∧ to(x,BOS)"),
        ("to boston", "λx.to(x,BOS)"),
    ]:
        assert strict.parse(text).lf is None
        assert relaxed.parse(text).lf == relaxed.term(form)


def test_skipped_words_are_part_of_the_result():
    assert loads("yes :- S : true").parse("um yes").problem.kind == "unknown-word"
    result = loads("rules application, skipping\nyes :- S : true").parse("Um, yes Wi-Fi")
    assert (str(result.lf), result.skipped) == ("true", ["um", "wi-fi"])


def test_a_group_spreads_over_a_composed_function():
    grammar = loads(
        PAIR
        + r"""
const mother : <e,e>
and :- (X\X)/X : ∧
mother of :- NP/NP : mother
meets :- (S\NP)/NP : λy.λx.r(x,y)
"""
    )
    found = [reading.lf for reading in grammar.parse("a meets mother of a and b", 9).readings]
    assert grammar.term("r(A,mother(A)) ∧ r(A,mother(B))") in found
    assert grammar.term("r(A,mother(A)) ∧ r(A,B)") in found


def test_a_variable_narrows_with_each_use():
    grammar = loads("""
type state, river <: place
start N
state :- N : state:<state,t>
river :- N/N : λf.λx.f(x) ∧ river:<river,t>(x)
place :- N/N : λf.λx.f(x) ∧ place:<place,t>(x)
""")
    check(grammar, "place state", "λx.state(x) ∧ place(x)")
    assert "sorts clash" in check(grammar, "river place state").problem.message


def test_a_binders_sort_restricts_its_argument():
    grammar = loads("v :- S/NP : λy:city.p:<e,t>(y)\nc :- NP : C:city\nd :- NP : D:day")
    check(grammar, "v c", "p(C)")
    check(grammar, "v d")


@pytest.mark.parametrize(
    ("meaning", "parent"),
    [
        ("λx.leaves(x,1200:ti)", "e"),
        ("λx.departure(x) = 1200:ti", "e"),
        ("λx.cost(x) < 1200:ti", "i"),
        ("argmin(flight,departure)", "i"),
        ("λx.∃y.leaves(x,y) ∧ y < 1200", "i"),
        ("λy:ti.y ≥ 1200", "i"),
        ("min(λy.∃x.leaves(x,y))", "i"),
    ],
)
def test_a_sort_that_is_compared_by_order_lies_below_i(meaning, parent):
    grammar = loads(f"""
const flight : <e,t>
const cost : <e,i>
const departure : <e,ti>
const leaves : <e,<ti,t>>
a :- S : {meaning}
""")
    assert grammar.lexicon.signature.parents["ti"] == parent
    check(grammar, "a", meaning)


def test_no_sort_passes_through_a_built_in():
    for meaning in ("capital(the(river))", "equals(TX:state,RED:river)"):
        source = f"const river : <river,t>\nconst capital : <state,e>\na :- S : {meaning}"
        check(loads(source), "a", meaning)


def test_use_decides_among_a_names_types():
    grammar = loads("""
const fare : <e,t>
const fare : <e,i>
const fare : <e,<i,t>>
template priced(p) :- S : λx.p(x,3)
a :- S : argmin(fare,fare)
b :- priced(fare)
c :- S : fare:<e,i>
""")
    check(grammar, "a", "argmin(λx.fare:<e,t>(x),λx.fare:<e,i>(x))")
    check(grammar, "b", "λx.fare(x,3)")
    assert grammar.parse("c").lf != grammar.term("λx.fare(x)")


def test_sorts_categories_and_constants_have_separate_names():
    source = "type city\nconst city : <city,t>\ncategory city\nstart city\nconst S, X : e\n"
    check(loads(source + "city :- city : city(S) ∧ S = X"), "city", "city(S) ∧ S = X")


FEATURES = r"""
category NUM : i
start S, N
window 3
const boat : <e,t>
const due : <e,<date,t>>
form plural: * => *s, *y => *ies
template noun(p) :- N : p @ 0.5
template noun(p) as plural :- N : p
boat | ferry* boat :- noun(boat) @ 1
token date = tomorrow => today + 1
token dozens = {n:number} dozen [or so] => n * 12 if n > 0
{n:dozens} :- NUM : {n}
due {d:date} :- N\N : λf.λx.f(x) ∧ due(x,{d})
about :- S/NUM : λn.n
rule counted: N => NUM : λf.count(f) @ -1
test "ferries boat" => boat
then "about" => none
"""


def test_templates_forms_tokens_and_unary_rules_survive_printing_and_saving(tmp_path):
    original = loads(FEATURES)
    original.save(tmp_path / "boats.lfc")
    for grammar in (original, loads(original.to_source()), lfdsl.load(tmp_path / "boats.lfc")):
        assert check(grammar, "boat", "λx.boat(x)").readings[0].score == 1.5
        assert check(grammar, "about boats", "count(boat)").readings[0].score == 0
        check(grammar, "about 2 dozen or so", "24")
        check(grammar, "about 0 dozen")
        due = grammar.parse("boats due tomorrow", today=datetime.date(2020, 2, 28))
        assert due.lf == grammar.term("λx.boat(x) ∧ due(x,2020-02-29)")
        assert grammar.test()[0].passed
        assert grammar.to_source() == original.to_source()


def test_a_word_form_is_split_as_a_turn_is():
    grammar = loads("form plural: * => *s\ntemplate many(x) as plural :- S : x\n747 :- many(747)")
    check(grammar, "747s", "747")


def test_imports_are_relative_and_read_once(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/names.lex").write_text("const A : e")
    (tmp_path / "parts/words.lex").write_text('import "names.lex"\na :- S : A')
    (tmp_path / "main.lex").write_text(
        'import "parts/words.lex"\nimport "parts/../parts/names.lex"'
    )
    grammar = lfdsl.load(tmp_path / "main.lex", tmp_path / "parts/words.lex")
    check(grammar, "a", "A")
    assert not grammar.warnings


@pytest.mark.parametrize(
    ("source", "turns"),
    [
        ("so :- (X/X)/PP : λp.λf.f\np :- PP : 1\na :- S : true", ["so p a"]),
        ("start X\nrules application\na :- S/NP : p:<e,t>", ["a"]),
        ("any :- X : 1\na :- S/NP : λx.x = 1", ["a any"]),
        ("start S/NP\nrules composition\na :- S/PP : λx.x\nb :- PP/NP : λx.x = 1", ["a b"]),
        ("a :- S : p:<e,t>\nfragment :- PP : q:<e,t>", ["a", "fragment"]),
        ("a :- S : p:<e,t>\nbest :- S/N : λf.the(f)", ["a", "best"]),
        ("rule up: NP => S : λx.x\na :- NP : 1", ["a"]),
    ],
)
def test_an_entry_that_can_be_used_is_not_warned_of(source, turns):
    grammar = loads(source)
    dialogue = grammar.dialogue()
    assert all(dialogue.say(text).lf for text in turns)
    assert not grammar.warnings
