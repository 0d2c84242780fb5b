"""Learning how context carries over, and the system's turns as context."""

import datetime
import json

import pytest
from helpers import lfc
from small_corpora import (
    CITIES,
    PAIRS,
    SEED,
    dialogues,
    flight,
    save,
    sentences,
    system,
    table,
    user,
)

import lfdsl

MONDAY = datetime.date(2027, 3, 1)
FROM_ZERO = 'weight "keep": "same" 0, "conflict" 0\nrewrite back: from => to, to => from\n'

WRITTEN = """\
import english
start N
type city
const flight : <e,t>
const from, to : <e,<city,t>>
const date : <e,<date,t>>
template role(p) :- (N\\N)/NP : λy.λf.λx.f(x) ∧ p(x,y)
flights :- N : flight
to :- role(to)
from :- role(from)
on :- role(date)
{d:date} :- N\\N : λf.λx.f(x) ∧ date(x,{d})
seattle :- NP : seattle:city
newark :- NP : newark:city
rewrite back: from => to, to => from, date => none
the way back :- N : λx.!f:back(x)
"""


def interactions():
    for k, (a, b) in enumerate(PAIRS):
        c = next(city for city in CITIES[k % 3 :] + CITIES if city not in (a, b))
        opening = user(f"flights from {a} to {b}", flight(a, b), kind="opening")
        proposed = system(f"confirm from(trip,{c}:city)")
        yield [
            [opening, user(f"from {c} instead", flight(c, b), kind="change")],
            [opening, proposed, user("yes", flight(c, b))],
            [opening, user(f"from {c} instead", flight(c, b)), user("thanks", flight(c, b))],
            [opening, proposed, user("no", flight(a, b))],
        ][k % 4]
        yield [
            [
                user(f"connecting flights to {b}", flight(None, b, "connecting(x)")),
                user("nonstop ones", flight(None, b, "nonstop(x)")),
                user("thanks", flight(None, b, "nonstop(x)")),
            ],
            [
                opening,
                user("connecting ones", flight(a, b, "connecting(x)")),
                user(f"start over with flights to {c}", flight(None, c)),
            ],
            [opening, user("and the way back", flight(b, a))],
            [
                user(f"flights to {b}", flight(None, b)),
                system("ask λv.from(trip,v)"),
                user(a, flight(a, b)),
            ],
            [
                user(f"flights from {a}", flight(a)),
                system("ask λv.to(trip,v)"),
                user(b, flight(a, b)),
                user("the cheapest", f"argmin({flight(a, b)},fare)"),
            ],
        ][k % 5]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("context")
    data = [dialogues(folder / "train.jsonl", interactions()), table(folder / "s.tsv", sentences())]
    source = save(folder / "seed.lex", SEED + FROM_ZERO)
    lfdsl.train(source, data=data, passes=3).save(folder / "model.lfc")
    return folder


@pytest.fixture(scope="module")
def model(home):
    return lfdsl.load(home / "model.lfc")


def after(grammar, *turns):
    """The last turn's form. A turn that is a pair is the system's."""
    dialogue = grammar.dialogue(MONDAY)
    for turn in turns:
        result = dialogue.say(turn) if isinstance(turn, str) else dialogue.tell(*turn)
        dialogue = grammar.restore(dialogue.to_json())
    return result.lf


ASK_FROM, ASK_TO = ("ask", "λv.from(trip,v)"), ("ask", "λv.to(trip,v)")
OPENING = "flights from oslo to lima"


@pytest.mark.parametrize(
    ("turns", "form"),
    [
        ([OPENING, "from miami instead"], flight("miami", "lima")),
        ([OPENING, "connecting ones", "nonstop ones"], flight("oslo", "lima", "nonstop(x)")),
        ([OPENING, "thanks"], flight("oslo", "lima")),
        ([OPENING, "start over with flights to miami"], flight(None, "miami")),
        ([OPENING, "and the way back"], flight("lima", "oslo")),
        ([OPENING, "the cheapest"], f"argmin({flight('oslo', 'lima')},fare)"),
        (["flights to lima", ASK_FROM, "oslo"], flight("oslo", "lima")),
        (["flights from lima", ASK_TO, "oslo"], flight("lima", "oslo")),
        ([OPENING, ("confirm", "from(trip,miami)"), "yes"], flight("miami", "lima")),
        ([OPENING, ("confirm", "from(trip,miami)"), "no"], flight("oslo", "lima")),
    ],
)
def test_what_is_learned(model, turns, form):
    assert after(model, *turns) == model.term(form)


