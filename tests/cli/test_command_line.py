"""`lfc check`, `compile`, `parse`, `test`, `chat` and `import`: streams and exit statuses."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import CASES, lfc, write

import lfdsl

TO_BOSTON = "λx.flight(x) ∧ to(x,BOS)"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copy(CASES / "dialogue.lex", tmp_path / "g.lex")
    monkeypatch.chdir(tmp_path)


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_check_reports_on_standard_error():
    write("bad.lex", "a :- S : nothing\nb :- PN : true\n")
    result = lfc("check bad.lex", status=1)
    starts = [line.split(" ")[:2] for line in result.stderr.splitlines() if "bad.lex" in line]
    assert starts == [["bad.lex:1:10:", "error:"], ["bad.lex:2:6:", "error:"]]
    assert result.stdout == lfc("check g.lex").stdout == ""


def test_a_warning_does_not_fail_a_check():
    write("twice.lex", "a :- S : true\na :- S : true")
    assert lfc("check twice.lex").stderr.startswith("twice.lex:2:1: warning: ")


def test_a_file_that_cannot_be_read_is_named():
    Path("latin.lex").write_bytes("# ok\nzürich :- S : true".encode("latin-1"))
    assert "latin.lex:2: this is not UTF-8" in lfc("check latin.lex", status=1).stderr
    assert "cannot read gone.lex" in lfc("parse gone.lex a", status=1).stderr


def test_several_sources_compile_to_one_file_that_needs_none_of_them():
    write("more.lex", "\ufeffdenver :- NP :\r\n    DEN:city\r\n")
    lfc("compile g.lex more.lex -o g.lfc")
    Path("g.lex").unlink()
    Path("more.lex").unlink()
    assert lfc("parse g.lfc", "flights to denver").stdout == "λx.flight(x) ∧ to(x,DEN:city)\n"
    assert "13 passed, 0 failed" in lfc("test g.lfc").stdout


def test_a_failed_compile_leaves_the_old_file_whole():
    lfc("compile g.lex -o g.lfc")
    before = Path("g.lfc").read_bytes()
    write("bad.lex", "a :- S : nothing")
    assert "bad.lex:1:10: error:" in lfc("compile g.lex bad.lex -o g.lfc", status=1).stderr
    assert Path("g.lfc").read_bytes() == before


def test_a_damaged_file_is_refused():
    write("g.lfc", "lfdsl-lfc 3\nxyz")
    assert "g.lfc is damaged" in lfc("parse g.lfc flights", status=1).stderr


@pytest.mark.parametrize(
    "words",
    [
        "prase g.lex",
        "check",
        "compile g.lex",
        "compile g.lex -o g.lex",
        "parse g.lex --nbest 0",
        "parse g.lex --rules magic",
        "parse g.lex --notation prolog",
        "parse g.lex --limit patience=3",
        "import --from prolog g.lex -o out.lex",
    ],
)
def test_a_wrong_call_exits_with_2(words):
    assert lfc(words, status=2).stdout == ""


def test_json_has_a_line_for_each_turn_even_one_that_fails():
    result = lfc("parse g.lex --json", "flights to boston", "zeppelins", "", status=1)
    good, unknown, empty = json_lines(result)
    assert good == {
        "text": "flights to boston",
        "lf": TO_BOSTON,
        "readings": [{"lf": TO_BOSTON, "score": 0, "confidence": 1}],
        "skipped": [],
        "corrected": [],
        "problem": None,
    }
    assert "zeppelins" in unknown["problem"].pop("message")
    assert unknown == {
        "text": "zeppelins",
        "lf": None,
        "readings": [],
        "skipped": [],
        "corrected": [],
        "problem": {"kind": "unknown-word"},
    }
    assert empty["problem"]["kind"] == "empty"


def test_lines_stand_alone_unless_they_are_a_dialogue():
    lines = "\ufeffflights to boston\r\nlist ones\r\n\r\nlist ones\r\n"
    alone = json_lines(lfc("parse g.lex --json", stdin=lines, status=1))
    assert [turn["text"] for turn in alone] == ["flights to boston", "list ones", "", "list ones"]
    assert [turn["lf"] for turn in alone] == [TO_BOSTON, None, None, None]
    turns = json_lines(lfc("parse g.lex --json --dialogue", stdin=lines, status=1))
    assert [turn["lf"] for turn in turns] == [TO_BOSTON, TO_BOSTON, None]


def test_parse_options():
    write("two.lex", "a :- S : p:<e,t> @ 1\na :- S : q:<e,t>")
    (turn,) = json_lines(lfc("parse two.lex a --nbest 5 --json --notation ascii"))
    assert [(r["lf"], r["score"]) for r in turn["readings"]] == [("\\x.p(x)", 1), ("\\x.q(x)", 0)]
    (turn,) = json_lines(lfc("parse two.lex --json --rules application,skipping", "um a"))
    assert turn["skipped"] == ["um"]
    refused = lfc("parse g.lex --limit tokens=2", "flights to boston", status=1)
    assert refused.stdout == ""
    assert "limit of 2 tokens" in refused.stderr


def test_parse_takes_the_user_turns_of_a_dialogue_file():
    turns = [{"text": "flights to boston", "lf": "wrong"}, {"speaker": "system", "text": "Yes?"}]
    write("turns.jsonl", json.dumps({"id": "7", "turns": [*turns, {"text": "list ones"}]}))
    found = json_lines(lfc("parse g.lex --json --data turns.jsonl"))
    assert [turn["lf"] for turn in found] == [TO_BOSTON] * 2


def test_a_failed_test_is_shown_with_its_place():
    write("t.lex", 'a :- S : true\ntest "a" => false\ntest "b" => none')
    output = lfc("test t.lex", status=1).stdout
    assert output.startswith("t.lex:2: failed")
    assert "1 passed, 1 failed" in output


def test_chat_keeps_the_context():
    output = lfc("chat g.lex", stdin="flights to boston\non friday\n").stdout
    assert f"{TO_BOSTON} ∧ day(x,FRI)" in output


def test_import_from_spf_reports_what_it_cannot_take_and_keeps_the_rest():
    write("geo.types", "(\n// sorts\n(lo e)\n(s lo)\n(r lo)\n)")
    write("geo.ont", "(state:<s,t> next_to:<lo,<lo,t>> and:<t*,t>)")
    write(
        "seed.lex",
        "// entries\r\ntexas :- NP : texas:s\t0.5\r\n"
        "broken :- N : (lambda $0:e (state:<s,t> $0)))\r\n"
        "borders :- S\\NP/NP : (lambda $0:e (lambda $1:e (next_to:<lo,<lo,t>> $1 $0)))\r\n",
    )
    result = lfc("import --from spf seed.lex geo.types geo.ont -o geo.lex", status=1)
    assert result.stderr.startswith("seed.lex:3:45: error: the brackets do not balance")
    grammar = lfdsl.load("geo.lex")
    (reading,) = grammar.parse("texas borders texas", 5).readings
    assert (reading.lf, reading.score) == (grammar.term("next_to(texas:s,texas:s)"), 1)


def test_a_compiled_grammar_is_run_without_heavy_libraries():
    lfc("compile g.lex -o g.lfc")
    script = (
        f"import sys; sys.path.insert(0, {str(Path(lfdsl.__file__).parents[1])!r}); import lfdsl\n"
        "assert str(lfdsl.load('g.lfc').parse('flights to boston').lf)\n"
        "print({'lark', 'click', 'rich', 'typeguard', 'sqlalchemy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_chat_answers_from_a_database():
    write("city.csv", "name,population\nHouston,2304580\nWaco,138486\n")
    lfc("init --db city.csv")
    turns = "cities\nwith population over 500000\n:undo\n:reload\nwith population under 500000\n"
    output = lfc("chat grammar.lex --db city.csv", stdin=turns).stdout
    found = [("Houston" in part, "Waco" in part) for part in output.split("\n> ")]
    assert found == [(True, True), (True, False), (False, False), (False, False), (False, True)]
    lfc("chat grammar.lex --db city.csv --log chat.jsonl", stdin="cities\nxyzzy")
    turns = json.loads(Path("chat.jsonl").read_text("utf-8"))["turns"]
    assert [turn["text"] for turn in turns if turn["speaker"] == "user"] == ["cities", "xyzzy"]
