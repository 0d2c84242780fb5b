"""`lfc chat` asks when it is in doubt, and training learns from the answers."""

import json

import shop
from helpers import lfc

import lfdsl
from lfdsl.workbench.chatting import Chat

ROWS = [
    (f"flights from {a} to {b}", f"λx.flight(x) ∧ from(x,{a}:ci) ∧ to(x,{b}:ci)")
    for a, b in [("rome", "oslo"), ("oslo", "bern"), ("bern", "rome")]
] + [
    (f"flights {role} {city}", f"λx.flight(x) ∧ {role}(x,{city}:ci)")
    for role in ("from", "to")
    for city in ("rome", "oslo", "bern")
]


def said(chat, line):
    return list(chat.respond(line))


def test_a_number_answers_the_question_and_can_be_undone(tmp_path):
    grammar, database = shop.make(tmp_path)
    typed = "items in orange\n3\n2\n:undo\n:context\nitems in orange\n0\n"
    shown = lfc("chat --param tenant=1 --db", str(database), str(grammar), stdin=typed).stdout
    question, wrong, chosen, *rest = shown.split("\n> ")
    assert question.splitlines()[1::3] == ["which did you mean?", "  0. none of these"]
    assert "from 1 to 2" in wrong
    assert "stool" in chosen or "desk" in chosen
    assert rest[1].endswith("the context is empty")
    assert rest[-1] == "0\nthen try other words\n"


def test_a_choice_is_logged_and_learned_from(tmp_path):
    rows, model, log = (tmp_path / name for name in ("rows.tsv", "model.lfc", "log.jsonl"))
    rows.write_text("".join(f"{text}\t{form}\n" for text, form in ROWS * 2), "utf-8")
    lfdsl.train(data=rows).save(model)
    before = lfdsl.load(model)
    guess = before.with_min_confidence(0).parse("flights bern").lf
    role = "to" if "from" in str(guess) else "from"
    chat = Chat(lambda: before.with_min_confidence(1), log=log)
    for city in ("rome", "oslo"):
        said(chat, f"flights {city}")
        wanted = before.term(f"λx.flight(x) ∧ {role}(x,{city})")
        number = 1 + [choice.lf for choice in chat.turns[-1].choices].index(wanted)
        form = said(chat, str(number))[0]
        assert before.term(form) == wanted
        chat.end_dialogue()
    turns = json.loads(log.read_text("utf-8").splitlines()[1])["turns"]
    assert turns == [{"speaker": "user", "text": "flights oslo", "chosen": form}]
    after = lfdsl.train(model, logs=log).with_min_confidence(0)
    assert after.parse("flights bern").lf == after.term(f"λx.flight(x) ∧ {role}(x,bern)")
    counts = [dict(g.weights("next ")["wording"]) for g in (before, after)]
    assert counts[0] == counts[1], "what is typed into a log is suggested to no one"


def test_a_long_request_that_cannot_be_placed_starts_a_recovery(tmp_path):
    chat = Chat(lambda: lfdsl.load("flights"), log=tmp_path / "log.jsonl")
    request = "my cousin gets married in the spring and i promised to bring a cake along"
    assert said(chat, request)[-1] == "What city are you leaving from?"
    assert said(chat, "boston")[-1] == "Where are you going?"


def test_tab_completes_commands_and_turns():
    chat = Chat(lambda: lfdsl.load("flights"))
    assert chat.complete(":re") == [":readings", ":reset", ":reload"]
    assert chat.complete("flights to sea")[0].startswith("flights to seattle")
