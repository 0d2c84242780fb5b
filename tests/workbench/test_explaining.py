import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

import lfdsl
from lfdsl.cli import lfc
from lfdsl.workbench.chatting import Chat
from lfdsl.workbench.display.drawing import notebook_html
from lfdsl.workbench.display.figures import Notes
from lfdsl.workbench.expectations import why_not
from lfdsl.workbench.explaining import explain
from lfdsl.workbench.sources import source_files

SOURCE = """\
type city
const flight : <e,t>
const from, to : <e,<city,t>>
const BOS, SEA, NYC, PDX, PWM : city
category N : <e,t>
category NP : e
start N
template role(p) :- (N\\N)/NP : λy.λf.λx.f(x) ∧ p(x,y)
flights :- N : flight
ones :- N : λx.!f(x)
from :- role(from)
to :- role(to) @ 0.5
boston :- NP : BOS
seattle | 西雅图 :- NP : SEA
portland :- NP : PDX @ 1
portland :- NP : PWM
"""
SKIPPING = SOURCE + "rules application, ellipsis, skipping\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "trips.lex").write_text(SOURCE, encoding="utf-8")
    return tmp_path / "trips.lex"


def run(*args, input=None):
    return CliRunner().invoke(lfc, list(map(str, args)), input=input, catch_exceptions=False)


def test_a_derivation_as_text():
    assert explain(lfdsl.loads(SOURCE).parse("flights to boston")).text() == (
        """\
flights to boston

  flights               to             boston
────────────  ────────────────── +0.5  ──────
     N               (N\\N)/NP            NP
λx.flight(x)  λx.λf.λy.f(y) ∧ to(y,x)   BOS
              ───────────────────────────── >
                            N\\N
                  λf.λx.f(x) ∧ to(x,BOS)
─────────────────────────────────────────── <
                      N
          λx.flight(x) ∧ to(x,BOS)

meaning  +0.5  λx.flight(x) ∧ to(x,BOS)
"""
    )


def test_the_shares_add_up_to_the_score():
    dialogue = lfdsl.loads(SKIPPING).dialogue()
    dialogue.say("flights from boston to seattle")
    result = dialogue.say("um ones er to portland please")
    *shares, total = next(b for b in explain(result).blocks if isinstance(b, Notes)).rows
    scores = {row.label: row.score for row in shares if row.score is not None}
    assert scores == {
        "derivation": 1.5,
        "skipped": -60,
        "reference": result.readings[0].steps[0].score,
    }
    assert sum(scores.values()) == total.score == result.readings[0].score
    assert ("  deletes", "to", None) in shares


@pytest.mark.parametrize("width", [70, 100, 400])
def test_a_long_turn_is_drawn_in_parts_that_fit(width):
    text = "flights" + " from boston to 西雅图" * 5
    drawn = explain(lfdsl.loads(SOURCE).parse(text)).text(width)
    assert max(map(cell_len, drawn.splitlines())) <= width
    assert drawn.count("(N\\N)/NP") == 10
    assert re.findall(r"^\(\d+\)$", drawn, re.M) == sorted(
        re.findall(r"┄ (\(\d+\))", drawn), key=lambda name: int(name[1:-1])
    )


def test_words_stay_text_in_every_format():
    grammar = lfdsl.loads(SKIPPING + "<b> & _ % :- NP : `</text>$`:city\n")
    result = grammar.parse("flights \\input to <b> & _ % \x07")
    explanation = explain(result)
    texts = [node.text for node in ElementTree.fromstring(explanation.svg()).findall("{*}text")]
    assert {"<b> & _ %", "\\input", "`</text>$`:city"} <= set(texts)
    reading = result.readings[0]
    for page in (explanation.html(), *map(notebook_html, (result, reading, reading.derivation))):
        assert "<b>" not in page
        assert "&lt;/text&gt;" in page
    assert r"\textless{}b\textgreater{} \& \_ \%" in explanation.latex()
    assert "\\input" not in explanation.latex()


def test_explain_command(path, tmp_path):
    assert run("explain", path, "flights", "-o", tmp_path / "a.png").exit_code == 2
    shown = run("explain", path, input="flights from boston\nto seattle\n")
    assert shown.exit_code == 0
    assert "elaborates the last turn" in shown.stdout
    for name, start in [("a.svg", "<svg"), ("a.tex", "\\documentclass"), ("a.html", "<!DOCTYPE")]:
        run("explain", path, "flights", "-o", tmp_path / name)
        assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)
    assert run("explain", path, "flights", "-o", path).exit_code == 2
    failed = run("explain", path, "boston flights")
    assert failed.exit_code == 1
    assert "do not combine" in failed.stdout


def test_expect_says_why_a_reading_lost(path):
    shown = run("explain", path, "flights to portland", "--expect", "λx.flight(x) ∧ to(x,PWM)")
    assert shown.exit_code == 1
    assert re.search(r"behind +-1 ", shown.stdout)
    assert re.search(r"it lacks +-1 +portland :- NP : PDX", shown.stdout)
    best = run("explain", path, "flights to portland", "--expect", "λx.flight(x) ∧ to(x,PDX)")
    assert best.exit_code == 0


