"""Dialogues, given what an application has at hand."""

import datetime

import pytest

import lfdsl

SOURCE = "start N\nconst book, rare : <e,t>\nrare :- N/N : λf.λx.f(x) ∧ rare(x)"


def test_a_form_may_be_text():
    grammar = lfdsl.loads(SOURCE)
    dialogue = grammar.dialogue()
    dialogue.take("books", "λx.book(x)")
    assert dialogue.say("rare").lf == grammar.term("λx.book(x) ∧ rare(x)")
    with lfdsl.connect(grammar) as database:
        assert database.dialogue().add("1 < 2").rows == [(True,)]


def test_a_dialogue_that_was_given_the_time_as_today_is_restored():
    grammar = lfdsl.loads(SOURCE)
    saved = grammar.dialogue(today=datetime.datetime(2027, 3, 1, 9, 30)).to_json()
    assert grammar.restore(saved).today == datetime.date(2027, 3, 1)


def test_asking_for_no_readings_is_refused():
    with pytest.raises(lfdsl.LfdslError, match="at least 1"):
        lfdsl.loads(SOURCE).dialogue().say("rare", nbest=0)


TRIPS = """const from : <e,<city,t>>
start N
from boston :- N : λx.from(x,boston:city)
"""


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("from :", "origin, unused :", "from"),
        ("boston:", "BOS:", "boston"),
        ("city", "town", "boston"),
    ],
)
def test_a_saved_dialogue_names_a_constant_that_was_renamed(old, new, named):
    dialogue = lfdsl.loads(TRIPS).dialogue()
    dialogue.say("from boston")
    source = TRIPS.replace(old, new).replace("from(", "origin(" if named == "from" else "from(")
    with pytest.raises(lfdsl.LfdslError, match=f"saved with `{named}`"):
        lfdsl.loads(source).restore(dialogue.to_json())


def test_a_saved_dialogue_keeps_constants_that_its_grammar_never_had():
    grammar = lfdsl.loads(TRIPS)
    dialogue = grammar.dialogue()
    dialogue.add("λx.cheap(x) ∧ from(x,oslo:city)")
    assert grammar.restore(dialogue.to_json()).forms == dialogue.forms
