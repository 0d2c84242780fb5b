"""Inputs that fuzzing found to end in a traceback, or in something that did not read back."""

import json
import zlib

import pytest
from helpers import CASES

import lfdsl
from lfdsl.compiler import storage
from lfdsl.grammar.forms import READABLE


def changed(grammar, **values):
    """The lexicon in a grammar's `.lfc` file, once some of that file's values are replaced."""
    header, _, packed = storage.dumps(grammar.lexicon).partition(b"\n")
    data = json.loads(zlib.decompress(packed)) | values
    return storage.loads(header + b"\n" + zlib.compress(json.dumps(data).encode()), "x.lfc")


@pytest.mark.parametrize("notation", READABLE)
@pytest.mark.parametrize(
    "text",
    [
        "p(`9`:35)",
        "p(`3`:i)",
        "`true`:t ∧ q(a)",
        "p(a:_s)",
        "λx:_s.p(x,a:_s)",
        "the:<<e,e>,e>(f)",
        "count:<e,<e,t>>(a,b)",
        "p(`9`(a))",
        "argmin(λx.sum(big,fare),λx.count(near(x)))",
    ],
)
def test_a_form_reads_back(text, notation):
    form = lfdsl.term(text)
    assert lfdsl.term(form.show(notation), notation) == form


def test_a_name_with_a_likeliest_type_decides_one_without():
    declared = "const the : <<e,e>,e>\nconst f : <e,e>\nconst f : <e,<e,t>>\nconst f : <e,<e,e>>\n"
    written = lfdsl.loads(declared + "a :- S : the:<<e,e>,e>(f:<e,e>)").to_source()
    assert str(lfdsl.loads(written).parse("a").lf) == "the(λx.f(x))"
    assert lfdsl.loads(written).parse("a").lf.args[0].body.head.type == ("e", "e")


def test_a_constant_named_none_is_written_back():
    source = 'const a, none : e\nrewrite r: a => `none`\ntest "a" => `none`'
    lexicon = lfdsl.loads(lfdsl.loads(source).to_source()).lexicon
    assert (lexicon.rewrites["r"], lexicon.tests[0][0].expected.name) == ({"a": "none"}, "none")


def test_a_small_number_in_a_token_rule_is_written_back():
    written = lfdsl.loads("token tiny = a => 0.00000001\n{n:tiny} :- S : {n}").to_source()
    assert str(lfdsl.loads(written).parse("a").lf) == "0.00000001"


@pytest.mark.parametrize(
    ("toolkit", "text", "message"),
    [
        ("spf", "a :- N : !f:<e,t>", "not the name of a rewrite"),
        ("spf", "a :- N : !f:back", "no rewrite `back`"),
        (
            "spf",
            "a :- S : " + "((lambda $0 (lambda $1 ($1 $0 $0))) " * 14 + "a:e" + ")" * 14,
            "5,000",
        ),
        ("nltk", ":- N\na => N {%21f:back}", "no rewrite `back`"),
    ],
    ids=lambda value: value[:20],
)
def test_an_import_leaves_out_what_would_not_compile(toolkit, text, message, tmp_path):
    (tmp_path / "in").write_text(text, encoding="utf-8")
    source, [problem] = lfdsl.convert(toolkit, tmp_path / "in")
    assert message in problem.message
    assert not lfdsl.loads(source).lexicon.entries


@pytest.mark.parametrize(
    ("toolkit", "lines"),
    [
        (
            "nltk",
            [
                ":- S, NP, N, X",
                r"the => NP/N {\x.the(x)}",
                r"time => N {\P Q x.(Q(x) | P(x))}",
                r"cook => (S\N)/NP {\x y.cook(y,x)}",
                r"all => X/N {\x y.cook(the,a)}",
            ],
        ),
        ("spf", ["a :- S : (g:<t,<t,t>> p:t p:t)", "b :- S : (g:<e,t> (g:<t,e> p:t))"]),
    ],
)
def test_an_import_writes_the_types_that_overloaded_names_need(toolkit, lines, tmp_path):
    (tmp_path / "in").write_text("\n".join(lines), encoding="utf-8")
    source, problems = lfdsl.convert(toolkit, tmp_path / "in")
    assert not problems
    assert len(lfdsl.loads(source).lexicon.entries) == len(lines) - (toolkit == "nltk")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("token_rules", [["n", ["a"], [], None]]),
        ("token_rules", [["n", ["a"], ["+", 1, 2], None]]),
        ("token_rules", [["n", ["a"], ["number", "1e999999999"], None]]),
        ("token_rules", [["n", ["a"], ["number", "1"], ["name"]]]),
        ("tests", [[["a", ["literal", "1e999999999", "i", False], ""]]]),
        ("tests", [[["a", {}, ""]]]),
        (
            "entries",
            {"kinds": [[0, [], []]], "words": [""], "numbers": [0], "names": [], "weights": [0]},
        ),
        ("signature", [["a"], [""]]),
        ("signature", [["a"], [["e", 0]]]),
        ("tests", [[["a", ["@", ["name", "f", ["e", 0], 0], ["name", "b", "e", 0]], ""]]]),
        ("categories", {"S": []}),
        ("unique", ["\ud800"]),
        ("sorts", {"a": "b", "b": "a"}),
        ("sorts", {"e": "i"}),
    ],
    ids=ascii,
)
def test_a_damaged_grammar_is_refused_when_it_is_loaded(key, value):
    grammar = lfdsl.loads("a :- S : true")
    with pytest.raises(lfdsl.LfdslError, match="damaged"):
        changed(grammar, **{key: value})


def test_a_stored_entry_whose_constant_is_declared_otherwise_is_printed():
    grammar = lfdsl.loads("const f : <e,<e,<e,t>>>\nconst b : e\na :- S : f(b,b,b)")
    loaded = changed(grammar, signature=[["f", "b"], ["e", "e"]])
    assert "f:<e,<e,<e,t>>>(b,b,b)" in lfdsl.Grammar(loaded, lfdsl.Limits()).to_source()


def test_a_saved_dialogue_with_a_polymorphic_constant_is_refused():
    grammar = lfdsl.load(CASES / "dialogue.lex")
    form = ["@", ["name", "f", ["e", 0], False], ["name", "b", "e", False]]
    with pytest.raises(lfdsl.LfdslError, match="damaged"):
        grammar.restore(json.dumps(json.loads(grammar.dialogue().to_json()) | {"turns": [[form]]}))


def test_an_act_about_a_function_leaves_a_dialogue_that_can_be_restored():
    grammar = lfdsl.load(CASES / "dialogue.lex")
    dialogue = grammar.dialogue()
    dialogue.say("list flights from boston")
    with pytest.raises(lfdsl.LfdslError, match="must be about an object"):
        dialogue.tell("ask", "λv.leg:<e,<city,e>>(trip,v)")
