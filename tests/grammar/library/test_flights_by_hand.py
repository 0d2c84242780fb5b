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


ROUTE = "flight(x) ∧ from(x,boston) ∧ to(x,denver)"
CONSTRAINTS = {
    "negation": {
        "that aren't nonstop": "¬nonstop(x)",
        "i don't want united": "¬airline(x,ua)",
        "anything but delta": "¬airline(x,dl)",
        "on any airline but delta": "¬airline(x,dl)",
        "not before 1pm": "departure_time(x) ≥ 1300:ti",
        "except united and delta": "¬(airline(x,ua) ∨ airline(x,dl))",
        "neither united nor delta": "¬(airline(x,ua) ∨ airline(x,dl))",
    },
    "negated modifier": {
        "not in the morning": "¬during_day(x,morning)",
        "not on july 4": "¬(month(x,july) ∧ day_number(x,4:dn))",
        "not on delta in the morning": "¬airline(x,dl) ∧ during_day(x,morning)",
        "not via dallas or chicago": "¬(stop(x,dallas) ∨ stop(x,chicago))",
    },
    "comparison": {
        "over 200 dollars": "fare(x) > 200:do",
        "$200 or less": "fare(x) ≤ 200:do",
        "with at most one stop": "stops(x) ≤ 1",
        "arriving no later than 5pm": "arrival_time(x) ≤ 1700:ti",
    },
    "range": {
        "between $180 and $400": "fare(x) ≥ 180:do ∧ fare(x) ≤ 400:do",
        "$180-400": "fare(x) ≥ 180:do ∧ fare(x) ≤ 400:do",
        "between 6 and 9pm": "departure_time(x) > 1800:ti ∧ departure_time(x) < 2100:ti",
        "between 1pm and 7:30": "departure_time(x) > 1300:ti ∧ departure_time(x) < 1930:ti",
        "between noon and midnight": "departure_time(x) > 1200:ti ∧ departure_time(x) < 2400:ti",
        "before midnight": "departure_time(x) < 2400:ti",
        "between 10pm and 2am": "(departure_time(x) ≥ 2200:ti ∨ departure_time(x) ≤ 200:ti)",
    },
    "scale": {"under $1.2 thousand": "fare(x) < 1200:do"},
    "or": {
        "on united or delta": "(airline(x,ua) ∨ airline(x,dl))",
        "on monday or tuesday": "(day(x,monday) ∨ day(x,tuesday))",
        "on monday, tuesday or friday": "(day(x,monday) ∨ day(x,tuesday) ∨ day(x,friday))",
        "nonstop or on delta": "(nonstop(x) ∨ airline(x,dl))",
        "before 9am or after 6pm": "(departure_time(x) < 900:ti ∨ departure_time(x) > 1800:ti)",
        "on july 4 or 5": "month(x,july) ∧ (day_number(x,4:dn) ∨ day_number(x,5:dn))",
    },
    "date": {
        "on july 4": "month(x,july) ∧ day_number(x,4:dn)",
        "10 march": "month(x,march) ∧ day_number(x,10:dn)",
        "the day after thursday": "day(x,friday)",
    },
    "rank": {
        "the three cheapest": "Bottom(fare(x),3)",
        "the second cheapest": "NthBottom(fare(x),2)",
    },
}


@pytest.mark.parametrize("kind", CONSTRAINTS)
def test_a_constraint_has_one_best_reading_whole_and_as_a_follow_up(flights, kind):
    dialogue = flights.dialogue()
    dialogue.say("flights from boston to denver")
    for words, form in CONSTRAINTS[kind].items():
        whole = flights.parse(f"flights from boston to denver {words}", 2)
        for result in (whole, dialogue.read(words, 2)):
            best = [r.lf for r in result.readings if r.score > result.readings[0].score - 1e-6]
            assert best == [flights.term(f"λx.{ROUTE} ∧ {form}")], result.text


@pytest.mark.parametrize(
    "text",
    [
        "flights from london to denver",
        "flights from boston to paris",
        "what is the weather in denver",
        "tell me a joke",
        "cancel my flight to denver",
        "flights from boston to denver the average fare",
    ],
)
def test_what_it_cannot_place_is_refused_by_name(flights, text):
    assert flights.parse(text).problem.kind == "unknown-word"


@pytest.mark.parametrize(
    ("day", "then", "form"),
    [
        ("on thursday", "the day after", "day(x,friday)"),
        ("on july 4", "the day before", "month(x,july) ∧ day_number(x,3:dn)"),
        ("on delta", "the day after", None),
    ],
)
def test_the_day_after_an_earlier_turn(flights, day, then, form):
    dialogue = flights.dialogue()
    dialogue.say(f"flights from boston to denver {day}")
    assert dialogue.say(then).lf == (form and flights.term(f"λx.{ROUTE} ∧ {form}"))
