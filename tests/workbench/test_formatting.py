import difflib
import errno

import pytest
from click.testing import CliRunner
from helpers import ROOT
from pygments.token import Comment, Error, Keyword, Name, String

import lfdsl
from lfdsl.cli import lfc
from lfdsl.grammar.library import LIBRARY
from lfdsl.workbench.diffs import unified_diff
from lfdsl.workbench.formatting import format_source
from lfdsl.workbench.highlighting import LexLexer

OWN = sorted(
    path
    for folder in ("grammar", "examples", "benchmarks")
    for path in (ROOT / folder).rglob("*.lex")
)

LAYOUTS = [
    ("type  a ,b<:e", "type a, b <: e"),
    ("const f,g:< e , <a,t> >", "const f, g : <e,<a,t>>"),
    ("  new   york|nyc:-NP:NYC : city@1", "new york | nyc :- NP : NYC:city @ 1"),
    (
        '"a  |b"|c :- NP[ num = ?n , x ] / ( N \\ N ):λ f . f',
        '"a  |b" | c :- NP[num=?n,x]/(N\\N) : λf.f',
    ),
    ("a :- N:λx.f( x , y )∧¬ g(x)∧h(x)<-3", "a :- N : λx.f(x,y) ∧ ¬g(x) ∧ h(x) < -3"),
    ("a :- NP/N:λg:<e,t>.argmin(g,λy.c(y))", "a :- NP/N : λg:<e,t>.argmin(g, λy.c(y))"),
    ("a :- N : \\x y.exists   z.! f(z)", "a :- N : \\x y.exists z.!f(z)"),
    ("template t( p,q )as s:-N:λx.p(x,q)", "template t(p, q) as s :- N : λx.p(x,q)"),
    ("to:-t(to,boston:ci)@ -1", "to :- t(to, boston:ci) @ -1"),
    ("rule up :N=>NP:λf.the(f)", "rule up: N => NP : λf.the(f)"),
    ("form s:*y => *ies ,* => *s", "form s: *y => *ies, * => *s"),
    (
        "token t={h:number} pm=>time(h+12,0) if h<12",
        "token t = {h:number} pm => time(h + 12, 0) if h < 12",
    ),
    ('test"a # b"=>  # why\n  # more\n\n\tf(a)', 'test "a # b" =>  # why\n  # more\n\n    f(a)'),
    ("start S,(S/N)        # aligned  ", "start S, (S/N)       # aligned"),
    ("and :- (X\\X)/X:∧\n\n\n", "and :- (X\\X)/X : ∧"),
]


@pytest.mark.parametrize(("written", "laid_out"), LAYOUTS)
def test_layout(written, laid_out):
    assert format_source(written) == laid_out + "\n"
    assert format_source(laid_out) == laid_out + "\n"


@pytest.mark.parametrize("symbols", [None, "ascii", "unicode"])
def test_an_entry_is_laid_out_the_same_among_its_like(symbols):
    bodies = [
        "N:λx.{0}(x,{0}:c)∧∃y.f(y)<{1}@{1}",
        'N:\\x.exists {0}.g( {0},"{0}  {1}" )  # {0}',
        "t( {0} ,\n\t{1}s:ac )@-{1}.5",
        "NP:f( {0},1{1}:30,{1}:i )",
    ]
    fillings = [("a", 1), ("existsb", 2), ("zürich7", 3)]
    entries = [f"{n}|w:-{body.format(n, k)}\n" for body in bodies for n, k in fillings]
    alone = [format_source(entry, symbols) for entry in entries]
    assert format_source("".join(entries), symbols) == "".join(alone)
    assert all(" | w :- " in entry for entry in alone)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_line_endings_stay(ending):
    assert format_source(f"start  S{ending}# a") == f"start S{ending}# a{ending}"


@pytest.mark.parametrize("ending", ["", "\n", "\n\n\n"])
def test_the_diff_is_the_usual_one(ending):
    old = "\n".join(f"const c{k}{' ' * (k not in (0, 1, 8, 16))}: t" for k in range(24)) + ending
    new = format_source(old)
    usual = difflib.unified_diff(old.splitlines(True), new.splitlines(True), "a.lex", "a.lex")
    found = "".join(unified_diff(old, new, "a.lex"))
    assert found.replace("\n\\ No newline at end of file\n", "") == "".join(usual)


