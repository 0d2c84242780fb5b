"""The baseline of benchmarks/miller.py, on a corpus small enough to know the answers."""

import importlib
import json
from itertools import permutations

import pytest
from helpers import ROOT

pytest.importorskip("sklearn")

CITIES = ["oslo", "rome", "lima", "cairo", "quito"]


@pytest.fixture
def figures(monkeypatch, tmp_path):
    """Trains on trips between three cities, and scores the dialogues that it is given."""
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    names = "".join(f"{city} :- NP : {city}:city\n" for city in CITIES)
    (tmp_path / "names.lex").write_text(names, "utf-8")
    write(tmp_path / "train.jsonl", [d for trip in permutations(CITIES[:3]) for d in trips(*trip)])

    def score(*dialogues):
        write(tmp_path / "dev.jsonl", dialogues)
        return importlib.import_module("miller").figures(tmp_path)

    return score


def write(path, dialogues):
    rows = [json.dumps({"today": "2019-03-01", "turns": turns}) for turns in dialogues]
    path.write_text("\n".join(rows), "utf-8")


def form(frame):
    return " ∧ ".join(["λx.flight(x)", *[f"{slot}(x,{value})" for slot, value in frame.items()]])


def user(text, said, kept={}):
    mentions = [[slot, value.removesuffix(":city")] for slot, value in said.items()]
    forms = {"said": form(said), "lf": form(kept | said)}
    return {"speaker": "user", "text": text, "mentions": mentions, **forms}


def ask(slot):
    return {"speaker": "system", "acts": [{"act": "ask", "lf": f"λv.{slot}(trip,v)"}]}


def trips(a, b, c, day=5):
    """A bare city answers the question asked, and a new destination drops the date."""
    origin, goal, date = {"from": f"{a}:city"}, {"to": f"{b}:city"}, {"date": f"2019-03-{day:02}"}
    ending = [
        user(f"on march {day}th", date, origin | goal),
        user("thanks", {}, origin | goal | date),
        user(f"make it to {c}", {"to": f"{c}:city"}, origin),
    ]
    return [
        [user(f"fly from {a}", origin), ask("to"), user(b, goal, origin), *ending],
        [user(f"fly to {b}", goal), ask("from"), user(a, origin, goal), *ending],
    ]


def test_learns_to_fill_and_inherit_slots_with_values_that_it_never_saw(figures):
    assert figures(*trips("cairo", "quito", "oslo", day=9)) == (10, 1, 1, 8, 1, 1)


def test_a_mistake_carries_over_only_in_its_own_context(figures):
    misread = user("fly from rome", {"to": "rome:city"})
    found = figures([misread, user("thanks", {}, {"to": "rome:city"})])
    assert (found.accuracy, found.gold_context) == (0, 0.5)
    assert (found.changing_turns, found.changing_gold_context) == (1, 0)


def test_keeps_to_the_constraints_of_the_grammar(figures):
    rome = {"from": "rome:city"}
    circular = user("make it to rome", {"to": "rome:city"}, rome)
    assert figures([user("fly from rome", rome), circular]).accuracy == 0.5
