import re

import pytest
from click.testing import CliRunner
from helpers import ROOT

import lfdsl
from lfdsl.cli import lfc
from lfdsl.compiler.peers.to_spf import write_spf

SYNTAX_ONLY = r"""
:- S, NP, N   # the first is the start
Det :: NP/N
Verb :: S\NP[sg]/NP
the => NP[sg]/N[sg]
the => NP[pl]/N[pl]
some => Det
I => NP
book => N[sg]
books => N[pl]
sleeps => S\NP[sg]
sleep => S\NP[pl]
reads => Verb
and => var\.,var/.,var
really => var/var
"""

SEMANTIC = r"""
:- S, NP, N, VP
I => NP {I}
the => NP/N {\x.the(x)}
bacon => N {bacon}
cook => (S\NP)/NP {\x y.cook(y,x)}
might => (S\NP)/VP {\P x.might(P(x))}
eat => VP/NP {\x y.eat(y,x)}
sleep => S\NP {sleep}
never => (S\_NP)/(S\_NP) {\P x.-P(x)}
or => var\.,var/.,var {\P Q x y.(Q(x,y) | P(x,y))}
"""


@pytest.fixture
def imported(tmp_path):
    def run(toolkit, *texts):
        paths = [tmp_path / f"in{k}" for k in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        source, problems = lfdsl.convert(toolkit, *paths)
        return lfdsl.loads(source), problems

    return run


def reading(grammar, text):
    lf = grammar.parse(text).lf
    return lf and str(lf)


def test_nltk_without_semantics(imported):
    grammar, problems = imported("nltk", SYNTAX_ONLY)
    assert not problems
    assert reading(grammar, "the book sleeps") == "sleeps(the(book))"
    assert reading(grammar, "the book really reads some books") == "reads(some(books),the(book))"
    assert grammar.parse("the book sleeps and reads I").lf
    for refused in ("the books sleeps", "I sleeps", "some book sleep"):
        assert grammar.parse(refused).lf is None


def test_nltk_subscripts_are_sets(imported):
    text = ":- S, NP\na => NP[sg,fem]\nb => NP[sg]\nv => S\\NP[sg]\nw => S\\NP[fem,sg]\n"
    grammar, _ = imported("nltk", text)
    parsed = [s for s in ("a v", "a w", "b v", "b w") if grammar.parse(s).lf]
    assert parsed == ["a v", "a w", "b v"]


def test_nltk_meanings_get_types(imported):
    grammar, problems = imported("nltk", SEMANTIC)
    assert not problems
    assert reading(grammar, "I never sleep") == "¬sleep(I)"
    assert grammar.parse("I cook or might eat the bacon").lf == grammar.term(
        "cook(I,the(bacon)) ∨ might(eat(I,the(bacon)))"
    )


def test_nltk_reports_what_it_leaves_or_changes(imported):
    lines = [":- S, NP", "a => NQ {a}", "b => S/ {b}", "c => NP", "d NP", ", => NP {c}"]
    lines += [r"e => NP {\x.x(x)}", r"f => S/,NP {\x.f(x)}", "g => NP {g}"]
    grammar, problems = imported("nltk", "\n".join(lines))
    assert [(p.line, p.severity) for p in problems] == [(n, "error") for n in (2, 3, 4, 5, 7)]
    assert reading(grammar, "f g") == "f(g)"
    assert reading(grammar, "f ,") == "f(c)"


def test_nltks_restrictions_become_modalities(imported):
    text = ":- S, NP\nf => S/,NP\ng => S/.NP\nh => S/.,NP\nk => S/_NP\nm => S/NP"
    categories = [
        str(entry.template.category) for entry in imported("nltk", text)[0].lexicon.entries
    ]
    assert categories == ["S/⋆NP", "S/⋄NP", "S/⋆NP", "S/NP", "S/NP"]


def test_nltks_clitics_and_letter_case_are_kept(imported):
    text = ":- S, NP, N\nBill => NP\nbill => N\n's => (NP/N)\\NP\ngrew => S\\NP"
    grammar, problems = imported("nltk", text)
    assert not problems
    assert grammar.parse("Bill's bill grew").lf and not grammar.parse("bill's Bill grew").lf


def test_readings_that_need_substitution_and_crossing_are_nltks(imported):
    chart = pytest.importorskip("nltk.ccg.chart")
    text = (ROOT / "benchmarks/gaps.ccg").read_text("utf-8")
    lexicon = pytest.importorskip("nltk.ccg.lexicon").fromstring(text, include_semantics=True)
    parser, grammar = chart.CCGChartParser(lexicon, chart.DefaultRuleSet), imported("nltk", text)[0]
    for sentence in (ROOT / "benchmarks/gaps.txt").read_text("utf-8").splitlines()[:3]:
        meanings = {str(tree.label()[0].semantics()) for tree in parser.parse(sentence.split())}
        found = {reading.lf for reading in grammar.parse(sentence, 100).readings}
        assert found == {grammar.term(meaning, "nltk") for meaning in meanings} != set()
        assert not grammar.with_rules(["application", "composition", "raising"]).parse(sentence).lf


def test_an_entry_that_nltk_ignores_becomes_a_comment(tmp_path):
    (tmp_path / "in.ccg").write_text(":- S\na => S {one}\na => S {two}\n")
    source, problems = lfdsl.convert("nltk", tmp_path / "in.ccg")
    assert [(p.line, p.severity) for p in problems] == [(3, "warning")]
    assert len(lfdsl.loads(source).parse("a", 5).readings) == 1
    assert len(lfdsl.loads(source.replace("# a :-", "a :-")).parse("a", 5).readings) == 2


def test_the_wrong_toolkit_leaves_the_output_alone(tmp_path):
    source, out = tmp_path / "in.ccg", tmp_path / "out.lex"
    source.write_text(SEMANTIC)
    out.write_text("# mine")
    result = CliRunner().invoke(lfc, ["import", "--from", "spf", str(source), "-o", str(out)])
    assert (result.exit_code, out.read_text()) == (1, "# mine")
    assert "found nothing in SPF's syntax" in result.stderr


def test_nltk_flights(shared, tmp_path):
    out = str(tmp_path / "out.lex")
    call = ["import", "--from", "nltk", str(shared / "cases/nltk-flights.ccg"), "-o", out]
    assert CliRunner().invoke(lfc, call).exit_code == 0
    grammar = lfdsl.load(out).with_rules(["application", "composition"])
    readings = grammar.parse("list fares for nonstop flights from boston", 10).readings
    flight = "flight(z) ∧ nonstop(z) ∧ for(x,z)"
    assert {r.lf for r in readings} == {
        grammar.term(f"λx.fare(x) ∧ ∃z.{flight} ∧ from(z,boston)"),
        grammar.term(f"λx.fare(x) ∧ from(x,boston) ∧ ∃z.{flight}"),
    }


def test_spf_arrays_coordinators_and_attributes(imported):
    entries = """
and :- C : conj:c
or :- C : disj:c\t0.5
tea :- N[sg] : tea:<e,t> {origin=FIXED_DOMAIN}
cups :- N[pl] : cup:<e,t> [origin=seed]\t2
the :- NP[x]/N[x] : (lambda $0:<e,t> (the:<<e,t>,e> $0))
steams :- S\\NP[sg] : (lambda $0:e (hot:<e,t> $0))
spills :- S\\NP[sg] : (lambda $0:e (wet:<e,t> $0))
first :- S : (i:<e[],<ind,e>> all:e[] 0:ind)
go :- S : (seq:<a+,a> turn:a walk:a turn:a)
"""
    grammar, problems = imported("spf", entries, "((ind e) (a e) (e[] e))", "(seq:<a+,a> all:e[])")
    assert not problems
    assert grammar.parse("the tea steams or spills").lf == grammar.term(
        "hot(the(tea)) ∨ wet(the(tea))"
    )
    assert grammar.parse("the cups steams").lf is None
    assert reading(grammar, "first") == "i(all:e_array,0:ind)"
    assert reading(grammar, "go") == "seq(turn:a,walk:a,turn:a)"
    assert [entry.weight for entry in grammar.lexicon.entries[:4]] == [0, 0.5, 0, 2]


OURS = """
type city
const flight : <e,t>
const to : <e,<city,t>>
const BOS, SEA : city
list :- S/N : λf.f
flights :- N[num=pl] : flight @ 1.5
to :- (N\\N)/NP : λy.λf.λx.f(x) ∧ to(x,y)
boston :- NP : BOS
seattle :- NP : SEA
or :- (X\\X)/X : ∨
it :- NP : !e
"""


def test_spf_export_reads_back(imported):
    ours = lfdsl.loads(OURS)
    files = write_spf(ours.lexicon, weights=True)
    assert files.left_out == ["it :- NP : !e  (it refers to the context)"]
    back, problems = imported("spf", files.lexicon, files.types, files.ontology)
    assert not problems
    text = "list flights to boston or seattle"
    assert ours.parse(text).readings
    assert back.parse(text).readings == ours.parse(text).readings


def test_an_export_holds_only_what_spf_can_load():
    source = (
        OURS
        + """
        category VP, Aux
        const code : <e,string>
        leave :- VP : flight
        will :- Aux[fin]/⋄VP : λf.f
        coded :- (N\\N)/NP : λy.λf.λx.f(x) ∧ x = y
        named :- N : λx.code(x) = "a b"
    """
    )
    files = write_spf(lfdsl.loads(source.replace("\n        ", "\n")).lexicon)
    assert "\t" not in files.lexicon and "(c e)" in files.types and "disj:c" in files.ontology
    assert "leave :- AP[vp] :" in files.lexicon
    assert "(=:<e,<e,t>> $2 $0)" in files.lexicon and "=:<e,<e,t>>" in files.ontology
    said = "\n".join(files.left_out + files.changed)
    for cause in ("no category Aux", "cannot spell", "modalities", "weights of 1", "VP is written"):
        assert cause in said


def test_a_trained_grammar_exports_in_spfs_own_syntax():
    files = write_spf(lfdsl.load("flights").lexicon)
    lines = [
        re.fullmatch(r"[^\t]+ :- (\S+) : ([^\t]+)", line) for line in files.lexicon.splitlines()
    ]
    assert len(lines) > 100 and all(lines)
    categories = {name for line in lines for name in re.findall(r"(?<!\[)\b\w+", line[1])}
    assert categories <= {"ADJ", "AP", "C", "DEG", "N", "NP", "PP", "S"}
    used = {
        piece for line in lines for piece in re.findall(r"(?<![^\s(])[^\s($]+:[^\s)]+", line[2])
    }
    assert used <= set(files.ontology.split())
    declared = {"e", "t", *re.findall(r"\((\w+)", files.types)}
    assert {sort for piece in used for sort in re.findall(r"\w+", piece.split(":")[1])} <= declared


def test_the_odd_corners_of_spfs_syntax(imported):
    entries = """um :- EMPTY
, :- PUNCT
bob :- NP : @b:e
runs :- S\\NP : (lambda $0:e (run:<e,t> $0)
both :- S : (and:<e*,relExpr> b:e c:e)
meet :- S : (meet:<e*3,t> b:e c:e d:e)
the :- NP/N
one :- NP : (sk:<id,<<e,t>,e>> !1 run:<e,t>)
"""
    grammar, problems = imported("spf", entries)
    assert [(p.line, p.severity) for p in problems] == [(4, "warning"), (7, "error"), (8, "error")]
    assert "no meaning" in problems[1].message and "Skolem id" in problems[2].message
    assert reading(grammar, "um bob, um runs um") == "run(b:e)"
    assert reading(grammar, "both") == "and(b:e,c:e)"
    assert reading(grammar, "meet") == "meet(b:e,c:e,d:e)"


def test_export_command_spares_what_the_grammar_imports(tmp_path):
    main, part, out = (tmp_path / name for name in ("main.lex", "part.lex", "out.lex"))
    main.write_text('import "part.lex"\n')
    part.write_text(OURS, encoding="utf-8")
    call = ["export", str(main), "--to", "lex", "-o"]
    assert CliRunner().invoke(lfc, [*call, str(part)]).exit_code == 2
    assert CliRunner().invoke(lfc, [*call, str(out)]).exit_code == 0
    assert lfdsl.load(out).to_source() == lfdsl.load(main).to_source()
