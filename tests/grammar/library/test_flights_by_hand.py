"""The `flights_by_hand` grammar and the names that it shares with trained models."""

import json

import pytest
from helpers import ROOT

import lfdsl
from lfdsl.logic.terms import constants

TRAINING = ROOT / "examples" / "flight-dialogues.jsonl"


@pytest.fixture(scope="module")
def flights():
    return lfdsl.loads("import flights_by_hand")


@pytest.fixture(scope="module")
def names():
    return lfdsl.loads("import travel_names\nstart NP[name]")


@pytest.mark.parametrize(
    "name", ["english", "travel", "travel_names", "flights", "flights_by_hand"]
)
def test_the_library_has_no_warning(name):
    assert lfdsl.check(name) == []


def test_its_own_tests_pass(flights):
    outcomes = flights.test()
    assert len(outcomes) > 20
    assert [(o.result.text, str(o.result.lf)) for o in outcomes if not o.passed] == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("flights to bostn", "unknown-word"),
        ("flights from friday", "no-parse"),
        ("on friday", "no-antecedent"),
        ("how much is it", "no-antecedent"),
    ],
)
def test_failures(flights, text, kind):
    assert flights.parse(text).problem.kind == kind


@pytest.mark.parametrize(
    ("text", "constant"),
    [
        ("St. Louis", "st_louis:ci"),
        ("O'Hare", "ord:ap"),
        ("6pm", "1800:ti"),
        ("8:30 a.m.", "830:ti"),
        ("noon", "1200:ti"),
        ("twenty sixth", "26:dn"),
        ("two hundred dollars", "200:do"),
        ("$150", "150:do"),
    ],
)
def test_names(names, text, constant):
    assert [str(reading.lf) for reading in names.parse(text, 5).readings] == [constant]


def training_forms():
    lines = TRAINING.read_text("utf-8").splitlines()
    return [turn["lf"] for line in lines for turn in json.loads(line)["turns"]]


def test_every_name_in_the_training_dialogues_has_an_entry(names):
    named = {str(c) for entry in names.lexicon.entries for c in entry.constants}
    forms = [names.term(form) for form in set(training_forms())]
    sorts = {"ci", "ap", "al", "ac", "cl", "me", "da", "mn", "pd"}
    used = {f"{c.name}:{c.type}" for form in forms for c in constants(form) if c.type in sorts}
    assert len(used) > 100
    assert used - named == set()


def test_a_bare_name_elaborates_the_last_form_whole(flights):
    dialogue = flights.dialogue()
    dialogue.say("the cheapest flight to boston")
    expected = "argmin(λx.flight(x) ∧ to(x,boston) ∧ day(x,friday), fare)"
    assert dialogue.say("friday").lf == flights.term(expected)


def test_an_airline_compared_with_a_variable_is_the_function(flights):
    form = flights.term("λx.∃y.flight(y) ∧ airline(y) = x")
    assert form == flights.term("λx:al.∃y.flight(y) ∧ airline(y) = x")


def test_it_survives_compiling(flights, tmp_path):
    flights.save(tmp_path / "flights.lfc")
    assert all(outcome.passed for outcome in lfdsl.load(tmp_path / "flights.lfc").test())
