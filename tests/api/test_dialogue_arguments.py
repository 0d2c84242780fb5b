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
