"""Restating, choices, confirmation and completion, as an application uses them."""

import asyncio
import json

import pytest
import shop

import lfdsl


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with shop.connect(tmp_path_factory.mktemp("shop")) as connected:
        yield connected


def assistant(database, tenant=1, saved=None, **options):
    return lfdsl.Assistant(database, saved, parameters={"tenant": tenant}, **options)


def test_a_follow_up_is_restated_whole(database):
    user = assistant(database)
    user.say("items in red")
    response = user.say("under 20")
    assert response.restated == "items in red under 20"
    assert response.to_json()["rows"] == [[shop.SCRIPT, 5], ["stool", 15]]


def test_tied_readings_are_offered_in_words_that_differ(database):
    user = assistant(database, log=True)
    asked = user.say("items in orange")
    assert (asked.lf, asked.problem.kind, user.dialogue.forms) == (None, "ambiguous", [])
    assert len({choice.text for choice in asked.choices}) == 2
    wood = next(k for k, choice in enumerate(asked.choices) if "wood" in str(choice.lf))
    assert user.choose(wood).answer.rows == [("stool", 15)]
    assert user.dialogue.forms == [asked.choices[wood].lf]
    assert user.dialogue.log["turns"][-1]["chosen"] == str(asked.choices[wood].lf)
    with pytest.raises(lfdsl.LfdslError, match="nothing to choose"):
        user.choose(0)


def test_one_of_several_rows_is_chosen_by_its_name(database):
    user = assistant(database)
    user.say("items over 20")
    asked = user.say("what is the price of it")
    assert [choice.text for choice in asked.choices] == ["desk 120", "lamp 30"]
    with pytest.raises(lfdsl.LfdslError, match="there are 2"):
        user.choose(2)
    assert user.choose(1).answer.rows == [(30,)]


def test_an_open_question_survives_saving(database):
    user = assistant(database)
    asked = user.say("items in orange")
    restored = assistant(database, saved=user.to_json())
    assert restored.choices == asked.choices
    assert restored.choose(1).answer.rows == user.choose(1).answer.rows


def test_another_turn_ends_the_question(database):
    user = assistant(database)
    user.say("items in orange")
    user.say("items in red")
    assert user.choices == ()


def test_an_action_that_needs_confirming_waits_for_the_choice(tmp_path):
    with shop.connect(tmp_path) as database:
        ordered = []
        database.action("order", confirm=True)(lambda item: ordered.append(item))
        user = assistant(database)
        asked = user.say("order lamp")
        assert (asked.problem.kind, ordered) == ("unsure", [])
        assert [choice.text for choice in asked.choices] == ["order lamp"]
        user.complete("order la")
        assert ordered == []
        assert (user.choose(0).problem, ordered) == (None, [1])
        assert (user.say("order lamp").problem.kind, ordered) == ("unsure", [1])


def test_one_tenant_is_shown_no_word_of_another(database):
    mine, theirs = assistant(database, 1), assistant(database, 2)
    assert "the price of samovar" in [c.text for c in theirs.complete("the price of sa")]
    prefixes = ["the price of ", "the price of sa", "the price of lan", "items in ", "items in t"]
    shown = [mine.complete(prefix, 5) for prefix in prefixes]
    shown += [mine.grammar.sample(8), mine.grammar.examples()]
    turns = ["items", "how many items are there", "the price of samovr", "items in teel"]
    replies = [mine.say(text).to_json() for text in turns]
    assert replies[1]["rows"] == [[4]]
    text = str(shown) + json.dumps(replies)
    assert "lamp" in text
    assert not any(word in text for word in ("samovar", "lantern", "teal", "brass"))


def test_turns_can_be_awaited(database):
    async def both():
        users = assistant(database, 1), assistant(database, 2)
        return await asyncio.gather(*(user.asay("how many items are there") for user in users))

    assert [response.answer.rows for response in asyncio.run(both())] == [[(4,)], [(2,)]]
