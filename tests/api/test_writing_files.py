"""A command that is stopped, or that runs out of disk, leaves every file whole."""

import os
import signal
import subprocess
import sys

import pytest
from helpers import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

COMMANDS = {
    "compile": "compile in.lex -o out.lfc",
    "import": "import --from spf in.spf -o out.lfc",
    "export": "export in.lex --to lex -o out.lfc",
}


@pytest.fixture
def run(tmp_path):
    (tmp_path / "in.lex").write_text("a :- S : true\n" * 2)
    (tmp_path / "in.spf").write_text("a :- S : true:t")
    (tmp_path / "out.lfc").write_text("old")

    def lfc(words, prelude):
        script = f"import os, resource\n{prelude}\nfrom lfdsl.cli import main\nmain()"
        return subprocess.run(
            [sys.executable, "-B", "-c", script, *words.split()],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )

    return lfc


def stop_while_writing(number):
    return f"os.fsync = lambda _: os.kill(os.getpid(), {int(number)})"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_request_to_stop_waits_for_the_write(run, tmp_path, number):
    done = run(COMMANDS["compile"], stop_while_writing(number))
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    assert sorted(os.listdir(tmp_path)) == ["in.lex", "in.spf", "out.lfc"]
    assert (tmp_path / "out.lfc").read_bytes().startswith(b"lfdsl-lfc")


def test_a_killed_command_leaves_the_old_file(run, tmp_path):
    done = run(COMMANDS["compile"], stop_while_writing(signal.SIGKILL))
    assert done.returncode == -signal.SIGKILL
    assert (tmp_path / "out.lfc").read_text() == "old"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_leaves_the_old_file_and_no_other(run, tmp_path, command):
    done = run(COMMANDS[command], "resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5))")
    assert (done.returncode, done.stderr) == (1, "error: cannot write out.lfc: file too large\n")
    assert sorted(os.listdir(tmp_path)) == ["in.lex", "in.spf", "out.lfc"]
    assert (tmp_path / "out.lfc").read_text() == "old"


def closed_pipe(descriptor):
    return f"reader, writer = os.pipe()\nos.close(reader)\nos.dup2(writer, {descriptor})"


def test_writing_to_a_closed_pipe_ends_quietly(run):
    done = run("export in.lex --to lex -o /dev/stdout", closed_pipe(1))
    assert (done.returncode, done.stderr) == (1, "")


def test_the_output_is_written_though_nobody_reads_the_warnings(run, tmp_path):
    run(COMMANDS["compile"], closed_pipe(2))
    assert (tmp_path / "out.lfc").read_bytes().startswith(b"lfdsl-lfc")
