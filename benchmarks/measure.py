"""What the benchmarks share: CPU time, a unit that cancels a machine's speed, memory and data."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[1]
DATA = Path(os.environ.get("LFDSL_DATA") or ROOT.parent / "shared" / "data")


def data(name: str) -> Path:
    """A file or folder of the corpora, which are not part of the project. Exits if it is absent."""
    path = DATA / name
    if not path.exists():
        sys.exit(f"there is no {path}; set LFDSL_DATA to the folder that holds {name}")
    return path


def cpu_time(work: Callable[[], T]) -> tuple[T, float]:
    """What `work` returns, and the CPU seconds that this process spent on it."""
    before = time.process_time()
    result = work()
    return result, time.process_time() - before


# Published figures count this work at the top level of a module, where names are globals. In a
# function it would run faster, and the unit would not be theirs.
_LOOP = compile("for n in range(3_000_000): cells[n % 1000, n % 7] = n", "<loop>", "exec")


def loop_seconds() -> float:
    """The CPU seconds of one *loop*: three million stores into a dictionary of 7,000 pairs."""
    return cpu_time(lambda: exec(_LOOP, {"cells": {}}))[1]


class Cost(NamedTuple):
    seconds: float
    loop: float
    """The seconds of a loop: the mean of one run just before the work and one just after."""

    @property
    def loops(self) -> float:
        return self.seconds / self.loop


def measure(work: Callable[[], T]) -> tuple[T, Cost]:
    """What `work` returns, and its CPU time in seconds and in loops."""
    before = loop_seconds()
    result, seconds = cpu_time(work)
    return result, Cost(seconds, (before + loop_seconds()) / 2)


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def peak_mb() -> float:
    """The most resident memory that this process has held so far."""
    return _megabytes(resource.getrusage(resource.RUSAGE_SELF))


class Process(NamedTuple):
    seconds: float
    peak_mb: float
    output: str


def process(
    arguments: list[str],
    folder: Path,
    stdin: Path | None = None,
    *,
    keep: bool = False,
    problems: bool = False,
) -> Process:
    """Run Python in `folder`, caching its bytecode there, as an installed package has it cached.

    Exits if it fails, unless its input is known to have `problems`. Output is read if we `keep` it.
    """
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}
    environment["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    with (
        open(stdin or os.devnull, "rb") as given,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        command = [sys.executable, *arguments]
        child = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=given, stdout=output, stderr=errors
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if child.returncode not in (0, int(problems)):
            sys.exit(f"{' '.join(arguments)} failed:\n{errors.read().decode()[-2000:]}")
        text = output.read().decode() if keep else ""
    return Process(usage.ru_utime + usage.ru_stime, _megabytes(usage), text)
