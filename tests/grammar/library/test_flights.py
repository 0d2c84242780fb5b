"""The trained `flights` that is shipped, and its answers on the command line."""

import json
import subprocess
import sys

import pytest
from helpers import ROOT, lfc

import lfdsl

DEMO = ROOT / "examples" / "flights-demo.txt"


@pytest.fixture(scope="module")
def database():
    with lfdsl.connect("flights", "flights") as opened:
        yield opened


def test_it_is_trained_and_passes_the_tests_of_its_seed(database):
    assert "supertagger" in database.grammar.lexicon.scorers
    outcomes = database.grammar.test()
    assert [o.expected for o in outcomes] == [
        o.expected for o in lfdsl.loads("import flights").test()
    ]
    assert [(o.result.text, str(o.result.lf)) for o in outcomes if not o.passed] == []


@pytest.mark.parametrize("name", ["flights", "flights_by_hand"])
def test_the_demo(name):
    flights = lfdsl.load(name)
    dialogue = flights.dialogue()
    forms = [dialogue.say(line).lf for line in DEMO.read_text("utf-8").splitlines()]
    route = "λx.flight(x) ∧ from(x,newark) ∧ to(x,seattle)"
    friday = f"{route} ∧ day(x,friday)"
    late = f"{friday} ∧ departure_time(x) > 1800:ti"
    expected = [
        "λx.flight(x) ∧ from(x,new_york) ∧ to(x,seattle)",
        friday,
        late,
        f"argmin({late}, fare)",
        f"fare(argmin({late}, fare))",
        f"fare(argmin({route} ∧ day(x,monday) ∧ during_day(x,morning), fare))",
        "λx.ground_transport(x) ∧ to_city(x,seattle)",
    ]
    assert forms == list(map(flights.term, expected))


@pytest.mark.parametrize(("known", "asked"), [("to", "from"), ("from", "to")])
def test_a_bare_city_answers_the_question(database, known, asked):
    dialogue = database.grammar.dialogue()
    dialogue.say(f"flights {known} seattle")
    dialogue.ask(asked)
    expected = f"λx.flight(x) ∧ {known}(x,seattle) ∧ {asked}(x,newark)"
    assert dialogue.say("Newark").lf == database.grammar.term(expected)


@pytest.mark.parametrize("text", ["how much is it", "thanks"])
def test_a_follow_up_to_nothing_is_not_answered(database, text):
    dialogue = database.dialogue()
    assert dialogue.say(text).problem.kind == "no-antecedent"
    assert dialogue.forms == []
    dialogue.say("flights from boston to denver")
    assert dialogue.say(text).rows


def test_chat_answers_from_the_timetable_and_names_only_strange_skipped_words():
    turn = "show me zany flights from boston to denver\n"
    assert "unknown word `zany`" in lfc("chat flights", stdin=turn).stdout
    output = lfc("chat flights --min-confidence 0", stdin=turn).stdout
    assert "\nskipped: zany\n" in output
    assert "\nWN186 " in output


def test_parse_answers_with_db():
    turns = ["flights from boston to denver", "before noon", "", "zzz"]
    result = lfc("parse flights --db flights --dialogue --json", *turns, status=1)
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert [row[0] for row in first["rows"]] == ["UA183", "UA187", "WN186"]
    assert (second["columns"][0], second["rows"]) == ("flight", first["rows"][:1])
    assert (third["rows"], third["problem"]["kind"]) == ([], "unknown-word")
    result = lfc("parse flights_by_hand --db flights --max-rows 1", turns[0])
    assert result.stdout.splitlines()[3].startswith("UA183 ")
    assert result.stderr.startswith("note: ")


def test_parse_without_db_loads_no_database_library():
    command = [sys.executable, "-X", "importtime", "-m", "lfdsl", "parse", "flights", "flights"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert run.stdout == "λx.flight(x)\n"
    assert "lfdsl.api.grammars.grammar" in run.stderr
    assert "sqlalchemy" not in run.stderr
