"""Base types, abbreviations, ι and ↔, and a grammar's own tokens."""

import pytest

import lfdsl
from lfdsl.workbench.formatting import format_source

WORLDS = r"""
base s, d
type prop = <s,t>
category S : prop
category NP : e
category VP = S\NP
category TV = VP/NP
const john, mary : e
const now : s
const sleep : <e,prop>
const hope : <e,<prop,prop>>
const height : <e,d>
john :- NP : john
mary :- NP : mary
he :- NP : !e
sleeps :- VP : λx.λw.sleep(x,w)
slept :- VP : λx.λw:s.sleep(x,now)
hopes :- VP/S : λp.λx.λw.hope(x,p,w)
tops :- TV : λy.λx.λw.∃d.d > height(y) ∧ height(x) = d
peaks :- VP : λx.λw.height(x) = ιd.∀y.d ≥ height(y)
iff :- (S\S)/S : λq.λp.λw.p(w) ↔ q(w)
"""
TOKENS = r"""
separate ",", "?", "'s", "n't", "l'"
matching case
const bill, ann : e
const invoice, dog, sleep : <e,t>
const own : <e,<e,t>>
const ask : <t,t>
Bill :- NP : bill
Ann :- NP : ann
bill :- N : invoice
dog :- N : dog
the | l' :- NP/N : λf.ιx.f(x)
's :- (NP/N)\NP : λy.λf.ιx.f(x) ∧ own(y,x)
sleep | sleeps :- S\NP : sleep
does :- (S\NP)/(S\NP) : λf.f
n't :- (S\NP)/(S\NP) : λf.λx.¬f(x)
"," | and :- (X\X)/X : ∧
? :- S\S : ask
{n:number} :- NP : {n}:i
"""


def copies(source, tmp_path):
    """A grammar as it is compiled, saved, written out and formatted."""
    grammar = lfdsl.loads(source)
    assert grammar.warnings == ()
    grammar.save(tmp_path / "saved.lfc")
    texts = grammar.to_source(), format_source(source, "ascii")
    return [grammar, lfdsl.load(tmp_path / "saved.lfc"), *map(lfdsl.loads, texts)]


def problems(source):
    try:
        return list(lfdsl.loads(source).warnings)
    except lfdsl.SourceError as error:
        return error.diagnostics


@pytest.mark.parametrize(
    ("source", "readings"),
    [
        (
            WORLDS,
            {
                "john hopes mary sleeps": "λw.hope(john,λw1.sleep(mary,w1),w)",
                "john tops mary": "λw:s.∃d.d > height(mary) ∧ height(john) = d",
                "john peaks": "λw:s.height(john) = (ιd.∀x.d ≥ height(x))",
                "john sleeps iff mary sleeps": "λw.sleep(john,w) ↔ sleep(mary,w)",
            },
        ),
        (
            TOKENS,
            {
                "Bill’s bill doesn't sleep.": "¬sleep(ιx.invoice(x) ∧ own(bill,x))",
                "Ann, Bill sleep": "sleep(ann) ∧ sleep(bill)",
                "Ann sleeps?": "ask(sleep(ann))",
                "The DOG sleeps": "sleep(ιx.dog(x))",
                "l'dog sleeps": "sleep(ιx.dog(x))",
                "1,200 sleeps": "sleep(1200)",
                "bill sleeps": "None",
                "the Bill sleeps": "None",
                "Bill, sleeps": "None",
            },
        ),
        (
            "const me, rice : e\nconst eat : <e,<e,t>>\nฉัน :- NP : me\nข้าว :- NP : rice\n"
            r"กิน :- (S\NP)/NP : λy.λx.eat(x,y)",
            {"ฉันกินข้าว": "eat(me,rice)", "ฉัน กิน ข้าว": "eat(me,rice)"},
        ),
    ],
    ids=["worlds", "tokens", "thai"],
)
def test_readings_survive_saving_and_printing(source, readings, tmp_path):
    for grammar in copies(source, tmp_path):
        for text, form in readings.items():
            found = grammar.parse(text).lf
            assert str(found) == form
            assert found is None or grammar.term(form) == found


def test_an_unknown_word_is_named_as_the_grammar_splits_it():
    assert lfdsl.loads(TOKENS).parse("Ann's cat, Bill sleep").problem.word == "cat"


def test_a_pronoun_never_takes_a_world():
    dialogue = lfdsl.loads(WORLDS).dialogue()
    dialogue.say("john slept")
    assert [str(r.lf) for r in dialogue.say("he sleeps", 5).readings] == ["λw.sleep(john,w)"]


@pytest.mark.parametrize("keyword", ["type", "base"])
def test_a_world_in_place_of_an_entity_is_an_error(keyword):
    source = f"{keyword} s\ncategory S : <s,t>\nconst sleep : <e,<s,t>>\nconst j : e\nj :- NP : j\n"
    assert problems(source + r"sleeps :- S\NP : λx.λw.sleep(x,w)") == []
    (problem,) = problems(source + r"sleeps :- S\NP : λw.λx.sleep(x,w)")
    assert problem.severity == "error"
    assert keyword == "base" or "`base s`" in problem.hint


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("const sleep : <e,t>\na :- N : λx.sleep'(x)", "no prime"),
        ("const p : <e,t>\na :- S : all x.p(x)", "forall x."),
        ("const p : <e,t>\na :- N : lambda x.p(x)", "λx."),
        ("const p : t\na :- S : p and p", "connectives"),
        ("const p : e -> t", "`<e,t>`"),
        ("const p : (e,t)", "`<e,t>`"),
        ("const every : <et,t>", "type et = <e,t>"),
        ('"," :- S : true', 'separate ","'),
        ("'s :- S : true", 'separate "\'s"'),
        ('separate "a b"', "neither a punctuation mark nor a clitic"),
        ("matching cases", "did you mean `case`"),
        ("type a = <b,t>\ntype b = <a,t>", "circle"),
        ("category A = A/NP", "circle"),
        ("category A = S/Q", "no category `Q`"),
        ("category NP = S/N", "built in or declared"),
        ("base s\ntype s", "built in or declared"),
        ("base s\ntype past <: s", "no sort lies below `s`"),
        ("base s\nthen :- NP : !s", "cannot have the type s"),
        ("type a0 = e\n" + "".join(f"type a{k + 1} = <a{k},a{k}>\n" for k in range(40)), "limit"),
    ],
)
def test_a_mistake_is_explained(source, said):
    assert said in "\n".join(map(str, problems(source)))


def test_new_keywords_and_symbols_remain_usable_as_names():
    source = "const iota, ιx, base : e\ncategory x\nstart S/x\n"
    source += "base | separate | matching :- S/x : λι.ι = ιx ∧ iota = base"
    assert str(lfdsl.loads(source).parse("base").lf) == "λx.x = ιx ∧ iota = base"


def test_a_verb_with_no_object_shows_the_fragments_found():
    source = "const a : e\nconst see : <e,<e,t>>\nann :- NP : a\nsees :- (S\\NP)/NP : see"
    problem = lfdsl.loads(source).parse("ann sees").problem
    assert (problem.kind, problem.fragments) == ("no-parse", (("ann sees", "S/NP"),))
