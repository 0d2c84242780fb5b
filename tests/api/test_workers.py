import copy
import os
import pickle
import signal
import subprocess
import sys
import time

import pytest
from helpers import CASES
from small_corpora import SEED, flight, save, sentences, start, table

import lfdsl
from lfdsl.compiler.lexicon import layout
from lfdsl.runtime.learning.genlex import Genlex

GRAMMAR = CASES / "dialogue.lex"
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


def test_evaluation_can_keep_only_a_few_misses_and_still_count_all(grammar, tmp_path):
    data = table(tmp_path / "data.tsv", [("list flights", "λx.nonstop(x)")] * 250)
    evaluation = lfdsl.evaluate(grammar, data, misses=3)
    assert [miss.line for miss in evaluation.misses] == [1, 2, 3]
    assert evaluation.causes == {"unreachable": 250}
    assert evaluation.times.total() == 250


@pytest.mark.parametrize("sent", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_grammars_and_forms_go_to_other_processes_whole(grammar, sent):
    text = "list flights from boston to seattle"
    lf = sent(grammar.parse(text).lf)
    assert sent(grammar).parse(text).lf == lf
    dialogue = grammar.dialogue()
    dialogue.add(lf)
    assert str(dialogue.say("from newark").lf) == "λx.flight(x) ∧ to(x,SEA) ∧ from(x,NEW)"


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    return save(folder / "seed.lex", SEED), table(folder / "train.tsv", sentences())


def train(lessons, workers, **more):
    return lfdsl.train(lessons[0], data=lessons[1], passes=4, workers=workers, **more)


@pytest.fixture(scope="module")
def mixed(lessons):
    return train(lessons, lfdsl.Workers(2))


def test_training_on_two_jobs_learns_the_data_and_new_names(mixed, lessons):
    assert lfdsl.evaluate(mixed, lessons[1]).accuracy == 1
    assert mixed.parse("flights from oslo to lima").lf == mixed.term(flight("oslo", "lima"))


def test_training_on_two_jobs_gives_the_same_model_every_time(mixed, lessons, tmp_path):
    output = tmp_path / "model.lfc"
    arguments = "train", lessons[0], "--data", lessons[1], "--passes=4", "--jobs=2", "-o", output
    assert "pass 4/4" in start(*arguments, hash_seed=7).communicate()[1]
    assert lfdsl.load(output).to_source() == mixed.to_source()


@pytest.mark.parametrize("expected", [True, False])
def test_how_a_worker_cuts_up_a_form_does_not_depend_on_its_earlier_shards(expected):
    form = lfdsl.term("λx.∃y.r(x,y) ∧ a(y) ∧ b(y)")
    reordered = lfdsl.term("λx.∃y.b(y) ∧ a(y) ∧ r(x,y)")

    def cuts(*earlier):
        pieces = Genlex([])
        pieces.expect([form] * expected)
        for met in earlier:
            list(pieces.induced(met))
        pieces.forget_unexpected()
        return [(layout(piece.template.term), piece.constants) for piece in pieces.induced(form)]

    assert cuts(reordered) == cuts() != []


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_workers_end_when_their_command_is_killed(lessons, tmp_path):
    output = save(tmp_path / "model.lfc", "what was there")
    process = start(
        "train", lessons[0], "--data", lessons[1], "--passes=99999", "--jobs=2", "-o", output
    )
    assert process.stderr.readline().startswith("pass 1/")
    process.kill()
    process.communicate(timeout=60)  # which waits for all that hold its pipes
    assert output.read_text("utf-8") == "what was there"


@pytest.fixture
def cluster():
    """Two worker processes, and a function that kills one of them."""
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 60}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=2, **settings) as local:
        victim = local.workers[0].pid
        yield (
            lfdsl.Workers(cluster=local.scheduler_address),
            lambda: os.kill(victim, signal.SIGKILL),
        )


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_cluster_parses_the_same_though_it_loses_a_worker(grammar, alone, cluster):
    workers, kill = cluster
    turns = lfdsl.parse_many(grammar, DIALOGUES * 5, workers)
    first = next(turns)
    kill()
    assert [first, *turns] == alone * 5


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_cluster_trains_as_local_jobs_do_though_it_loses_a_worker(mixed, lessons, cluster):
    workers, kill = cluster
    trained = train(lessons, workers, on_pass=lambda done: done.number == 2 and kill())
    assert trained.to_source() == mixed.to_source()


def test_a_worker_that_waits_keeps_what_it_was_sent(cluster):
    """Dask drops a value's spare copies, and a training job is slow to make again."""
    from distributed import Client

    class Job:
        visits = 0

        def __reduce__(self):
            return Job, ()

    def count_visits(job, _):
        job.visits += 1
        return job.visits

    workers, _ = cluster
    with Client(workers.cluster, set_as_default=False) as client, workers.start(Job()) as pool:
        assert list(pool.map(count_visits, range(2))) == [1, 1]
        client.amm.run_once()
        time.sleep(0.3)  # for the workers to obey
        assert list(pool.map(count_visits, range(2))) == [2, 2]
