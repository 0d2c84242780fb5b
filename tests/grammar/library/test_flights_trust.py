"""The trained `flights` gives no believable wrong answer: it is right, or it refuses."""

import pytest

import lfdsl

REQUEST = "flights from boston to denver"
ROUTE = "flight(x) ∧ from(x,boston) ∧ to(x,denver)"


def between(measure, low, high):
    """The training dialogues leave the ends of a range out, and `english` takes them in."""
    return [f"{measure}(x) {a} {low} ∧ {measure}(x) {b} {high}" for a, b in ("><", "≥≤")]


CONSTRAINTS = {
    "negation": {
        "that aren't nonstop": ["¬nonstop(x)"],
        "i don't want united": ["¬airline(x,ua)"],
        "nothing on united": ["¬airline(x,ua)"],
        "anything but delta": ["¬airline(x,dl)"],
        "not before 1pm": ["departure_time(x) ≥ 1300:ti"],
        "not via dallas or chicago": ["¬(stop(x,dallas) ∨ stop(x,chicago))"],
        "except united and delta": ["¬(airline(x,ua) ∨ airline(x,dl))"],
    },
    "negated modifier": {
        "not in the morning": ["¬during_day(x,morning)"],
        "not on july 4": ["¬(month(x,july) ∧ day_number(x,4:dn))"],
    },
    "comparison": {
        "over 200 dollars": ["fare(x) > 200:do"],
        "$200 or less": ["fare(x) ≤ 200:do"],
        "at least 300 dollars": ["fare(x) ≥ 300:do"],
    },
    "range": {
        "between $180 and $400": between("fare", "180:do", "400:do"),
        "$180-400": between("fare", "180:do", "400:do"),
        "between 6 and 9pm": between("departure_time", "1800:ti", "2100:ti"),
        "between 1pm and 7:30": between("departure_time", "1300:ti", "1930:ti"),
        "between noon and midnight": between("departure_time", "1200:ti", "2400:ti"),
        "before midnight": ["departure_time(x) < 2400:ti"],
    },
    "scale": {"under $1.2 thousand": ["fare(x) < 1200:do"]},
    "or": {
        "on united or delta": ["(airline(x,ua) ∨ airline(x,dl))"],
        "on monday or tuesday": ["(day(x,monday) ∨ day(x,tuesday))"],
    },
    "date": {
        "on july 4": ["month(x,july) ∧ day_number(x,4:dn)"],
        "10 march": ["month(x,march) ∧ day_number(x,10:dn)"],
    },
    "rank": {
        "the three cheapest": ["Bottom(fare(x),3)"],
        "the second cheapest": ["NthBottom(fare(x),2)"],
    },
}


@pytest.fixture(scope="module")
def flights():
    return lfdsl.load("flights")


def whole_and_following(flights, words):
    dialogue = flights.dialogue()
    dialogue.say(REQUEST)
    return flights.parse(f"{REQUEST} {words}"), dialogue.say(words)


@pytest.mark.parametrize("kind", CONSTRAINTS)
def test_a_constraint_is_read_whole_and_as_a_follow_up(flights, kind):
    for words, forms in CONSTRAINTS[kind].items():
        for result in whole_and_following(flights, words):
            assert result.lf in [flights.term(f"λx.{ROUTE} ∧ {form}") for form in forms], result


def test_the_day_after_an_earlier_turn(flights):
    dialogue = flights.dialogue()
    dialogue.say(REQUEST)
    dialogue.say("on thursday")
    assert dialogue.say("the day after").lf == flights.term(f"λx.{ROUTE} ∧ day(x,friday)")


def test_what_is_not_expressible_is_refused(flights):
    assert [result.lf for result in whole_and_following(flights, "the average fare")] == [None] * 2


def test_no_before_a_name_is_never_read_as_the_name(flights):
    for result in whole_and_following(flights, "no delta"):
        assert result.lf in (None, flights.term(f"λx.{ROUTE} ∧ ¬airline(x,dl)"))


def test_a_misspelt_name_is_corrected_and_shown(flights):
    result = flights.parse("flights to Bostn")
    assert result.lf == flights.term("λx.flight(x) ∧ to(x,boston)")
    assert result.to_json()["corrected"] == [["bostn", "boston"]]
    assert flights.parse("flights to seatle").corrected == [("seatle", "seattle")]


@pytest.mark.parametrize(
    ("text", "word"),
    [("flights from london to denver", "london"), ("flights from boston to paris", "paris")],
)
def test_an_unknown_name_is_refused_by_name(flights, text, word):
    result = flights.parse(text)
    assert (result.lf, result.problem.word) == (None, word)
    assert f"`{word}`" in result.problem.message


@pytest.mark.parametrize(
    "text", ["what is the weather in denver", "tell me a joke", "cancel my flight to denver"]
)
def test_another_subject_is_refused(flights, text):
    assert flights.parse(text).lf is None
