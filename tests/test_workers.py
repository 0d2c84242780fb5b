import subprocess
import sys
from pathlib import Path

import pytest

import lfdsl

GRAMMAR = Path(__file__).parent / "cases" / "dialogue.lex"
CITIES = ("boston", "newark", "seattle", "atlantis")
DIALOGUES = [
    [f"list flights from {a} to {b}", "on friday", "show me the cheapest"][: 1 + k % 3]
    for k in range(14)
    for a in CITIES
    for b in CITIES
]


@pytest.fixture(scope="module")
def grammar():
    return lfdsl.load(GRAMMAR)


@pytest.fixture(scope="module")
def alone(grammar):
    return [d.say(t).to_json() for turns in DIALOGUES for d in [grammar.dialogue()] for t in turns]


def test_local_workers_give_the_results_of_one_in_order(grammar, alone):
    assert list(lfdsl.parse_many(grammar, DIALOGUES, lfdsl.Workers(2))) == alone


def test_a_stream_is_read_only_a_little_ahead(grammar):
    given = iter([["list flights"]] * 100_000)
    turns = lfdsl.parse_many(grammar, given, lfdsl.Workers(2))
    assert next(turns)["lf"] == "λx.flight(x)"
    turns.close()
    assert sum(1 for _ in given) > 99_000


def test_the_command_prints_the_same_bytes_with_jobs():
    text = "\n\n".join(map("\n".join, DIALOGUES[:40])).encode()
    command = [sys.executable, "-m", "lfdsl", "parse", str(GRAMMAR), "--dialogue", "--nbest", "2"]
    one, two = (
        subprocess.run([*command, *more], input=text, capture_output=True)
        for more in ([], ["--jobs", "2"])
    )
    assert b"argmin" in one.stdout and b"atlantis" in one.stderr
    assert (two.returncode, two.stdout, two.stderr) == (1, one.stdout, one.stderr)


def test_evaluation_and_cross_validation_agree_with_one_process(grammar, tmp_path):
    data = tmp_path / "data.tsv"
    rows = ["list flights to boston\tλx.flight(x) ∧ to(x,BOS)", "list flights\tλx.nonstop(x)"]
    data.write_text("\n".join(rows * 6), encoding="utf-8")
    for measure in (
        lambda workers: lfdsl.evaluate(grammar, data, workers=workers),
        lambda workers: lfdsl.cross_validate(data=data, folds=3, passes=1, workers=workers),
    ):
        one, two = measure(lfdsl.Workers()), measure(lfdsl.Workers(2))
        assert one.groups["all"].turns == 12
        assert (two.groups, two.misses) == (one.groups, one.misses)


def test_a_cluster_gives_the_same_results_though_it_loses_a_worker(grammar, alone):
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None}
    with distributed.LocalCluster(n_workers=2, processes=False, **settings) as cluster:
        workers = lfdsl.Workers(cluster=cluster.scheduler_address)
        turns = lfdsl.parse_many(grammar, DIALOGUES * 3, workers)
        first = next(turns)
        cluster.sync(cluster.workers[0].close)
        assert [first, *turns] == alone * 3
