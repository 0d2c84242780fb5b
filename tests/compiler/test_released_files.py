"""What release 0.1 stored opens whole and means the same.

That release wrote every file in cases/release-0.1, `readings.json` too. Never write them again.
"""

import datetime
import json

import pytest
from helpers import CASES

import lfdsl

FILES = CASES / "release-0.1"
READINGS = json.loads((FILES / "readings.json").read_text("utf-8"))
TODAY = datetime.date(2027, 3, 1)


def replay(dialogue, turns):
    for text, expected in turns:
        readings = dialogue.say(text, 2).readings
        assert [[str(reading.lf), round(reading.score, 3)] for reading in readings] == expected


@pytest.fixture(params=["trained.lfc", "export.lex"])
def trained(request):
    """Release 0.1 always gave its best guess."""
    return lfdsl.load(FILES / request.param).with_min_confidence(0)


@pytest.mark.parametrize("name", ["trained.lfc", "export.lex"])
def test_a_trained_grammar_gets_the_safe_default(name):
    grammar = lfdsl.load(FILES / name)
    [[text, [[form, _], _]], *_] = READINGS["trained"][0]
    assert str(grammar.parse(text).lf) == form
    assert grammar.parse(f"{text} on a zeppelin").problem.kind == "unknown-word"
    assert grammar.parse("flights not to boston").problem.kind == "unsure"


def test_a_trained_grammar_keeps_its_readings_and_scores(trained):
    for turns in READINGS["trained"]:
        replay(trained.dialogue(TODAY), turns)


def test_a_trained_grammar_keeps_them_when_it_is_saved_or_exported_again(trained, tmp_path):
    trained.save(tmp_path / "again.lfc")
    for again in (lfdsl.load(tmp_path / "again.lfc"), lfdsl.loads(trained.to_source())):
        replay(again.dialogue(TODAY), READINGS["trained"][0])


def test_a_written_grammar_passes_its_tests_and_stays_strict():
    grammar = lfdsl.load(FILES / "written.lfc")
    assert {outcome.passed for outcome in grammar.test()} == {True}
    assert grammar.parse("list flights zzz").problem.kind == "unknown-word"


def test_a_saved_dialogue_goes_on(trained):
    dialogue = trained.restore((FILES / "dialogue.json").read_text("utf-8"))
    assert list(map(str, dialogue.forms)) == READINGS["dialogue"]["forms"]
    replay(dialogue, READINGS["dialogue"]["next"])


def test_a_log_is_read_as_it_was_and_can_be_learned_from(trained):
    results = lfdsl.parse_file(trained, FILES / "log.jsonl")
    assert [str(result.lf) for result in results] == READINGS["log"]
    problems = []
    log = FILES / "log.jsonl"
    lfdsl.train(FILES / "trained.lfc", logs=log, passes=1, on_problem=problems.append)
    assert not problems


def test_a_starter_grammar_checks_and_answers():
    assert lfdsl.check(FILES / "starter.lex") == []
    with lfdsl.connect(FILES / "starter.lex", FILES / "shop") as database:
        assert {outcome.passed for outcome in database.grammar.test()} == {True}
        conversation = database.dialogue(TODAY)
        for text, form, rows in READINGS["starter"]:
            reply = conversation.say(text)
            assert (str(reply.result.lf), reply.to_json()["rows"]) == (form, rows)