def test_expect_proposes_an_entry_that_works(path):
    turns, form = (
        ("flights from boston", "ones to gotham"),
        "λx.flight(x) ∧ from(x,BOS) ∧ to(x,NYC)",
    )
    shown = run("explain", path, *turns, "--expect", form).stdout
    assert "brings `NYC`" in shown
    proposed = re.findall(r"(?m)^(?:try adding)? +(\S.* :- .*)", shown)
    path.write_text(SOURCE + "\n".join(proposed), encoding="utf-8")
    assert run("explain", path, *turns, "--expect", form).exit_code == 0


def test_test_command_shows_a_diff_and_unused_entries(path):
    tests = 'test "flights to boston" => λx.flight(x) ∧ from(x,BOS)\ntest "flights" => flight\n'
    path.write_text(SOURCE + tests, encoding="utf-8")
    shown = run("test", path, "--unused")
    assert shown.exit_code == 1
    assert "diff: - from(x,BOS)  + to(x,BOS)" in shown.stdout
    assert "  boston :- NP : BOS" in shown.stdout
    assert "flights :- N" not in shown.stdout


def test_test_command_counts_unused_entries_but_not_the_librarys(path):
    entries = 'const rare : <e,t>\nrare | scarce :- adjective(rare)\ntest "the rare" => none'
    path.write_text(f"import english\n{entries}", encoding="utf-8")
    assert "no passing test uses 2 of 2 entries; --unused" in run("test", path).stderr


def test_the_end_of_a_turn_is_not_drawn_as_a_skipped_word():
    result = lfdsl.load("flights").parse("please flights to boston thanks")
    explanation = explain(result)
    assert "∅" not in explanation.text()
    *shares, total = explanation.blocks[-1].rows
    assert sum(row.score or 0 for row in shares) == pytest.approx(total.score)
    assert [row.value.split() for row in shares if row.label == "skipped"] == [result.skipped]


def test_chat_says_what_an_unclear_command_lacks(path):
    shown = run("chat", path, input="flights\n:rel\n:res\n:re\nflights\n:expect").stdout
    assert "`:re` could be `:readings` or `:reset` or `:reload`" in shown
    assert "give the form that was meant" in shown


def test_chat_commands(path):
    script = [
        (":undo", "nothing has been said yet"),
        ("flights to portland", "λx.flight(x) ∧ to(x,PDX)"),
        (":readings", "1.    +1.5  λx.flight(x) ∧ to(x,PDX)\n2.    +0.5  λx.flight(x) ∧ to(x,PWM)"),
        (":pick 3", "there is no reading 3; `:readings` lists them"),
        (":pick x", "give a number from 1 to 1000"),
        (":pick 2", "λx.flight(x) ∧ to(x,PWM)"),
        (
            "from boston",
            "λx.flight(x) ∧ to(x,PWM) ∧ from(x,BOS)\nunderstood: flights to portland from boston",
        ),
        (":undo", "took back: from boston"),
        (":con", "1 back: λx.flight(x) ∧ to(x,PWM)"),
        (":tests", 'test "flights to portland" => λx.flight(x) ∧ to(x,PWM)'),
        (":wyh", "there is no command `:wyh`; did you mean `:why`?"),
    ]
    typed = "".join(f"{line}\n" for line, _ in script) + ":why\n:reset\n:context\n:quit\nflights\n"
    shown = run("chat", path, input=typed).stdout
    assert shown.startswith("".join(f"> {line}\n{answer}\n" for line, answer in script))
    assert shown.endswith("to(x,PWM)\n> :reset\n> :context\nthe context is empty\n> :quit\n")


def test_chat_reloads_when_an_imported_file_changes(path, tmp_path):
    main = tmp_path / "main.lex"
    main.write_text('import "trips.lex"\n')
    chat = Chat(lambda: lfdsl.load(main), lambda: source_files(str(main), lfdsl.Limits()))
    assert "unknown word" in next(chat.respond("flights to gotham"))
    path.write_text(SOURCE + "gotham :- NP : (", encoding="utf-8")
    complaint, answer = chat.respond(":context")
    assert complaint.endswith("still using the grammar as it was")
    assert list(chat.respond(":context")) == [answer]
    path.write_text(SOURCE + "gotham :- NP : NYC", encoding="utf-8")
    assert list(chat.respond("from boston")) == [
        "reloaded the grammar",
        '"flights to gotham" is now: λx.flight(x) ∧ to(x,NYC)',
        "λx.flight(x) ∧ to(x,NYC) ∧ from(x,BOS)",
        "understood: flights to gotham from boston",
    ]


def test_one_entry_is_proposed_for_a_run_of_unknown_words():
    grammar, expected = lfdsl.loads(SOURCE), "λx.flight(x) ∧ to(x,NYC)"
    dialogue = grammar.dialogue()
    result = dialogue.read("flights to big apple")
    explanation = why_not(grammar, dialogue.context, result, grammar.term(expected))
    assert explanation.text().endswith("try adding  big apple :- NP : NYC\n")
