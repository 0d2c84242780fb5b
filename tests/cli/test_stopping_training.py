"""`lfc train` loses no finished pass, and does not train for an output that it cannot write."""

import os
import signal
import subprocess
import sys

import pytest
from helpers import ROOT, lfc, write

import lfdsl


@pytest.fixture(autouse=True)
def _data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("data.tsv", "rivers\tλx.river(x)\nlakes\tλx.lake(x)\n")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_sigterm_keeps_the_last_finished_pass(jobs):
    command = ["train", "--data", "data.tsv", "--passes", "999999", "-o", "out.lfc", "--jobs"]
    with subprocess.Popen(
        [sys.executable, "-m", "lfdsl", *command, jobs],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert process.stderr.readline().startswith("pass 1/")
        os.killpg(process.pid, signal.SIGTERM)  # as a job scheduler does, to the workers too
        said = process.communicate()[1]
    assert process.returncode == 143
    assert said.splitlines()[-1].startswith("stopped: wrote out.lfc")
    assert lfdsl.load("out.lfc").lexicon.entries


@pytest.mark.parametrize(
    "output", ["data.tsv/out.lfc", "data.tsv/more/out.lfc", "missing/out.lfc", "x" * 300 + ".lfc"]
)
def test_an_output_that_cannot_be_written_is_refused_before_training(output):
    os.chmod("data.tsv", 0o755)
    assert lfc("train --data data.tsv -o", output, status=1).stderr.startswith(
        "error: cannot write"
    )