def test_a_full_disk_leaves_the_file_whole(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "A.LEX").write_text("start  S\n")
    monkeypatch.setattr("os.fsync", full)
    result = CliRunner().invoke(lfc, ["fmt", str(tmp_path)])
    assert (result.exit_code, "no space left" in result.stderr) == (1, True)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("start  S\n", [path])


def test_symbols_convert_in_forms_alone():
    unicode = 'r&d | λ :- N\\N|N : λf.∀x.¬∃y.f("∧") ∨ `a|b`(y) ∧ x ≠ y → x ≤ y  # ∧ &\n'
    ascii_ = (
        'r&d | λ :- N\\N|N : \\f.forall x.~exists y.f("∧") | `a|b`(y) & x != y -> x <= y  # ∧ &\n'
    )
    assert format_source(unicode, "ascii") == ascii_
    assert format_source(ascii_, "unicode").split() == unicode.split()


def check_file(path):
    text = path.read_text(encoding="utf-8")
    compiled = lfdsl.loads(text, str(path)).to_source()
    for symbols in ("ascii", "unicode"):
        formatted = format_source(text, symbols)
        assert format_source(formatted, symbols) == formatted
        assert formatted.count("#") == text.count("#")
        if formatted != text:
            assert lfdsl.loads(formatted, str(path)).to_source() == compiled


@pytest.mark.parametrize("path", OWN, ids=lambda path: path.name)
def test_formatting_keeps_the_projects_grammars(path):
    check_file(path)


def test_formatting_keeps_the_shared_cases(shared):
    for path in (shared / "cases").glob("*.lex"):
        check_file(path)


def test_command_keeps_line_endings_and_leaves_broken_files(tmp_path):
    good, bad = tmp_path / "good.lex", tmp_path / "bad.lex"
    good.write_bytes(b"\xef\xbb\xbfa:-N:\\x.f(x)\r\n# b\r\n")
    bad.write_text("a:-N:(\n")
    checked = CliRunner().invoke(lfc, ["fmt", "--diff", str(good)])
    assert checked.exit_code == 1
    assert "a :- N : \\x.f(x)" in checked.stdout
    result = CliRunner().invoke(lfc, ["fmt", "--unicode", str(tmp_path)])
    assert result.exit_code == 1
    assert "bad.lex:1:7: error" in result.stderr
    assert bad.read_text() == "a:-N:(\n"
    assert good.read_bytes() == "\ufeffa :- N : λx.f(x)\r\n# b\r\n".encode()
    assert CliRunner().invoke(lfc, ["fmt", "--check", str(good)]).exit_code == 0
    assert CliRunner().invoke(lfc, ["fmt", "-"], input="start  S").stdout == "start S\n"


def test_lexer_tells_words_from_keywords():
    text = 'type :- N : λx.f(x) # c\ntype a\n  "#" :- role(to)\ntest "a :- b" =>\n  none\n'
    tokens = list(LexLexer().get_tokens(text))
    assert [kind for kind, word in tokens if word == "type"] == [String, Keyword]
    for token in [
        (Name.Class, "N"),
        (Name.Variable, "x"),
        (Comment.Single, "# c"),
        (String, '"#"'),
        (Name.Function, "role"),
        (Keyword, "test"),
        (Keyword.Constant, "none"),
    ]:
        assert token in tokens


def test_lexer_takes_any_text():
    texts = [path.read_text(encoding="utf-8") for path in LIBRARY.glob("*.lex")]
    for text in [*texts, 'novel "x :- ` {\n  ) ? \\\n:- :-\n']:
        tokens = list(LexLexer(stripnl=False).get_tokens(text))
        assert "".join(word for _, word in tokens) == text
        assert Error not in {kind for kind, _ in tokens}


def test_a_templates_typed_parameter_does_not_take_the_colon_of_its_meaning():
    line = "template verb(p:<e,t>) :- S\\⋄NP : λx.p(x)\n"
    assert format_source(line) == line
    assert format_source(format_source(line, "ascii"), "unicode") == line