def test_deletions_are_learned_from_zero_weights(home, model):
    untrained = lfdsl.load(home / "seed.lex")
    assert not any(untrained.decoder.model.weights["keep"].values())
    assert not untrained.lexicon.conflicts
    deletions = dict(model.weights()["deletion"])
    assert deletions["delete for from: from"] > 0 > deletions.get("delete for from: to", -1)
    assert deletions["delete for nonstop: connecting"] > 0
    shown = lfc(f"weights {home}/model.lfc --group deletion --group distance").stdout
    assert "delete for nonstop: connecting" in shown
    assert "distance: each turn" in shown


def test_an_export_holds_a_dialogue_alike(model):
    again = lfdsl.loads(model.to_source())
    ours, theirs = model.dialogue(), again.dialogue()
    for text in (OPENING, "and the way back", "thanks", "nonstop ones"):
        assert ours.say(text, 3).to_json() == theirs.say(text, 3).to_json()


def test_the_window_bounds_the_context(home, model):
    blind = lfdsl.train(home / "seed.lex", data=home / "train.jsonl", window=0, passes=1)
    assert (blind.dialogue().window, model.dialogue().window) == (0, 4)
    assert "lima" not in str(after(blind, OPENING, "from miami instead"))
    with_context, without = (lfdsl.evaluate(model, home / "train.jsonl", m) for m in (None, 0))
    assert with_context.accuracy > 0.9 > 0.7 > without.accuracy


def test_eval_tells_predicted_from_gold_context(home, tmp_path):
    turns = [
        user(OPENING, flight("oslo", "denver"), kind="opening"),
        user("from miami instead", flight("miami", "denver"), kind="change"),
        user("thanks", flight("miami", "denver")),
    ]
    words = f"eval {home}/model.lfc --data {dialogues(tmp_path / 'test.jsonl', [turns])}"
    figures = json.loads(lfc(f"{words} --json").stdout)
    kept = ("turns", "accuracy", "gold_context")
    assert {name: {k: group[k] for k in kept} for name, group in figures["groups"].items()} == {
        "all": {"turns": 3, "accuracy": 0, "gold_context": 2 / 3},
        "changing": {"turns": 2, "accuracy": 0, "gold_context": 1 / 2},
        "kind opening": {"turns": 1, "accuracy": 0, "gold_context": 0},
        "kind change": {"turns": 1, "accuracy": 0, "gold_context": 1},
    }
    assert figures["causes"] == {"context": 2, "unreachable": 1}
    assert "kind change 1 0.0% 100.0%" in " ".join(lfc(words).stdout.split())


@pytest.fixture(scope="module")
def written():
    return lfdsl.loads(WRITTEN)


@pytest.mark.parametrize(
    ("turns", "more"),
    [
        (["newark"], "from(x,newark)"),
        (["on friday"], "date(x,2027-03-05)"),
        (["on friday", "the day after"], "date(x,2027-03-06)"),
        (["on friday", "newark"], "date(x,2027-03-05) ∧ from(x,newark)"),
    ],
)
def test_fragments_are_read_in_context(written, turns, more):
    expected = written.term(f"λx.flight(x) ∧ to(x,seattle) ∧ {more}")
    assert after(written, "flights to seattle", ASK_FROM, *turns) == expected


def test_an_untrained_grammar_accepts_a_proposal_and_turns_a_trip_round(written):
    proposal = "confirm", "from(trip,newark)"
    there = written.term(flight("newark", "seattle"))
    assert after(written, "flights to seattle", proposal, "yes") == there
    dialogue = written.dialogue(MONDAY)
    dialogue.say("flights from newark to seattle on friday")
    back = dialogue.say("the way back").readings[0]
    assert back.lf == written.term(flight("seattle", "newark"))
    assert [step.variant for step in back.steps] == ["back"]


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (("shout",), "there is no act `shout`"),
        (("confirm", "λx.!f(x)"), "must be about an object"),
        (("confirm", "from(trip"), "error"),
    ],
)
def test_a_malformed_act_is_refused(written, act, message):
    with pytest.raises(lfdsl.LfdslError, match=message):
        written.dialogue().tell(*act)
