"""Learning from conversations with no labels, and writing them."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import lfc
from small_corpora import PAIRS, SEED, dialogues, flight, save, start, system, table, user

import lfdsl

DOMAIN = f"""{SEED}
forbid λx.¬flight(x)
unique from, to
forbid λx.λy.from(x,y) ∧ to(x,y)
require from "From where?"
require to "To where?"
"""
REQUEST = "outta oslo into lima"


def recovered(label=None):
    for k, (a, b) in enumerate(PAIRS[::2]):
        yield [
            user(f"outta {a} into {b}" if k % 2 else f"get me into {b} outta {a}", label),
            system("fail", "ask λv.from(trip,v)"),
            user(a, label),
            system("ask λv.to(trip,v)"),
            user(b, label),
            system(f"confirm from(trip,{a}:city)", f"confirm to(trip,{b}:city)"),
            user("yes", label),
        ]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(Path("seed.lex"), DOMAIN)
    dialogues(Path("logs.jsonl"), recovered())


def logged(path="chat.jsonl"):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def said(log):
    return [turn["text"] for turn in log["turns"]]


def test_logs_teach_the_long_request_and_the_context():
    assert lfdsl.load("seed.lex").parse(REQUEST).problem
    grammar = lfdsl.train("seed.lex", logs="logs.jsonl", passes=3)
    assert grammar.parse(REQUEST).lf == grammar.term(flight("oslo", "lima"))
    assert grammar.parse("into oslo outta lima").lf == grammar.term(flight("lima", "oslo"))
    dialogue = grammar.dialogue()
    for role, city in (("from", "lima"), ("to", "oslo")):
        dialogue.ask(role)
        dialogue.say(city)
    assert dialogue.forms[-1] == grammar.term(flight("lima", "oslo"))


@pytest.mark.parametrize("label", [flight("oslo", None, "secret(x)"), "λx.((", {"a": 1}])
def test_labels_in_a_log_are_ignored(label):
    dialogues(Path("labelled.jsonl"), recovered(label))
    lfc("train seed.lex --logs logs.jsonl --passes 1 -o plain.lfc")
    result = lfc("train seed.lex --logs labelled.jsonl --passes 1 -o labelled.lfc")
    assert "warning" not in result.stderr
    assert Path("plain.lfc").read_bytes() == Path("labelled.lfc").read_bytes()


def test_logs_and_data_combine_and_give_the_same_bytes_in_any_process():
    rows = [(f"direct into {b}", flight(None, b, "nonstop(x)")) for _, b in PAIRS[:5]]
    table(Path("data.tsv"), rows)
    words = "train", "seed.lex", "--logs=logs.jsonl", "--data=data.tsv", "--passes=3", "-o"
    for process in [start(*words, f"{k}.lfc", hash_seed=k) for k in (1, 2)]:
        process.communicate()
    assert Path("1.lfc").read_bytes() == Path("2.lfc").read_bytes()
    grammar = lfdsl.load("1.lfc")
    expected = grammar.term(flight("oslo", "lima", "nonstop(x)"))
    assert grammar.parse(f"direct {REQUEST}").lf == expected


def test_malformed_acts_are_reported_by_line():
    bad = [system("shout"), system("confirm from(trip"), system("confirm true")]
    bad += [{"speaker": "system", "acts": ["ask"]}, {"speaker": "system", "acts": "ask"}]
    dialogues(Path("bad.jsonl"), [*recovered(), *[[user("oslo"), turn] for turn in bad]])
    lines = lfc("train seed.lex --logs bad.jsonl --passes 1 -o m.lfc").stderr.splitlines()
    starts = [
        "11: warning: turn 2: there is no act `shout`",
        "12: warning: turn 2: the form of `confirm` cannot be read",
        "13: warning: turn 2: the form of `confirm` must be about an object",
        "14: warning: each act must be an object",
        "15: warning: `acts` must be a list",
    ]
    for line, opening in zip(lines[:-2], starts, strict=True):
        assert line.startswith(f"bad.jsonl:{opening}")


def test_an_applications_own_loss_decides():
    def contrary(form, evidence):
        """Wants the two cities of a long request the other way round."""
        assert isinstance(evidence, lfdsl.Evidence)
        words = evidence.text.split()
        if "outta" not in words:
            return evidence.loss(form)
        a, b = (words[words.index(word) + 1] for word in ("outta", "into"))
        wanted = (f"from(x,{b}:city)", f"to(x,{a}:city)")
        return evidence.domain_loss(form) + sum(part not in str(form) for part in wanted)

    grammar = lfdsl.train("seed.lex", logs="logs.jsonl", loss=contrary, passes=2)
    assert grammar.parse(REQUEST).lf == grammar.term(flight("lima", "oslo"))


def seen_evidence(turns, objects=("trip",)):
    seen = {}

    def loss(form, evidence):
        seen.setdefault(evidence.text, evidence)
        return evidence.loss(form)

    logs = dialogues(Path("one.jsonl"), [turns], objects)
    return lfdsl.train("seed.lex", logs=logs, loss=loss, passes=1).term, seen


def test_the_losses():
    asked, confirmed = system("ask λv.from(trip,v)"), system("confirm to(trip,lima)")
    later = [system("open"), user("oslo"), system("confirm from(trip,oslo)")]
    term, seen = seen_evidence([user("into lima"), asked, user("not sure"), confirmed, *later])
    evidence = seen["into lima"]
    assert [m.property.act for m in evidence.mentions] == ["ask", "confirm"]
    right, silent, asked_for, contradicted = (
        evidence.conversation_loss(term(form))
        for form in (flight(None, "lima"), flight(), flight("lima"), flight(None, "oslo"))
    )
    assert right < silent < min(asked_for, contradicted)
    forms = flight("oslo", "lima"), flight("oslo", "oslo"), flight("oslo", None, "from(x,lima)")
    assert [evidence.domain_loss(term(form)) for form in forms] == [0, 1, 1]
    assert evidence.domain_loss(term("λx.to(x,lima)")) == 1


def test_variables_align_with_several_legs():
    legs = system("confirm to(leg1,oslo)", "confirm to(leg2,lima)", "confirm from(leg2,miami)")
    text = "into oslo and later outta miami into lima"
    term, seen = seen_evidence([user(text), legs], ("leg1", "leg2"))

    def loss(first, second):
        return seen[text].loss(term(f"λx.λy.flight(x) ∧ flight(y) ∧ {first} ∧ {second}"))

    right = loss("to(x,oslo)", "to(y,lima) ∧ from(y,miami)")
    assert right == pytest.approx(loss("to(y,oslo)", "to(x,lima) ∧ from(x,miami)"))
    assert right < loss("to(x,oslo) ∧ from(x,miami)", "to(y,lima)")


def test_a_request_with_two_legs_is_learned():
    each = [
        [user(f"into {a} then {b}"), system(f"confirm to(leg1,{a})", f"confirm to(leg2,{b})")]
        for a, b in PAIRS
    ]
    logs = dialogues(Path("legs.jsonl"), each[::2], ("leg1", "leg2"))
    grammar = lfdsl.train("seed.lex", logs=logs, passes=2).with_min_confidence(0)  # the legs tie
    form = "λx.λy.flight(x) ∧ flight(y) ∧ to(x,{}) ∧ to(y,{})"
    either = [grammar.term(form.format(*cities)) for cities in (("oslo", "lima"), ("lima", "oslo"))]
    assert grammar.parse("into oslo then lima").lf in either


def test_chat_recovers_and_logs_what_training_reads():
    lines = [line for a, b in PAIRS[::3] for line in (f"outta {a} into {b}", a, b, ":reset")]
    output = lfc("chat seed.lex --log chat.jsonl", stdin="\n".join(lines)).stdout
    assert "From where?\n> boston\n" in output
    first, *others = logged()
    assert said(first)[1:] == [
        "From where?",
        "boston",
        "To where?",
        "denver",
        "from boston, to denver?",
    ]
    acts = [act["act"] for turn in first["turns"] for act in turn.get("acts", ())]
    assert acts == ["fail", "ask", "ask", "confirm", "confirm"]
    assert not any("lf" in turn for turn in first["turns"])
    assert len(others) == 6
    grammar = lfdsl.train("seed.lex", logs="chat.jsonl", passes=3)
    assert grammar.parse(REQUEST).lf == grammar.term(flight("oslo", "lima"))


def test_a_turn_taken_back_is_not_logged():
    lfc("chat seed.lex --log chat.jsonl", stdin=f"{REQUEST}\nmiami\n:undo\noslo\n:reload\nhuh\n")
    assert list(map(said, logged())) == [
        [REQUEST, "From where?", "oslo", "To where?"],
        ["huh", "From where?"],
    ]


def test_nothing_is_logged_unless_asked_for():
    before = sorted(os.listdir())
    assert "From where?" not in lfc("chat seed.lex", stdin=REQUEST).stdout
    lfc("chat seed.lex --log chat.jsonl", stdin=":help")
    assert sorted(os.listdir()) == before
    dialogue = lfdsl.load("seed.lex").dialogue()
    dialogue.say(REQUEST)
    assert "outta" not in dialogue.to_json()
    with pytest.raises(lfdsl.LfdslError, match="keeps no log"):
        dialogue.append_log("chat.jsonl")


@pytest.mark.parametrize(("path", "status"), [("seed.lex", 2), ("missing/a.jsonl", 1), (".", 1)])
def test_a_log_that_cannot_be_written_is_refused_before_the_first_turn(path, status):
    assert lfc(f"chat seed.lex --log {path}", stdin=REQUEST, status=status).stdout == ""
    assert Path("seed.lex").read_text("utf-8") == DOMAIN


def test_logs_are_appended_whole_by_many_writers_and_after_a_torn_line():
    grammar = lfdsl.load("seed.lex")

    def converse(k):
        dialogue = grammar.dialogue(log=True)
        lfdsl.Recovery(grammar, dialogue).say(f"{k}\n" + "é" * 9000)
        grammar.restore(dialogue.to_json()).append_log("chat.jsonl")

    converse(0)
    assert os.stat("chat.jsonl").st_mode & 0o077 == 0
    with open("chat.jsonl", "a") as file:
        file.write('{"turns": [')
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(converse, range(1, 20)))
    problems = []
    results = lfdsl.parse_file(grammar, "chat.jsonl", on_problem=problems.append)
    assert sorted(int(result.text.split()[0]) for result in results) == list(range(20))
    assert [problem.line for problem in problems] == [2]
